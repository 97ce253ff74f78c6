import { inlineConstants } from './constants.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(inlineConstants);

rewrites(
  'puts a constant where its one use is, even in another function',
  `const title = 'The long way home'; const show = () => log(title); show();`,
  `const show = () => log('The long way home'); show();`,
);
rewrites('takes arithmetic on literals for a constant', `const step = -1 / 60; log(step);`, `log(-1 / 60);`);
rewrites(
  'writes `this` for every use of its other name',
  `const hero = { hp: 3, show() { const self = this; log(self.hp, (() => self.hp)()); } }; hero.show();`,
  `const hero = { hp: 3, show() { log(this.hp, (() => this.hp)()); } }; hero.show();`,
);

leaves('a text with two uses', `const title = 'The long way home'; log(title, title);`);
leaves('a variable that is assigned', `let lives = 3; lives = 2; log(lives);`);
leaves('a variable without a value', `let nothing; log(nothing);`);
leaves('an expression that names a variable', `const width = unknown(2); const area = width * width; log(area);`);
leaves('an array, which is one object', `const list = []; for (const n of [1, 2]) log(list.push(n));`);
leaves(
  'a regular expression, which keeps its place in the text',
  `const letter = /./g; for (const turn of [1, 2]) log(letter.exec('ab')[0]);`,
);
leaves(
  'arithmetic whose error is caught',
  `try { const broken = 1n / 0n; log('reached'); log(broken); } catch { log('threw'); }`,
);
leaves(
  'a name for `this` that is used where `this` is something else',
  `const hero = { hp: 3, show() { const self = this; ({ hp: 9, go() { log(self.hp); } }).go(); } }; hero.show();`,
);
leaves(
  'a name for `this` that is used in a field or a static block',
  `const hero = {
     hp: 3,
     field() { const self = this; log(new (class { hp = self.hp; })().hp); },
     block() { const self = this; (class { static { log(self.hp); } }); },
   };
   hero.field(); hero.block();`,
);

rewrites(
  'repeats a short number',
  `const turn = Math.PI * 2; log(turn, () => turn);`,
  `log(Math.PI * 2, () => Math.PI * 2);`,
);
leaves('a long number with two uses', `const seed = 73244475; log(seed, seed);`);
leaves(
  'a number from a `Math` that may be replaced',
  `const turn = Math.PI * 2; globalThis.Math = { PI: 3 }; log(turn, turn);`,
);

rewrites(
  'makes a small table where it is looked into',
  `const costs = [1, 2]; const cost = n => costs[n]; log(cost(0), cost(1));`,
  `const cost = n => [1, 2][n]; log(cost(0), cost(1));`,
);
rewrites(
  'makes a vector where it is used, if all that gets it only reads it',
  `const vec = (x, y) => ({ x, y }); const sum = v => v.x + v.y; const sun = vec(3, 4); const get = () => sum(sun); log(get());`,
  `const vec = (x, y) => ({ x: x, y: y }); const sum = v => v.x + v.y; const get = () => sum(vec(3, 4)); log(get());`,
);
const twice = (table, use) =>
  `let last; let turn = 0; const table = ${table}; const get = () => ${use}; turn++; log(get(), get());`;
leaves('a table that is changed', twice('[1]', 'table[0]++'));
leaves('a table that a function changes', twice('{ n: 1 }', '(it => it.n++)(table)'));
leaves('a table that is compared', twice('[1]', 'last === (last = table)'));
leaves('a table that is a key', twice('[1]', '(last ??= new Set()).add(table).size'));
leaves('a table that the browser gets', twice('[1]', 'unknown(table).push(1)'));
leaves('a table whose method changes it', twice('{ n: 1, up() { return this.n++; } }', 'table.up()'));
leaves('a table that holds another', twice('[[1]]', 'table[0][0]++'));
leaves('a table of what changes', twice('[turn]', 'table[0]'));
leaves('a table from a function that reads what changes', `const make = () => [turn]; ${twice('make()', 'table[0]')}`);
leaves('a large table', twice(`[${'1,'.repeat(40)}]`, 'table[0]'));
leaves('a table in an inner loop', `const table = [1]; for (const a of [0]) for (const b of [0]) log(table[a + b]);`);
