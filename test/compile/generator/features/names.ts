// Variables and small functions that the compiler would like to do without, among things that could tell.

import type { Feature } from '../feature.ts';

export const names: Record<string, Feature> = {
  'named steps': {
    words: {
      step: ['<result>', '<result>', '<read>', '<cell>', '<value>', 'host.width'],
      use: [
        'return [one, two].join()',
        'return [two, one].join()',
        'return <step> + one + two',
        'return `${<step>}${two}${one}`',
        'return <step> <logical> one <operator> two',
        'if (<step>) return two; return one',
        'count <assign> one | 0; return two',
        'state.size <assign> two | 0; return one',
        'return host?.same(one) + host.missing?.(two)',
        'return [1, 2].map(() => (<effect>, one)).join() + two',
        'const get = () => one + two; <effect>; return get()',
        'for (const turn of [one, 2]) { <effect>; log(two); }',
        'switch (one) { case <step>: <effect>; default: return two; }',
        'return { first: one, second: <step>, third: two }.third',
      ],
    },
    reads: [
      '(() => { const one = <step>; const two = <step>; <use>; })()',
      '((one, two) => { <use>; })(<step>, <step>)',
    ],
    statements: ['log([0, 1].map(() => { const one = <step>; const two = <step>; <use>; }).join());'],
  },
  'small functions': {
    setup: ['const tiny = (one, two) => <body>;', 'const outer = given => tiny(given, <cell>);'],
    words: {
      body: [
        'one + two',
        'two - one',
        'one',
        'one && two',
        'one * one',
        '<cell> + one',
        '<cell>++ + two',
        '(count = one | 0)',
        '<digit>',
      ],
      given: ['<cell>', '<cell>', '<digit>', '<result>'],
    },
    reads: ['tiny(<given>, <given>)', 'tiny(<given>)', 'outer(<given>)', 'tiny(tiny(<given>, <given>), <given>)'],
  },
  'shared scratch variables': {
    setup: ['const peeks = [];', 'function scratch(given) { <declared>; <stretch> <stretch> }'],
    words: {
      declared: ['let spare', 'var spare', 'let spare = 0'],
      stretch: [
        'spare = <result>; log(spare);',
        'for (spare = 0; spare < 2; spare++) log(spare);',
        'for (spare = 0; spare < 2; spare++) peeks.push(() => spare);',
        'if (given) { spare = <result>; log(spare); }',
        'if (given) { spare = <digit>; peeks.push(() => spare); }',
        'for (const turn of [1, 2]) { spare = turn; peeks.push(() => spare); }',
        'for (const turn of [1, 2]) { log(spare); spare = turn; }',
        'log(spare);',
      ],
    },
    changes: ['scratch(<number>)'],
    reads: ['peeks.slice(0, 4).map(peek => peek()).join()'],
  },
  'one-call methods': {
    setup: [
      'class Lone { constructor(start) { this.level = start; } once(given = this.level) { <body> } }',
      'class Plain { constructor(given, other = <digit>) { this.left = <filled>; this.right = <filled>; } }',
      'const lone = new Lone(<digit>);',
      'const callLone = () => <target>.once(<result>);',
    ],
    words: {
      body: [
        'return this.level += given | 0;',
        '<effect>; return [1].map(() => this.level + given)[0];',
        'if (given) return <result>; this.level++;',
        'return arguments.length;',
      ],
      target: ['lone', 'lone', '(<effect>, lone)', 'new Lone(<result>)', '(count ? lone : { once: () => 9 })'],
      filled: ['given', 'other', '<result>', 'this.left'],
    },
    reads: [
      'callLone()',
      'lone.level',
      'new Plain(<result>).left',
      'new Plain(1, <result>).right',
      'new Plain(1) instanceof Plain',
    ],
  },
  'plain constructors': {
    setup: [
      'let lastCrate = state;',
      'class Crate { constructor(given) { <step> <step> } weigh() { return this.size; } }',
    ],
    words: {
      step: [
        'this.size = given;',
        'this.size = <result>;',
        'this.width = 1;',
        'lastCrate = this;',
        'state.size = given | 0;',
        'if (given) return state;',
      ],
    },
    reads: [
      'new Crate(<number>).size',
      'lastCrate.size',
      '(() => { const before = lastCrate.size; new Crate(<digit>); return before; })()',
    ],
    changes: ['new Crate(<result>)', 'new Crate(1).weigh?.()'],
  },
  'local records': {
    words: {
      record: [
        '{ near: <result>, far: <result> }',
        '{ far: <result>, near: () => own.far }',
        '{ near: 1, near: <result>, far: 2 }',
        '{ near: <result> }',
      ],
      touch: [
        'own.far++',
        '[own.far] = [<result>]',
        'delete own.far',
        'peeked.push(() => own.far++)',
        '<effect>',
        'Object.keys(own)',
      ],
    },
    setup: ['const peeked = [];'],
    reads: ['peeked[0]?.()'],
    statements: [
      'for (const turn of [0, 1]) { const own = <record>; <touch>; log(typeof own.near, own.far); }',
      'for (const turn of [0, 1]) { const own = [<result>, turn]; own[<0|1|2>] = <result>; log(own[0], own[1]); }',
    ],
  },
  'short switches': {
    words: { end: ['break;', 'break;', 'break;', 'continue;', '', 'if (<value>) break;'] },
    statements: [
      'for (const turn of [0, 1]) switch (<number>) { case turn: case <result>: <effect>; <end> case 1: { <effect>; <end> } default: log(turn); }',
      'for (const turn of [0, 1]) switch (turn) { case <result>: log(1); <end> case <literal>: log(2); <end> }',
    ],
  },
  'self assignment': {
    setup: ['let runningSum = <literal>;'],
    words: { place: ['runningSum', 'count', 'state.size', 'list[0]'] },
    reads: [
      'runningSum',
      '<digit> <operator> <value>',
      'Math.<max|min>(<digit>, <number>)',
      'Math.<round|sign|cos>(<literal>)',
    ],
    changes: [
      'state.size = state.size <arithmetic> <number>',
      'count = count + 1',
      'runningSum += 1',
      'runningSum = runningSum - 1',
      '++<place>',
    ],
  },
  flags: {
    setup: [
      'let armed = <flag>;',
      'const switches = { lit: <flag>, warm: <flag> };',
      'const decide = (given = <flag>) => given <logical> <flag>;',
    ],
    words: {
      flag: ['true', 'false'],
      kept: ['armed', 'switches.lit', '({ ...switches }).warm', 'decide()', 'decide(<flag>)', 'decide(armed)'],
    },
    reads: [
      '<kept> ? 1 : 2',
      '!<kept>',
      '<kept> * 2',
      '<kept> ? 3 : 4',
      '<kept>',
      'Object.values(switches).join()',
      '[1].filter(() => <kept>).length',
    ],
    changes: [
      'armed = <flag>',
      'switches.lit = <flag>',
      'switches.lit &&= <flag>',
      'switches.warm = armed',
      'armed = !armed',
    ],
  },
  'small tables': {
    setup: [
      'const pairOf = (left, right) => ({ right, left });',
      'let lastPair;',
      'const pairTable = <table>;',
      'const usePair = () => { <use>; };',
    ],
    words: {
      table: ['pairOf(1, 2)', 'pairOf(count, 2)', '{ left: 1, right: state }', '{ right: <result>, left: <result> }'],
      use: [
        'return pairTable.left',
        'return pairTable.left++',
        'const given = pairTable; return given.left + given.left',
        'return (given => given.left + 1)(pairTable)',
        'return (given => given.left++)(pairTable)',
        'return lastPair === (lastPair = pairTable)',
        'return Object.values({ ...pairTable })[0] | 0',
      ],
    },
    reads: ['usePair()', 'usePair() + usePair()'],
  },
};
