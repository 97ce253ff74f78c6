import { describe } from 'vitest';
import { dissolveCalls, moveFunctions } from './inline.ts';
import { testsOf } from './pass.fixture.ts';

describe('moveFunctions', () => {
  const { rewrites, leaves } = testsOf(moveFunctions);

  rewrites('moves a function into its one call', `const twice = n => n * 2; log(twice(3));`, `log((n => n * 2)(3));`);
  rewrites(
    'moves a function that uses a private name within its class',
    `new (class { #hp = 3; show(hero) { const read = () => hero.#hp; log(read()); } constructor() { this.show(this); } })();`,
    `new (class { #hp = 3; show(hero) { log((() => hero.#hp)()); } constructor() { this.show(this); } })();`,
  );
  rewrites(
    'moves any other function into a class',
    `const start = () => 3; log(new (class { hp = start(); })().hp);`,
    `log(new (class { hp = (() => 3)(); })().hp);`,
  );
  leaves('a function with two calls', `const twice = n => n * 2; log(twice(3), twice(4));`);
  leaves('a function that is passed on', `const twice = n => n * 2; log([3].map(twice));`);
  leaves('a function that is used with `new`', `function Hero() { log('made'); } new Hero();`);
  leaves('a variable that is assigned', `let get = () => 1; get = () => 2; log(get());`);
  leaves('a variable that holds something else', `const show = log; show(1);`);
  leaves('a function that only calls itself', `const spin = () => spin(); log(1);`);
  leaves(
    'a function that names itself',
    `const count = function self() { return (self.calls = (self.calls ?? 0) + 1); }; for (const turn of [1, 2]) log(count());`,
  );
  leaves(
    'an arrow function that uses `this`',
    `({ hp: 1, show() { const read = () => this.hp; ({ hp: 2, go() { log(read()); } }).go(); } }).show();`,
  );
  leaves(
    'a private name that another class has too',
    `class Hero {
       #hp = 3;
       static show(hero) { const read = () => hero.#hp; new (class { #hp = log(read()); })(); }
     }
     Hero.show(new Hero());`,
  );
});

describe('dissolveCalls, where the call is the whole statement', () => {
  const { rewrites, leaves } = testsOf(dissolveCalls);

  rewrites(
    'declares the parameters, and runs the body in place',
    `((x, y, z = 3) => { log(x, y); log(z); })(1);`,
    `const x = 1; const y = void 0; const z = 3; log(x, y); log(z);`,
  );
  rewrites(
    'still runs an extra argument',
    `(x => { log(x); })(1, log('extra'));`,
    `const x = 1; log('extra'); log(x);`,
  );
  rewrites(
    'gathers a rest, and takes a last argument apart',
    `((first, ...rest) => { log(first, rest); })(1, 2, ...[3]); (([item]) => { log(item); })([4]);`,
    `const first = 1; const rest = [2, ...[3]]; log(first, rest); const [item] = [4]; log(item);`,
  );
  rewrites(
    'turns an early return into `else`',
    `(() => { if (unknown(0)) { return log('early'); } log('late'); return; })();`,
    `if (unknown(0)) { log('early'); } else { log('late'); }`,
  );
  rewrites(
    'keeps every return of a call that is returned, and adds the last',
    `const find = () => { return (() => { for (const n of [1, 2]) { if (unknown(n)) { return n; } } })(); }; log(find());`,
    `const find = () => { for (const n of [1, 2]) { if (unknown(n)) { return n; } } return; }; log(find());`,
  );
  rewrites(
    'dissolves a call among the arguments too',
    `(outer => { log(outer); })((inner => inner + 1)(1));`,
    `const inner = 1; const outer = inner + 1; log(outer);`,
  );
  leaves(
    'a return from a loop',
    `(() => { for (const n of [1, 2]) if (unknown(n)) return; log('none'); })(); log('after');`,
  );
  leaves('a return with code after it', `(() => { return; log('never'); })(); log('after');`);
  leaves(
    'a return that only some of a branch takes',
    `(() => { if (unknown(1)) { if (unknown(0)) return; } log('late'); })();`,
  );
  leaves(
    'a declaration that `else` would hide from an earlier closure',
    `(() => { const get = () => size; if (unknown(0)) return; const size = 2; log(get()); })();`,
  );
  leaves(
    'an async function and a generator',
    `(async () => { await 0; log(2); })(); (function* () { log('never'); })(); log(1);`,
  );
  leaves('a function that names itself', `(function count(n) { log(n); if (n) count(n - 1); })(1);`);
  leaves('a function that uses `arguments`', `(function () { log(arguments.length); })(1, 2);`);
  leaves(
    'a label, which may be in use outside',
    `outer: for (const n of [1]) (() => { outer: for (;;) break outer; log(n); })();`,
  );
  leaves(
    'a spread into named parameters',
    `(x => { log(x); })(...[1]); ((x, ...rest) => { log(x, rest); })(...[1, 2]);`,
  );
  leaves('a default whose argument is given', `((x = 1) => { log(x); })(unknown(undefined));`);
  leaves(
    'a pattern before another argument',
    `const list = [1]; (([item], other) => { log(item); })(list, (list[0] = 2));`,
  );
  leaves(
    'the return of an async generator, which waits for any value',
    `async function* steps() { try { return (() => { log('body'); })(); } finally { log('finally'); } }
     steps().next(); log('caller');`,
  );
});

describe('dissolveCalls, where the call is part of a statement', () => {
  const { rewrites, leaves } = testsOf(dissolveCalls);
  const TWO = `(() => { log('called'); return 2; })()`;

  for (const [place, before] of [
    ['a declaration', value => `const size = ${value} + 1; log(size);`],
    ['the test of an `if`', value => `if (${value}) { log('yes'); }`],
    ['the test of `?:`', value => `${value} ? log('yes') : log('no');`],
    ['the left of `&&`', value => `${value} && log('yes');`],
    ['what a loop goes over', value => `for (const n of [1, ${value}]) { log(n); }`],
    ['a template', value => `const text = \`\${1}\${${value}}\`; log(text);`],
    ['an object', value => `const box = { depth: 1, size: ${value} }; log(box);`],
  ]) {
    rewrites(`runs the steps ahead of ${place}`, before(TWO), `log('called'); ${before('2')}`);
  }
  rewrites(
    'runs the steps ahead of an assignment',
    `let size; const box = {}; size = ${TWO}; box.size = ${TWO}; log(size, box);`,
    `let size; const box = {}; log('called'); size = 2; log('called'); box.size = 2; log(size, box);`,
  );
  rewrites(
    'runs the steps ahead of looking up a WebGL method',
    `const gl = document.getContext('webgl2'); gl.clear(${TWO});`,
    `const gl = document.getContext('webgl2'); log('called'); gl.clear(2);`,
  );
  rewrites(
    'runs steps that only name things ahead of anything',
    `log(unknown(1), (n => { let spare; return n * 2; })(3));`,
    `const n = 3; let spare; log(unknown(1), n * 2);`,
  );
  rewrites(
    'does not make a method call of the result',
    `const hero = { alone() { log(!this); } }; (() => hero.alone)()();`,
    `const hero = { alone() { log(!this); } }; (0, hero.alone)();`,
  );
  leaves('a call after an effect', `const pair = [log('first'), ${TWO}];`);
  leaves(
    'a call after a read that it changes',
    `let size = 1; const pair = [size, (() => { size = 5; return 2; })()]; log(pair);`,
  );
  leaves('a read after an effect that changes it', `let size = 1; const pair = [size++, (n => n)(size)]; log(pair);`);
  leaves(
    'a call that may not happen',
    `unknown(0) && ${TWO}; unknown(0) ? ${TWO} : 0; unknown(null)?.(${TWO}); log('end');`,
  );
  leaves('a call in the test of a loop', `let turns = 0; while (${TWO} > turns++);`);
  leaves('a call after `+=` has read', `let size = 1; size += (() => { size = 5; return 2; })(); log(size);`);
  leaves(
    'a call that changes the object that is assigned to',
    `const first = {}; let box = first; box.size = (() => { box = {}; return 2; })(); log(first);`,
  );
  leaves('a call with two exits', `const size = (() => { if (unknown(1)) return 1; return 2; })(); log(size);`);
  leaves('a call that returns nothing', `const size = (() => { log('called'); })(); log(size);`);
  leaves(
    'a call after a pause, during which a variable gets its value',
    `(async () => log(await 0, (n => n)(late)))(); const late = 1;`,
  );
  leaves(
    'a call after a hole or a key that is turned into text',
    `const list = [1];
     const text = \`\${list}\${(() => { list.push(2); return 0; })()}\`;
     const box = { [list]: (() => { list.push(3); return 0; })() };
     log(text, box);`,
  );
});

describe('a sequence', () => {
  const { rewrites, leaves } = testsOf(dissolveCalls);
  rewrites(
    'gives its first steps to the statements',
    `const box = { size: (log(1), 2) };`,
    `log(1); const box = { size: 2 };`,
  );
  leaves('one that comes after an effect', `const list = [log(1), (log(2), 3)];`);
  leaves('one in a branch', `const size = unknown(0) && (log(1), 2); log(size);`);
});
