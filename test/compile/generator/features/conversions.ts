// Objects whose own code runs when the language or a built-in turns them into a primitive.

import type { Feature } from '../feature.ts';

const asOperand = (name: string): string[] => [
  `<sign>${name}`,
  `${name} <operator> <value>`,
  `<value> <operator> ${name}`,
  `${name} <operator> <changed>`,
  `${name} <arithmetic> ${name}`,
  `${name} == <literal>`,
  `${name} + ''`,
  `\`\${${name}}\``,
  `\`\${${name}}:\${<value>}\``,
  `(own => own<step>)(${name})`,
  `(own => own <arithmetic>= 2)(${name})`,
];

const asKey = (name: string): string[] => [
  `list[${name}]`,
  `({ 1: 'one', 2: 'two' })[${name}]`,
  `${name} in list`,
  `({ [${name}]: 1 })[1]`,
  `Object.keys({ [${name}]: <number> })[0]`,
  `(({ [${name}]: found }) => found)(list)`,
  `delete ({})[${name}]`,
  `typeof class { [${name}]() {} }`,
];

const asArgument = (name: string): string[] => [
  `<String|Number|isNaN|parseInt|parseFloat|isFinite|encodeURIComponent>(${name})`,
  `Math.<abs|floor|sign|sqrt|round>(${name})`,
  `Math.<max|min|hypot|imul>(<number>, ${name})`,
  `[${name}].join()`,
  `[1, 2].join(${name})`,
  `[${name}] + ''`,
  `'a1b2'.<concat|indexOf|includes|charAt|slice|startsWith>(${name})`,
  `list.at(${name})`,
  `list.slice(${name}).length`,
  `/1/.test(${name})`,
  `new Float32Array([${name}])[0]`,
  `(new Uint8Array(1)[0] = ${name}, 1)`,
  `[${name}, 1].sort().length`,
  `+new Date(${name})`,
  `Object.hasOwn(list, ${name})`,
];

const converted = (name: string, setup: string[]): Feature => ({
  setup: ['<declaration>'],
  words: { declaration: setup },
  reads: [...asOperand(name), ...asOperand(name), ...asKey(name), ...asArgument(name)],
});

export const conversions: Record<string, Feature> = {
  'own valueOf': converted('gauge', [
    'const gauge = { valueOf() { return <result>; } };',
    'const gauge = { valueOf: () => <result> };',
    'const gauge = { level: 1, valueOf() { return this.level++; } };',
    'const gauge = {}; gauge.valueOf = () => <result>;',
    'class Gauge { valueOf() { return <result>; } } const gauge = new Gauge();',
    "const gauge = { ['value' + 'Of']: () => <result> };",
  ]),
  'own toString': converted('clock', [
    'const clock = { toString() { return `${<result>}`; } };',
    'const clock = { toString: () => <result> };',
    'const clock = Object.create({ toString: () => <result> });',
    'const clock = [{ toString: () => <result> }];',
    'const clock = [1]; clock.join = () => <result>;',
    'const clock = { ...{ toString: () => <result> } };',
    'class Clock { ticks = 0; toString() { return this.ticks++; } } const clock = new Clock();',
  ]),
  'Symbol.toPrimitive': converted('coin', [
    'const coin = { [Symbol.toPrimitive]: () => <result> };',
    'const coin = { [Symbol.toPrimitive](hint) { <effect>; return hint.length; } };',
    'class Coin { [Symbol.toPrimitive](hint) { log(hint); return <result>; } } const coin = new Coin();',
    'const { toPrimitive } = Symbol; const coin = { [toPrimitive]: () => <result> };',
  ]),
  toJSON: {
    setup: ['<declaration>'],
    words: {
      declaration: [
        'const save = { depth: 1, toJSON: () => <result> };',
        'const save = { depth: 1, toJSON(key) { <effect>; return { key, reached: this.depth }; } };',
        'class Save { depth = 1; toJSON() { return [this.constructor.name, this.depth]; } } const save = new Save();',
        'const save = { depth: 1, inner: { coins: 2 } };',
      ],
    },
    reads: [
      'JSON.stringify(save)',
      'JSON.stringify({ slot: [save] })',
      "JSON.stringify(save, ['depth'])",
      'JSON.stringify(save, (key, item) => (<effect>, item))',
      'JSON.parse(\'{"depth":1}\', (key, item) => (<effect>, item)).depth',
    ],
    changes: ['save.depth++', 'JSON.stringify(save)'],
  },
  'other well-known symbols': {
    setup: [
      'const magic = { [Symbol.hasInstance]: () => <result>, [Symbol.replace]: () => <result>, [Symbol.split]: () => [<result>] };',
      'const tagged = { get [Symbol.toStringTag]() { return `T${<result>}`; } };',
    ],
    reads: ['list instanceof magic', "'ab'.replace(magic, '')", "'ab'.split(magic)[0]", '`${tagged}`', "tagged + ''"],
  },
};
