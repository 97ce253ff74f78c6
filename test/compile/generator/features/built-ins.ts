// Built-ins that the program replaces, hands on as callbacks, or calls with awkward values.

import type { Feature } from '../feature.ts';

export const builtIns: Record<string, Feature> = {
  // No other feature calls the replaced built-ins, since a replacement may use any feature before it.
  'replaced Math': {
    fixed: { method: ['random', 'random', 'cos', 'ceil'] },
    setup: ['<replacement>'],
    words: {
      replacement: [
        'Math.<method> = () => <result>;',
        'Math.<method> = () => <result>;',
        'const maths = Math; maths.<method> = () => <result>;',
        'globalThis.Math.<method> = () => <result>;',
        "Math['<method>'] = () => <result>;",
        'Object.assign(Math, { <method>: () => <result> });',
        "Object.defineProperty(Math, '<method>', { value: () => <result> });",
        '(target => { target.<method> = () => <result>; })(Math);',
        "for (const key of ['<method>']) Math[key] = () => <result>;",
        '[Math.<method>] = [() => <result>];',
        'host.same(Math).<method> = () => <result>;',
      ],
    },
    reads: [
      'Math.<method>(1)',
      'Math.<method>(<number>)',
      '[1].map(Math.<method>)[0]',
      '(({ <method> }) => <method>(0))(Math)',
    ],
  },
  'built-ins replaced midway': {
    fixed: {
      path: ['Math.trunc', 'Number.isInteger', 'Array.isArray', 'String.fromCharCode', 'decodeURI', 'Date.UTC'],
    },
    setup: ['const original = <path>;', 'const replacement = () => <result>;'],
    reads: [
      '<path>(65)',
      '<path>(<digit>)',
      'original(65)',
      '<path> === original',
      '<path>((<path> = replacement, 65))',
    ],
    changes: ['<path> = replacement', 'globalThis.<path> = replacement', '<path> = original'],
  },
  'global variables': {
    setup: [
      'globalThis.record = 1;',
      'const world = globalThis;',
      "Object.defineProperty(globalThis, 'pulse', { get: () => <result> });",
    ],
    reads: ['record', 'globalThis.record', 'world.record', 'pulse', 'typeof pulse', 'typeof latecomer'],
    changes: ['record++', 'world.record = <number>', 'world.latecomer = 1', 'delete globalThis.latecomer', 'pulse'],
  },
  'built-ins as callbacks': {
    setup: ['const players = [{ points: 1 }, { points: 2 }];'],
    reads: [
      'players.map(Object.<values|keys|entries>).join()',
      'players.map(JSON.stringify).join()',
      'players[0].points',
      "['1', '2'].map(<parseInt|Number|Boolean>).join()",
      'Reflect.apply(Object.values, null, players)[0]',
      'Object.values.call(null, players[0])[0]',
      '(apply => apply(players[0])[0])(Object.<keys|values>)',
    ],
    changes: [
      'players[0].points++',
      'Object.assign.apply(null, players)',
      'Object.assign(...players)',
      "['points'].forEach(Reflect.deleteProperty.bind(null, players[0]))",
      "Reflect.set(players[0], 'points', <number>)",
    ],
    copies: [
      'players.flatMap(Object.values)',
      'players.map(Object.values).flat()',
      'Array.from(players, JSON.stringify)',
    ],
  },
  'awkward constants': {
    words: {
      odd: [
        '<literal>',
        '<literal>',
        '<literal>',
        '[]',
        '[2]',
        'Infinity',
        '1e21',
        '-1',
        '2 ** 31',
        "'0x10'",
        "' '",
        '1 / 3',
      ],
      operand: ['(<odd>)'],
    },
    reads: [
      '<operand> <operator> <operand>',
      '<operand> <operator> <value>',
      '<value> <operator> <operand>',
      '<value> + <operand> + <operand>',
      '<sign><operand>',
      '!(<value> <comparison> <operand>)',
      'typeof <operand>',
      '1 / (<number> * 0)',
      '`${<operand>}`',
      '<String|Number|Boolean|parseInt|isNaN>(<operand>)',
      'Math.<round|sign|max|min|pow|abs>(<operand>, <operand>)',
      "'abc'.<at|charAt|slice|indexOf|substring>(<operand>)",
      "'abc'[<operand>]",
      '[<literal>, <literal>].join(<operand>)',
      'Object.is(<operand>, <operand>)',
    ],
  },
  'shadowed built-ins': {
    reads: [
      '(Math => Math.abs(1))({ abs: () => <result> })',
      '(undefined => undefined)(<number>)',
      '(NaN => NaN + 1)(<number>)',
      '(String => String(1))(() => <result>)',
      '(Infinity => 1 / Infinity)(<number>)',
    ],
  },
  'changed prototypes': {
    setup: ['<patch>'],
    words: {
      patch: [
        'Array.prototype.lastIndexOf = () => <result>;',
        'Object.getPrototypeOf([]).lastIndexOf = () => <result>;',
        "''.constructor.prototype.lastIndexOf = () => <result>;",
        "Object.defineProperty(Object.prototype, 'everywhere', { get: () => <result> });",
      ],
    },
    reads: ['list.lastIndexOf(5)', "'ab'.lastIndexOf('b')", '[1].lastIndexOf(1)', 'state.everywhere'],
  },
  'added members': {
    setup: ['<addition>', '<addition>'],
    words: {
      addition: [
        'Array.prototype.final = function () { return this[this.length - 1]; };',
        'Object.prototype.final = function () { return this.size ?? <result>; };',
        'Object.assign(Array.prototype, { final() { return this.length + <result>; } });',
        "Object.defineProperty(Array.prototype, 'final', { value() { return this[0]; }, configurable: true, writable: true });",
        'String.prototype.final = Number.prototype.final = function () { return this + <number>; };',
        'Array.prototype[host.code] = Object.prototype.a = function () { return this.length; };',
        'Array.prototype.forEach = function (visit) { visit(this[0], <result>); };',
        'Array.prototype.toJSON = function () { return this[0]?.size; };',
      ],
      owner: ['list', '[<number>]', "'ab'", '(<number>)', 'state', 'host.same(list)', '{ final: () => <number> }'],
    },
    reads: [
      '<owner>.final?.()',
      '[state].final?.()?.size',
      '<owner>[host.code]?.()',
      'JSON.stringify([state])',
      'typeof { speed: 1 }.missing',
    ],
    statements: ['list.forEach(item => { count += item; });'],
  },
  eval: {
    reads: [
      "eval('<cell>')",
      "eval('<cell>++')",
      "(given => { const unseen = { size: 2 }; return eval('given.size') + unseen.size; })(<object>)",
      "(given => eval(host.same('given.speed + count')))(<object>)",
      "({ size: <number>, read() { return eval('this.size'); } }).read()",
      "(function () { return eval('arguments[0]'); })(<number>)",
      "(() => { { let count = <digit>; state.size = eval('count'); } return count; })()",
      "(0, eval)('typeof count')",
      "new Function('given', 'return given.size++')(state)",
    ],
  },
};
