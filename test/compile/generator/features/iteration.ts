// Iterators, whose steps and endings run behind spreads, patterns and loops.

import type { Feature } from '../feature.ts';

const iterated = (source: string, setup: string[]): Feature => ({
  setup: ['<declaration>'],
  words: { declaration: setup },
  reads: [
    `[...${source}].length`,
    `[...${source}, <number>][0]`,
    `(([first]) => first)(${source})`,
    `(([, second = <result>]) => second)(${source})`,
    `Math.max(...${source})`,
    `new Set(${source}).size`,
    `(() => 1)(...${source})`,
  ],
  changes: [
    `[...${source}]`,
    `[] = ${source}`,
    `Array.from(${source})`,
    `new <Set|Float32Array>(${source})`,
    `(([spare]) => 1)(${source})`,
  ],
  copies: [`[...${source}]`, `Array.from(${source})`],
  statements: [
    `for (const item of ${source});`,
    `for (const item of ${source}) break;`,
    `for (const item of ${source}) log(item, <read>);`,
    `{ const [spare] = ${source}; }`,
    `{ const [, ...rest] = ${source}; }`,
  ],
});

export const iteration: Record<string, Feature> = {
  generators: iterated('waves()', [
    'function* waves() { yield <result>; <effect>; yield <result>; }',
    'function* waves() { try { yield 1; yield <result>; } finally { <effect>; } }',
    'function* waves(start = <result>) { yield* [start, <result>]; }',
    'function* waves() { const before = <cell>; yield 1; yield before; }',
  ]),
  'hand-written iterators': iterated('route', [
    'const route = { *[Symbol.iterator]() { yield <result>; yield <result>; } };',
    'const route = { [Symbol.iterator]() { let left = 2; return { next: () => ({ done: left-- <= 0, value: <result> }), return: () => (<effect>, {}) }; } };',
    'const route = [1, 2]; route[Symbol.iterator] = function* () { yield <result>; };',
    'class Route { stops = [1, 2]; [Symbol.iterator]() { <effect>; return this.stops.values(); } } const route = new Route();',
  ]),
  'lists of plug-ins': {
    setup: [
      'const sparePlugIn = <plugIn>;',
      'const plugIns = [<plugIn>, <entry>, <plugIn>];',
      'const steps = [<step>, <step>];',
      'const runAll = given => { for (const plugIn of plugIns) plugIn.hook?.(given, <result>); };',
    ],
    words: {
      plugIn: [
        '{}',
        "{ piece: 'a' }",
        '{ piece: <result>, hook: given => log(given, <read>) }',
        '{ piece: <null|0|false>, hook(given, more) { log(this.piece, more); } }',
        '{ get piece() { <effect>; return 1; }, set piece(given) {} }',
        "{ ...{ piece: 'b', hook: () => <effect> } }",
      ],
      entry: ['sparePlugIn', '<plugIn>'],
      step: ['() => <effect>', 'given => log(given)', 'function () { log(typeof this); }'],
    },
    reads: ["plugIns.map(plugIn => plugIn.piece).join('')"],
    changes: ['runAll(<number>)', "sparePlugIn.piece = 'c'", 'sparePlugIn.hook = () => <effect>'],
    statements: ['for (const step of steps) step(<result>);', 'for (const plugIn of plugIns) plugIn.hook?.(<read>);'],
  },
  'a list of one plug-in': {
    setup: [
      'const lonePlugIn = [{ piece: <result>, hook(given) { const seen = <read>; log(given, seen); <effect>; } }];',
    ],
    reads: ["lonePlugIn.map(plugIn => plugIn.piece).join('')", "lonePlugIn.map(() => `${<read>}`).join('')"],
    changes: ['(() => { for (const plugIn of lonePlugIn) plugIn.hook(<result>); })()'],
    statements: [
      'for (const plugIn of lonePlugIn) { const piece = plugIn.piece; <effect>; log(piece); }',
      'for (const plugIn of lonePlugIn) { if (<read>) <break|continue>; <effect>; }',
    ],
  },
  'paused generators': {
    setup: [
      'function* story() { try { const before = <cell>; const given = yield <result>; yield before; yield given; <effect>; } finally { <effect>; } }',
      'const scene = story();',
    ],
    reads: ['scene.next(<number>).<value|done>', 'scene.next().value', 'scene.return(1).value'],
    changes: ['scene.next()', 'scene.return()', 'story()', 'story().next()'],
  },
  'live iterators': {
    setup: ['const queue = [1, 2, 3], cursor = queue.<values|keys>();'],
    reads: ['cursor.next().<value|done>', '[...cursor].length', '(([first]) => first)(cursor)'],
    changes: ['cursor.next()', '[...cursor]', 'queue.<push|unshift>(<number>)', 'queue.pop()'],
    statements: [
      'for (const item of cursor) break;',
      '{ const [spare] = cursor; }',
      'for (const item of queue) log(item, queue.pop());',
    ],
  },
};
