import { describe, expect, test } from 'vitest';
import { parseModule } from '../syntax/text.ts';
import { findNamingVariables, keepMethodNames, restoreFunctionNames } from './function-names.ts';
import { contextOf, runModule, testsOf, textOf } from './pass.fixture.ts';

// The fixture calls `noteFunctionNames`, and then normalises, which renames every variable.
describe('restoreFunctionNames', () => {
  const { rewrites, leaves } = testsOf(restoreFunctionNames);

  rewrites(
    'gives a function the name that its declaration gave',
    `function jump() {} log(jump.name);`,
    `const jump = function jump() {}; log(jump.name);`,
  );
  rewrites(
    'names an arrow function by a key',
    `const jump = () => {}; log(jump.name);`,
    `const jump = { 'jump': () => {} }['jump']; log(jump.name);`,
  );
  rewrites(
    'finds the name that an assignment or a default gave',
    `let jump; jump ??= function () {}; const [duck = function () {}] = []; log(jump.name, duck.name);`,
    `let jump; jump ??= function jump() {}; const [duck = function duck() {}] = []; log(jump.name, duck.name);`,
  );
  rewrites(
    'renames the uses of a class within itself',
    `class Hero { static make() { return new Hero(); } } log(Hero.make().constructor.name);`,
    `const Hero = class Hero { static make() { return new Hero(); } }; log(Hero.make().constructor.name);`,
  );
  rewrites(
    'keeps a function without a name from getting one',
    `const [first] = [function () {}]; log(first.name);`,
    `const [first] = [{ '': function () {} }['']]; log(first.name);`,
  );
  rewrites(
    'names a function by a key that sets no prototype',
    `const __proto__ = () => {}; log(__proto__.name);`,
    `const __proto__ = { ['__proto__']: () => {} }['__proto__']; log(__proto__.name);`,
  );
  rewrites(
    'names the function in a private field, whose key will be shortened',
    `log(new (class { #jump = function () {}; get = () => this.#jump; })().get().name);`,
    `log(new (class { #jump = { '#jump': function () {} }['#jump']; get = () => this.#jump; })().get().name);`,
  );
  leaves('a function whose name nothing reads', `function jump() { log('up'); } jump();`);
  leaves('a method', `const hero = { jump() {} }; log(hero.jump.name);`);
  leaves('a function that its key still names', `const hero = { jump: () => {} }; log(hero.jump.name);`);
  leaves('a function that a computed key names', `const hero = { ['jump']: () => {} }; log(hero.jump.name);`);
  leaves('a function that is stored without a name', `const hero = {}; hero.jump = () => {}; log(hero.jump.name);`);
  leaves('a function that is passed without a name', `const nameOf = given => given.name; log(nameOf(() => {}));`);

  test('lists the names that must not be shortened', () => {
    const code = `class Hero {} function jump() {} function duck() {} log(Hero.name, jump.name);`;
    expect(restoreFunctionNames(contextOf(code))).toEqual(['jump', 'Hero']);
  });

  test('takes off the number that the bundler gave to a second name', () => {
    const code = `function jump() {} function jump$1() {} function duck$1() {} log(jump$1.name, duck$1.name);`;
    expect(restoreFunctionNames(contextOf(code))).toEqual(['jump', 'duck$1']);
  });

  test('names a function by a key where its own name would hide a global', () => {
    const context = contextOf(`const log$1 = function () { log(1); }; log$1(); log(log$1.name);`);
    expect(restoreFunctionNames(context)).toEqual([]);
    expect(runModule(textOf(context.program))).toEqual(['[ 1 ]', "[ 'log' ]"]);
  });

  test('gives up where the name would hide a global', () => {
    const context = contextOf(`class log$1 { static { log(1); } } log(log$1.name);`);
    expect(() => restoreFunctionNames(context)).toThrow('two things are called log');
  });
});

describe('keepMethodNames', () => {
  test('keeps the key of just the method whose name is read', () => {
    const context = contextOf(
      `const hero = { jump() {}, duck() {}, run: () => {} }; log(hero.jump.name, hero.run.name);`,
    );
    keepMethodNames(context);
    expect([...context.facts.sites.values()].filter(site => site.kept && site.name !== 'name')).toMatchObject([
      { name: 'jump', kept: { cause: "the method's name may be read" } },
    ]);
  });

  test('gives up on a private method whose name is read', () => {
    const context = contextOf(`class Hero { #jump() {} show() { log(this.#jump.name); } } new Hero().show();`);
    expect(() => keepMethodNames(context)).toThrow('the name of #jump may be read');
  });
});

test('findNamingVariables lists the variables that name a function or a class', () => {
  const code = `const jump = () => {}, count = 1; let Hero; Hero = class {}; log({ duck: () => {} });`;
  expect(findNamingVariables(parseModule(code))).toEqual(['jump', 'Hero']);
});
