import { testsOf } from './pass.fixture.ts';
import { removeUnread } from './unread.ts';

const { rewrites, leaves } = testsOf(removeUnread, ['score']);

rewrites(
  'removes properties and methods that nothing reads',
  `const hero = { hp: 3, title: 'Sir', jump() {} }; log(hero.hp);`,
  `const hero = { hp: 3 }; log(hero.hp);`,
);
rewrites(
  'removes them from a class',
  `const Hero = class { hp = 3; title; jump() {} get mood() {} set mood(value) {} }; log(new Hero().hp);`,
  `const Hero = class { hp = 3; }; log(new Hero().hp);`,
);
rewrites(
  'removes an assignment, and keeps the effects on both of its sides',
  `const hero = {}; const get = () => { log('object'); return hero; }; get().title = log('value');`,
  `const hero = {}; const get = () => { log('object'); return hero; }; get(), log('value');`,
);
rewrites(
  'does not make a method call of the value that was assigned',
  `const hero = { alone() { return !this; } }; log((hero.spare = hero.alone)());`,
  `const hero = { alone() { return !this; } }; log((0, hero.alone)());`,
);

leaves('a value with an effect', `const hero = { title: log('made') };`);
leaves('an object that the browser gets', `log({ title: 'Sir' });`);
leaves('an object whose values are listed', `log(Object.values({ title: 'Sir' }));`);
leaves('a property that is read from a copy of a copy', `const hero = { hp: 3 }; log({ ...{ ...hero } }.hp);`);
leaves('a name in a @keep comment', `const hero = { score: 0 }; hero.score = 1; log(1);`);
leaves('a setter that runs, and its assignment', `const hero = { set hp(value) { log(value); } }; hero.hp = 1;`);
leaves('a constructor and a private field', `new (class { #hp; constructor() { log(#hp in this); } })();`);
leaves('a computed key and a static block', `const hero = { [log('key')]: 1 }; (class { static { log('block'); } });`);
leaves(
  'a field and a method that hide an inherited setter',
  `class Base { set hp(value) { log('set'); } set mood(value) { log('set'); } }
   class Hero extends Base { hp = 1; mood() {} }
   const hero = new Hero(); for (const each of [hero, new Base()]) { each.hp = 2; each.mood = 2; }`,
);
leaves(
  'an assignment whose error is caught',
  `try { for (const hero of [{}, null]) hero.title = 'Sir'; } catch { log('threw'); }`,
);
leaves('an assignment through `super`', `({ rest() { super.title = 'Sir'; log('rested'); } }).rest();`);
leaves('an assignment that reads first', `const hero = {}; hero.title ??= log('first'); hero.title ??= log('second');`);
