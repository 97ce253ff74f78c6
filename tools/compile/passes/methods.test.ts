import { moveMethods } from './methods.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(moveMethods);

rewrites(
  'moves a method to its one call',
  `const Hero = class { hp = 3; hit(by) { return (() => this.hp - by)(); } }; log(new Hero().hit(1));`,
  `const Hero = class { hp = 3; }; log(((self, by) => (() => self.hp - by)())(new Hero(), 1));`,
);
rewrites(
  'keeps the `this` of an inner function',
  `const hero = { ask() { return function () { return !this; }; } }; log(hero.ask()());`,
  `const hero = {}; log((self => function () { return !this; })(hero)());`,
);

leaves('two calls', `const hero = { hit() { log(1); } }; hero.hit(); hero.hit();`);
leaves('a method that is read', `const hero = { hit() { log(1); } }; const hit = hero.hit; hit();`);
leaves(
  'a call that may find another',
  `class A { go() { log(1); } } class B extends A { go() { log(2); } } for (const it of [new A(), new B()]) it.go();`,
);
leaves(
  'an object that may lack it',
  `for (const it of [{}]) try { (unknown(0) ? hero : it).go(); } catch { log(0); } var hero = { go() {} };`,
);
leaves('an optional call', `const hero = { go() { log(1); } }; (unknown(0) ? hero : null)?.go(); log(2);`);
leaves(
  'a missing object whose error is caught',
  `const hero = { go() {} }; try { (unknown(0) ? hero : null).go(); } catch { log(1); }`,
);
leaves('an object that the browser gets', `const hero = { go() { log(1); } }; hero.go(); unknown(hero);`);
leaves('an object whose values are listed', `const hero = { go() {} }; hero.go(); log(Object.values(hero).length);`);
leaves('a getter', `const hero = { get go() { return log; } }; hero.go(1);`);
leaves('a generator', `const hero = { *go() { yield 1; } }; log(...hero.go());`);
leaves('`super`', `class A {} class B extends A { go() { log(super.size); } } new B().go();`);
leaves('`arguments`', `const hero = { go() { log(arguments[0]); } }; hero.go(1);`);
leaves('a private name', `class A { #n = 1; go() { log(this.#n); } } new A().go();`);
leaves('the own name of a class', `const Hero = class Self { go() { log(!Self); } }; new Hero().go();`);
leaves('the variables of a function', `const make = n => ({ go() { log(n); } }); make(1).go();`);
