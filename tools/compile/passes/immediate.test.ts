import { describe } from 'vitest';
import { declareArguments, inlineImmediates, inlineSmallFunctions } from './immediate.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(inlineImmediates);

rewrites(
  'puts the returned expression in the place of the call',
  `const size = 3; log(unknown(1) ? (n => n * n)(size) : 0);`,
  `const size = 3; log(unknown(1) ? size * size : 0);`,
);
rewrites('writes undefined for a missing argument', `log((n => [n])());`, `log([void 0]);`);
rewrites(
  'moves a calculation to its one use',
  `const size = 3; log((n => n + 1)(size * 2));`,
  `const size = 3; log(size * 2 + 1);`,
);
rewrites(
  'reads a changing variable twice, if nothing changes it in between',
  `let size = 3; size++; log((n => n * n)(size));`,
  `let size = 3; size++; log(size * size);`,
);
rewrites('puts a literal into an inner function', `log((n => () => n)(3)());`, `log((() => 3)());`);
rewrites('drops a function that is not used', `log((unused => 1)(function () {}));`, `log(1);`);
rewrites(
  'does not make a method call of a result',
  `const hero = { alone() { return !this; } }; log((() => hero.alone)()());`,
  `const hero = { alone() { return !this; } }; log((0, hero.alone)());`,
);
rewrites(
  'does not make a method call of an argument',
  `const hero = { alone() { return !this; } }; log((ask => ask())(hero.alone));`,
  `const hero = { alone() { return !this; } }; log((0, hero.alone)());`,
);
rewrites('takes nested calls', `log((a => (b => b + b)(a))(2));`, `log(2 + 2);`);
rewrites(
  'keeps an effect whose one use an inner call drops',
  `log((a => (b => 1)(a))(log(2)));`,
  `log((a => 1)(log(2)));`,
);
rewrites('moves an effect to a use that comes first', `log((n => n + 1)(unknown(2)));`, `log(unknown(2) + 1);`);
rewrites('moves a constructor', `log((Hero => new Hero())(function () {}));`, `log(new (function () {})());`);

leaves('a body with more than a `return`', `log((() => { log('first'); return 1; })(), (() => { return; })());`);
leaves('a function with a `this` of its own', `log((function () { return this; })());`);
leaves('an async function', `log(await (async () => 1)().then(n => n + 1));`);
leaves('an optional call', `log((() => 1)?.());`);
leaves('an extra argument', `log((() => 1)(log('extra')));`);
leaves('a spread', `log((n => n)(...[1, 2]));`);
leaves('a default, a pattern and a rest', `log(((n = 1) => n)(), (([n]) => n)([2]), ((...all) => all)(3));`);
leaves('a parameter that is assigned', `const size = 3; log((n => ++n)(size));`);
leaves('an argument with an effect', `log((n => unknown(0) && n)(log('argument')));`);
leaves('an object that is used twice', `log((list => list === list)([]), (pattern => pattern === pattern)(/a/));`);
leaves('an object that an inner function uses', `const get = (list => () => list)([]); log(get() === get());`);
leaves('a variable that the body changes', `let size = 3; log((n => size++ + n)(size));`);
leaves(
  'a changing variable that an inner function uses',
  `let size = 3; const get = (n => () => n)(size); size++; log(get());`,
);
leaves('effects that would change places', `log(((a, b) => [b, a])(log(1), log(2)));`);
leaves('a read that a later argument changes', `let size = 3; log(((a, b) => [b, a])(size, size++));`);

describe('declareArguments', () => {
  const { rewrites, leaves } = testsOf(declareArguments);
  rewrites(
    'makes variables of the arguments',
    `log(((a, b) => { log(b); return a; })(unknown(1)));`,
    `log((() => { let a = unknown(1); let b = void 0; log(b); return a; })());`,
  );
  leaves('an argument that waits', `log((a => a)(await 1));`);
  leaves('an async function, which would catch the error of an argument', `log(await (async a => a)(1));`);
  leaves('a `this` that would be another', `({ go() { log((function (a) { return !a; })(this)); } }).go();`);
  leaves('a function that reads `arguments`', `log((function (a) { return arguments[0]; })(1));`);
  leaves('an extra argument', `log((a => a)(1, log(2)));`);
  leaves('an `eval`', `log((a => a)(eval('typeof a')));`);
});

describe('inlineSmallFunctions', () => {
  const { rewrites, leaves } = testsOf(inlineSmallFunctions);
  rewrites(
    'writes a small function out at each call',
    `const half = n => n / 2; log(half(1), half(half(unknown(8))));`,
    `log(1 / 2, unknown(8) / 2 / 2);`,
  );
  rewrites(
    'keeps what it assigns a variable that changes',
    `let turn = 0; const next = () => turn++; const late = n => next() + n; log(next(), late(turn), late(turn));`,
    `let turn = 0; const late = n => turn++ + n; log(turn++, late(turn), late(turn));`,
  );
  leaves(
    'a function that would cost more',
    `const mix = (a, b) => [a, b, a, b, a, b, a, b, a]; ${'log(mix(1, 2));'.repeat(9)}`,
  );
  leaves('a function that is handed on', `const half = n => n / 2; log(half(1), [2].map(half));`);
  leaves('a function that is replaced', `let half = n => n / 2; log(half(1)); half = Math.abs; log(half(1));`);
  leaves('a function that calls itself', `const down = n => n && down(0); log(down(1));`);
  leaves('a function with one call that does not fit', `const twice = n => n + n; log(twice(1), twice(unknown(2)));`);
  leaves('a function that makes functions', `const make = () => n => n; log(make()(1), make()(2));`);
  leaves(
    'a function that reads `this`',
    `({ go() { const me = () => !this; log(me(), (function () { return me(); })()); } }).go();`,
  );
  leaves('a tagged template', 'const text = () => unknown`a`; log(text() === text());');
});
