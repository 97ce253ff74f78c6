import { describe } from 'vitest';
import { makeArrows, trimParameters } from './functions.ts';
import { testsOf } from './pass.fixture.ts';

describe('makeArrows', () => {
  const { rewrites, leaves } = testsOf(makeArrows);

  rewrites(
    'makes an arrow function',
    `function twice(n) { return n * 2; } log(twice(2));`,
    `const twice = n => n * 2; log(twice(2));`,
  );
  rewrites(
    'drops an inner name that nothing uses',
    `const one = function inner() { return 1; }; class Hero {} log(one(), new Hero() && 2);`,
    `const one = () => 1; const Hero = class {}; log(one(), new Hero() && 2);`,
  );
  leaves(
    'a function that calls itself by its inner name',
    `log((function sum(n) { return n && n + sum(n - 1); })(3));`,
  );
  leaves(
    'a function that uses `this`',
    `const hero = { hp: 3, get: function () { return this.hp; } }; log(hero.get());`,
  );
  leaves('a function that uses `arguments`', `function count() { return arguments.length; } log(count(1, 2));`);
  leaves('a generator', `function* count() { yield 1; } log(...count());`);
  leaves(
    'methods and accessors',
    `const hero = { jump() { return 1; }, get hp() { return 2; } }; log(hero.jump(), hero.hp, new (class { run() { return 3; } })().run());`,
  );
  leaves('a function that is used with `new`', `function Hero() {} new Hero(); log(1);`);
  leaves('a function whose prototype is read', `function Hero() {} log(typeof Hero.prototype);`);
  leaves('a function that the browser gets', `function Hero() {} log(new (unknown(Hero))() && 1);`);
  leaves(
    'a function whose name is read',
    `const one = function () {}; const two = function inner() {}; log(one.name, two.name);`,
  );
});

describe('trimParameters', () => {
  const { rewrites, leaves } = testsOf(trimParameters);

  rewrites(
    'drops unused parameters from the end only',
    `[5].forEach((item, at, list, more) => log(at));`,
    `[5].forEach((item, at) => log(at));`,
  );
  leaves('a parameter that is assigned', `const reset = count => { count = 0; }; log(reset(1));`);
  leaves(
    'a default and a pattern, which run code',
    `const first = (size = log('default')) => {}; const second = ([item]) => {}; first(); second([]);`,
  );
  leaves("a setter's parameter", `const hero = { set hp(value) { log('set'); } }; hero.hp = 1;`);
  leaves('a function whose `length` is read', `const move = (x, y) => {}; log(move.length);`);
});
