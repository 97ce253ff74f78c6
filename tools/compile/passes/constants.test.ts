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

leaves('a constant with two uses', `const title = 'The long way home'; log(title, title);`);
leaves('a variable that is assigned', `let lives = 3; lives = 2; log(lives);`);
leaves('a variable without a value', `let nothing; log(nothing);`);
leaves('an expression that names a variable', `const width = 2; const area = width * width; log(area);`);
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
