import { inlineImmediates } from './immediate.ts';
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
rewrites('takes one of two nested calls in a sweep', `log((a => (b => b + b)(a))(2));`, `log((a => a + a)(2));`);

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
leaves('a function that may be a constructor', `log((Hero => new Hero())(function () {}));`);
