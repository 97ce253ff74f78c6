// Accessors, and the ways to ask which properties an object has.

import type { Feature } from '../feature.ts';

export const properties: Record<string, Feature> = {
  'getters and setters': {
    setup: ['<declaration>'],
    words: {
      declaration: [
        'const meter = { plain: 1, get level() { return <result>; }, set level(given) { <cell> += given; } };',
        'const meter = { plain: 1, get level() { return this.plain++; }, set level(given) { this.plain = given * 2; } };',
        'class Meter { plain = 1; get level() { return <result>; } set level(given) { <effect>; } } const meter = new Meter();',
        "const meter = Object.defineProperty({ plain: 1 }, 'level', { get: () => <result>, set(given) { <effect>; }, enumerable: true });",
        'const meter = { __proto__: { get level() { return <result>; }, set level(given) { <effect>; } }, plain: 1 };',
      ],
    },
    reads: [
      'meter.level',
      'meter.level',
      'meter.plain',
      'meter?.level',
      "meter['level']",
      'meter.level = <number>',
      'meter.level<step>',
      '(({ level }) => level)(meter)',
      "Reflect.get(meter, 'level')",
    ],
    changes: [
      'meter.level <assign> <number>',
      'meter.level <logical>= 2',
      'meter.level',
      'Object.assign(meter, { level: 2 })',
    ],
    statements: ['{ const { level } = meter; }', '[meter.level] = [<number>];', 'for (meter.level of [1, 2]);'],
  },
  'spread and rest over getters': {
    setup: ['const source = { plain: 1, get level() { return <result>; }, get other() { return <result>; } };'],
    reads: [
      '({ ...source }).<level|plain>',
      '({ level: <number>, ...source, other: <number> }).level',
      '(({ plain, ...rest }) => <plain|rest.level>)(source)',
      '(({ other, level }) => level + "/" + other)(source)',
      'Object.assign({}, source).<level|plain>',
      '(copied => copied.level + copied.level)({ ...source })',
    ],
    changes: ['{ ...source }', 'Object.<values|entries>(source)', 'source.plain++', '(({ ...rest }) => 1)(source)'],
    copies: ['Object.values(source)'],
    statements: ['{ const { plain, ...rest } = source; }', '{ const { level, other = <effect> } = source; }'],
  },
  'own keys': {
    setup: ['const bag = { coins: 3, rope: 1 };'],
    fixed: { key: ['sword', 'sword', 'rope'] },
    reads: [
      "bag.hasOwnProperty('<key>')",
      "bag.propertyIsEnumerable('<key>')",
      "Object.hasOwn(bag, '<key>')",
      "Object.prototype.hasOwnProperty.call(bag, '<key>')",
      "'<key>' in bag",
      "Reflect.has(bag, '<key>')",
      'Object.keys(bag).length',
      'bag.<key>',
      'JSON.stringify(bag)',
      "(() => { let keys = ''; for (const key in bag) keys += key; return keys; })()",
    ],
    changes: [
      'bag.<key> = <number>',
      'bag.<key> = undefined',
      'delete bag.<key>',
      'bag.<key> ??= 2',
      'Object.assign(bag, { sword: 2 })',
      "Reflect.deleteProperty(bag, '<key>')",
    ],
    copies: ['Object.<keys|values|getOwnPropertyNames>(bag)', 'Reflect.ownKeys(bag)'],
    statements: ['for (const key in bag) { log(key); delete bag.rope; }'],
  },
  'computed and inherited keys': {
    setup: [
      "const spells = { fire: 1, ice: 2 }, words = 'fire constructor ice toString'.split(' ');",
      "let school = 'fire';",
    ],
    reads: [
      'typeof spells[words[<0|1|2|3>]]',
      "typeof spells[words[<0|1|3>]] === 'function'",
      'spells[words[<0|1|3>]] === undefined',
      'words[<0|1|2|3>] in spells',
      'spells[school]',
      'spells.<fire|ice>',
      "spells['fi' + 're']",
      "spells[<value> ? 'fire' : 'ice']",
      'typeof spells.<constructor|valueOf|missing>',
      "spells[school] += (school = 'ice', 1)",
    ],
    changes: ['spells[school]++', "school = 'ice'", 'spells[words[0]] = <number>', 'spells.fire++'],
  },
  'prototype links': {
    setup: ['const parent = { armour: 1, total() { return this.armour + 1; } };', 'const child = <link>;'],
    words: {
      link: [
        'Object.create(parent)',
        '{ __proto__: parent }',
        'Object.setPrototypeOf({}, parent)',
        '{ __proto__: parent, total() { return super.total() * 2; } }',
      ],
    },
    reads: [
      'child.armour',
      'child.total()',
      'parent.armour',
      'parent.isPrototypeOf(child)',
      'Object.getPrototypeOf(child).armour',
    ],
    changes: [
      'parent.armour++',
      'child.armour = <number>',
      'delete child.armour',
      'Object.setPrototypeOf(child, { armour: 9, total: () => 0 })',
    ],
  },
  proxies: {
    setup: ['const watched = new Proxy({ mana: 1 }, { <trap> });'],
    words: {
      trap: [
        'get: (target, key) => (<effect>, key)',
        'has: (target, key) => <result> > 1',
        'set(target, key, given) { log(key); <effect>; return true; }',
        'ownKeys: target => (<effect>, Reflect.ownKeys(target))',
        'deleteProperty: () => (<effect>, true)',
        'getPrototypeOf: () => (<effect>, null)',
      ],
    },
    reads: [
      'watched.mana',
      "'mana' in watched",
      'Object.keys(watched).length',
      'watched instanceof Object',
      '({ ...watched }).mana',
    ],
    changes: ['watched.mana = <number>', 'delete watched.mana', 'watched.mana'],
  },
  'objects made once': {
    setup: [
      'const hero = { health: 3, place: { height: 1 }, heal(amount) { return this.health += amount; } };',
      'let alias = <other>;',
    ],
    words: { other: ['hero', '{ health: 5, place: hero.place }', '{ ...hero }'] },
    reads: [
      '<hero|alias>.health',
      '<hero|alias>.place.height',
      'hero.heal(<number>)',
      'alias === hero',
      'hero.shield',
      'hero.heal.call(alias, 1)',
    ],
    changes: [
      '<hero|alias>.health <assign> <number>',
      '<hero|alias>.place.height++',
      'hero.place = { height: <number> }',
      'alias = hero',
      'hero.shield = 1',
      'alias.health = (alias = { ...hero }, 7)',
    ],
  },
};
