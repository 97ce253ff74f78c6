import { describe, expect, test } from 'vitest';
import { findFamilies } from '../flow/families.ts';
import { contextOf, testsOf } from './pass.fixture.ts';
import { nthName, renameProperties } from './properties.ts';

const renaming =
  (share, alphabet = 'ABC') =>
  ({ facts }) =>
    renameProperties(findFamilies(facts), alphabet, share);

describe('renameProperties', () => {
  testsOf(({ facts }) => renameProperties(findFamilies(facts), 'ABC', false)).rewrites(
    'renames on an object that is asked for its prototype',
    `const Hero = class { health = 1; }; const hero = new Hero(); log(Hero.prototype.isPrototypeOf(hero), hero.health);`,
    `const Hero = class { A = 1; }; const hero = new Hero(); log(Hero.prototype.isPrototypeOf(hero), hero.A);`,
  );
  const { rewrites, leaves } = testsOf(renaming(false), ['score']);

  rewrites(
    'gives the first letter to the commonest name',
    `const hero = { speed: 1, health: 3 }; hero.health--; log(hero.speed, hero.health);`,
    `const hero = { B: 1, A: 3 }; hero.A--; log(hero.B, hero.A);`,
  );
  rewrites(
    'renames fields and methods, through inheritance',
    `const Base = class { size = 1; grow() { return ++this.size; } }; log(new (class extends Base {})().grow());`,
    `const Base = class { B = 1; A() { return ++this.B; } }; log(new (class extends Base {})().A());`,
  );
  rewrites(
    'renames a name on our object, and keeps it on one that the browser gets',
    `const box = { width: 1 }; log(box.width, { width: 2 });`,
    `const box = { A: 1 }; log(box.A, { width: 2 });`,
  );
  rewrites(
    'gives no object a letter that it has already',
    `const box = { A: 1, width: 2 }; log(box.A, box.width);`,
    `const box = { A: 1, B: 2 }; log(box.A, box.B);`,
  );
  leaves(
    'a name that one place reads from both kinds of object',
    `for (const box of [{ width: 1 }, unknown({ width: 2 })]) log(box.width);`,
  );
  leaves('a name whose copy the browser gets', `const box = { width: 1 }; log(box.width, { ...box });`);
  leaves('the names of an object that is saved', `log(JSON.stringify({ coins: 1 }));`);
  leaves('the names of an object that is listed', `log(Object.keys({ coins: 1 }));`);
  leaves('a name that is given as a string', `const enemy = { wings: 2 }; log('wings' in enemy, enemy.wings);`);
  leaves('a name in a @keep comment', `const hero = { score: 1 }; log(hero.score);`);
  leaves(
    'names that mean something to the language',
    `const Hero = class { #hp = 1; constructor() { log(this.#hp); } }; new Hero(); log(!!Hero.prototype);`,
  );
});

describe('renameProperties, with sharing', () => {
  testsOf(renaming(true)).rewrites(
    'gives one letter to names that never meet on an object',
    `const hero = { health: 3, speed: 1 }; const door = { locked: 0 }; log(hero.health, hero.speed, door.locked);`,
    `const hero = { A: 3, B: 1 }; const door = { A: 0 }; log(hero.A, hero.B, door.A);`,
  );
  testsOf(renaming(true, 'at')).rewrites(
    'passes over `at`, which arrays and strings have',
    `const box = { one: 1, two: 2, three: 3, four: 4 }; log(box.one, box.two, box.three, box.four);`,
    `const box = { a: 1, t: 2, aa: 3, ta: 4 }; log(box.a, box.t, box.aa, box.ta);`,
  );
});

test('findFamilies parts the uses of a name that never meet, and says why one is kept', () => {
  const { facts } = contextOf(`const purse = { coins: 1 }; log(purse.coins, JSON.stringify({ coins: 2 }));`);
  const families = findFamilies(facts).filter(({ name }) => name === 'coins');
  expect(families.map(({ nodes, kept }) => [nodes.length, kept?.cause])).toEqual([
    [2, undefined],
    [1, expect.stringContaining('JSON.stringify')],
  ]);
});

test('nthName spells every name of one length before the next', () => {
  expect([0, 1, 2, 3, 4, 5, 6].map(place => nthName('ab', place))).toEqual(['a', 'b', 'aa', 'ab', 'ba', 'bb', 'aaa']);
});
