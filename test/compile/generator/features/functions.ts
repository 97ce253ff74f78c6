// What a function can tell about itself and about the way it was called.

import type { Feature } from '../feature.ts';

export const functions: Record<string, Feature> = {
  'function name and length': {
    setup: ['<declaration>', 'const commands = <wrap>({ teleport, quit(code) { return 0; } });'],
    words: {
      wrap: ['', '', 'Object.freeze', 'host.same'],
      declaration: [
        'function teleport(across, down) { return <result>; }',
        'const teleport = (across, down = 1, spare) => across;',
        'const teleport = function jump(across, ...rest) { return 1; };',
        'let teleport; teleport ??= ({ length }, spare) => 1;',
        'const { teleport = (across, down) => 2 } = {};',
      ],
    },
    reads: [
      'teleport.<name|length>',
      'commands.<teleport|quit>.<name|length>',
      'teleport.bind(null, 1).<name|length>',
      'Object.values(commands).map(command => command.<name|length>).join()',
      '(({ name, length }) => name + length)(teleport)',
      'host.describe(teleport)',
      'teleport(1, 2)',
      '(() => { const unnamed = (0, () => 1); return unnamed.name; })()',
    ],
  },
  arguments: {
    setup: ['function strike(damage, bonus) { <inside> }'],
    words: {
      inside: [
        'damage = 10; return `${damage} of ${arguments[0]}`;',
        'arguments[0] = 10; return damage;',
        'return arguments.length;',
        'return (() => arguments[1])();',
        'bonus++; return [...arguments].join();',
        'const before = arguments[0]; arguments[0]++; return before;',
        'const before = arguments.length; Array.prototype.pop.call(arguments); return before;',
      ],
    },
    reads: [
      'strike()',
      'strike(<number>)',
      'strike(1, undefined)',
      'strike(1, 2, <number>)',
      'strike(...list)',
      'strike.apply(null, [<number>, 2])',
    ],
  },
  'function identity': {
    setup: ['const seen = new Set();', 'const make = () => <made>;', 'const made = make();'],
    words: {
      made: ['function self() { return self; }', '() => made', 'function self() { seen.add(self); return made; }'],
    },
    reads: [
      'made() === made',
      'make() === make()',
      'seen.add(<made|make>).size',
      'seen.add(make()).size',
      '(function self(left) { return left > 0 ? self(left - 1) + 1 : <result>; })(2)',
      '(function self() { return seen.add(self).size; })()',
      '(function self() { return typeof self; })()',
      '(function self(self) { return self; })(<number>)',
      '(once => once() === once)(function self() { return self; })',
      '(shared => [1, 2].map(() => shared).reduce((left, right) => left === right))(() => 1)',
      'made.calls',
    ],
    changes: ['made()', 'made.calls = <number>', 'seen.delete(made)'],
  },
  'functions that name themselves': {
    setup: ['const echo = function self() { <inside> };', 'const viaEcho = () => echo();'],
    words: {
      inside: ['return self;', '<effect>; return self;', 'self.calls = (self.calls ?? 0) + 1; return self.calls;'],
    },
    reads: ['viaEcho() === viaEcho()', 'new Set([1, 2].map(viaEcho)).size', 'viaEcho().name'],
  },
  'this and binding': {
    setup: [
      'function whose() { return this === undefined ? "none" : this.badge ?? typeof this; }',
      'const owner = { badge: 1, whose, later() { return () => this.badge; } };',
    ],
    reads: [
      'whose()',
      'owner.whose()',
      '(0, owner.whose)()',
      '(owner?.whose)()',
      '(true && owner.whose)()',
      '(() => owner.whose)()()',
      'whose.<call|apply>(<owner|1|undefined>)',
      'whose.bind(owner)()',
      'owner.later()()',
      '[1].map(whose, owner)[0]',
      'owner.whose``',
      '[whose][0]()',
      '(taken => taken())(owner.whose)',
    ],
    changes: ['owner.badge++'],
  },
  'default parameters': {
    setup: ['function aim(<parameters>) { <inside> }'],
    words: {
      parameters: [
        'near = <result>, far = near + 1',
        'near, far = <result>',
        'near = 1, far = near++',
        'near, { far = <result> } = {}',
        'near, far = 1, spare = <effect>',
      ],
      inside: [
        'return near + "/" + far;',
        '<effect>; return far;',
        'var near; return near;',
        'var far = 5; return far;',
        'return 1;',
      ],
    },
    reads: [
      'aim()',
      'aim(<number>)',
      'aim(undefined, 2)',
      'aim(null)',
      'aim(...[], 1)',
      'aim(void <effect>)',
      '((own, peek = () => own) => { var own = 2; return peek(); })(1)',
    ],
  },
  'closures and reassigned functions': {
    setup: [
      'const counter = start => ({ next: () => ++start, peek: () => start });',
      'const [home, away] = [counter(0), counter(5)];',
      '<declaration>',
    ],
    words: {
      declaration: [
        'let tactic = given => given + 1;',
        'function tactic(given) { tactic = () => 0; return given + 1; }',
      ],
    },
    reads: [
      '<home|away>.<next|peek>()',
      'tactic(<number>)',
      'tactic((tactic = given => given * 3, 2))',
      'counter(<number>).next()',
    ],
    changes: ['<home|away>.next()', 'tactic = given => -given', 'home.peek = away.next'],
  },
  'tagged templates': {
    setup: ['const sites = new Set();', 'const tag = (parts, ...items) => <inside>;', 'const site = () => tag`same`;'],
    words: {
      inside: [
        "parts.raw.join('|') + items",
        'sites.add(parts).size',
        '(<effect>, parts[0])',
        'items.length + parts.length',
        'Object.isFrozen(parts)',
      ],
    },
    reads: [
      'tag`a${<value>}b`',
      'tag`\\n${1}${"x"}`',
      'tag`\\unfinished`',
      'site()',
      'tag`same`',
      'String.raw`\\t${<value>}`',
    ],
  },
};
