// Classes, whose fields, static parts and parents run code that no call names.

import type { Feature } from '../feature.ts';

export const classes: Record<string, Feature> = {
  'class fields': {
    setup: ['class Entity { serial = <result>; spare = <effect>; }', 'class Enemy extends Entity { <members> }'],
    words: {
      members: [
        'seen = <result>;',
        'constructor() { const before = <cell>; super(); this.seen = before; }',
        'seen = <result>; constructor(given = <effect>) { <effect>; super(); <effect>; }',
        'seen = this.serial; serial;',
        'constructor() { const start = () => super(); const before = <read>; start(); this.seen = before; }',
      ],
    },
    reads: ['new Enemy().<seen|serial>', 'new Entity().serial', 'Reflect.construct(Enemy, []).seen'],
    changes: ['new <Entity|Enemy>()'],
  },
  'static parts': {
    setup: [
      'class Registry { static total = <result>; static { <effect>; } static add() { return ++this.total; } }',
      'class Branch extends Registry {}',
    ],
    reads: ['<Registry|Branch>.total', '<Registry|Branch>.add()', '(class { static first = <result>; }).first'],
    changes: [
      '<Registry|Branch>.add()',
      'class { static spare = <effect>; }',
      'class { static { <effect>; } }',
      'class { [<result>] = 1; }',
      'class extends (<effect>, Registry) {}',
    ],
    statements: [
      '{ class Spare { static spare = <effect>; } }',
      '{ class Spare { static { <effect>; } [<result>]() {} } }',
    ],
  },
  'private names': {
    setup: [
      'class Vault { #gold = <result>; static #opened = 0; get #double() { return this.#gold * 2; } #add(amount) { return this.#gold += amount; }',
      'peek() { return this.#double; } put(amount) { Vault.#opened++; return this.#add(amount); } static opened() { return Vault.#opened; }',
      'static holds(item) { return #gold in item; } static probe(item) { item.#gold; return 1; } }',
      'const vault = new Vault();',
    ],
    reads: ['vault.peek()', 'vault.put(<number>)', 'Vault.opened()', 'Vault.holds(<vault|list>)'],
    changes: ['vault.put(2)', 'new Vault()'],
    risks: ['Vault.probe(<vault|list>)', 'vault.peek.call({})'],
  },
  'super calls and accessors': {
    setup: [
      'class Unit { stored = 1; get health() { return this.stored + <result>; } set health(given) { this.stored = given; } hit() { return this.stored++; } static rank() { return <result>; } }',
      'class Boss extends Unit { get health() { return super.health * 2; } set health(given) { super.health = given + 1; }',
      'hit() { <inside> } static rank() { return super.rank() + 1; } }',
      'const boss = new Boss();',
    ],
    words: {
      inside: [
        'const before = this.stored; super.hit(); return before;',
        'const before = <cell>; super.health; return before;',
        'const before = this.stored; super.health += 2; return before;',
        'super.stored = 5; return this.stored;',
        "return (() => super['hit']())();",
      ],
    },
    reads: ['boss.health', 'boss.hit()', 'boss.stored', 'Boss.rank()', 'new Unit().health'],
    changes: ['boss.health <assign> <number>', 'boss.hit()'],
  },
  'extending Error': {
    setup: [
      'class OutOfAmmo extends <Error|RangeError> { <members> }',
      'const fire = left => { if (left % 2) throw new OutOfAmmo(); return left; };',
    ],
    words: {
      members: [
        '',
        'rounds = <result>;',
        "name = 'Empty';",
        'constructor() { super(); this.name = <new.target|this.constructor>.name; }',
      ],
    },
    reads: [
      'new OutOfAmmo().<name|rounds>',
      'new OutOfAmmo().constructor.name',
      'new OutOfAmmo() instanceof Error',
      "new Error('', { cause: <number> }).cause",
    ],
    risks: ['fire(<number>)', 'fire(1)'],
  },
  'extending Array': {
    setup: [
      'class Stack extends Array { made = <result>; get top() { return this.at(-1); } push(item) { <effect>; return super.push(item); } }',
      'const stack = new Stack();',
    ],
    reads: [
      'stack.<top|length>',
      'stack.<map|filter>(item => item).made',
      'stack.slice().length',
      'Stack.of(1).top',
      '`${stack}`',
    ],
    changes: ['stack.push(<number>)', 'stack.<pop|slice|concat>()', 'stack[1] = <number>', 'Stack.from([1])'],
  },
  'extending Map': {
    setup: [
      'class Tally extends Map { get(key) { <effect>; return super.get(key) ?? 0; } set(key, item) { <effect>; return super.set(key, item); } }',
      'const tally = new Tally();',
    ],
    reads: ['tally.<get|has>(1)', 'tally.size', 'new Tally([[1, 2]]).size'],
    changes: ['tally.set(<digit>, <number>)', 'tally.clear()', 'new Tally([[1, 2]])'],
  },
  'class names': {
    setup: [
      'class Creature { kind() { return this.constructor.name; } static title() { return this.name; } }',
      '<declaration>',
    ],
    words: {
      declaration: [
        'class Goblin extends Creature {}',
        'const Goblin = class extends Creature {};',
        'const Goblin = class Imp extends Creature {};',
        'const Goblin = (Base => class Mixed extends Base {})(Creature);',
      ],
    },
    reads: [
      'new <Goblin|Creature>().kind()',
      'Goblin.title()',
      'Goblin.<name|length>',
      'host.same(new Goblin()).constructor.name',
      'Object.getPrototypeOf(Goblin).name',
      "new Goblin()['constructor']['name']",
      '(({ constructor: { name } }) => name)(new Goblin())',
      'new (new Goblin().constructor)() instanceof Goblin',
    ],
  },
  'constructor functions': {
    setup: [
      'function Point(across) { if (!new.target) return <result>; this.across = across; <ending> }',
      'Point.prototype.moved = function () { return ++this.across; };',
      'const point = new Point(1);',
    ],
    words: { ending: ['', '<effect>;', 'return 1;', 'return { across: 9, moved: () => <result> };'] },
    reads: [
      'point.across',
      'point.moved()',
      'Point(1)',
      'new Point(<number>).across',
      'point instanceof Point',
      'point.constructor.name',
    ],
    changes: ['new Point(2)', 'point.moved()', 'Point.prototype.moved = () => 0', 'Point.prototype = {}'],
  },
};
