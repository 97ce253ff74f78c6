// Syntax that skips, repeats or leaves code.

import type { Feature } from '../feature.ts';

export const control: Record<string, Feature> = {
  labels: {
    statements: [
      'leave: { <effect>; if (<value>) break leave; <effect>; }',
      'rows: for (const down of [0, 1]) for (const across of [0, 1]) { if (across > down) continue rows; if (<value>) break rows; <effect>; }',
      'leave: try { <effect>; break leave; } finally { <effect>; }',
      'do { if (<value>) <break|continue>; <effect>; } while (false);',
      '{ let turn = 0; while (turn++ < 2) { const before = <read>; <change>; if (<value>) continue; log(before); } }',
    ],
  },
  switch: {
    setup: ['function choose(given) { switch (given) { <cases> } return -1; }'],
    words: {
      cases: [
        'case 0: <effect>; case 1: return <result>; default: <effect>; case 2: break;',
        'case <result>: return 1; case <result>: return 2;',
        "default: return 0; case '1': case <result>: <effect>;",
        'case 1: { const own = <read>; <change>; return own; } case 1: return 9; case <result>:',
      ],
    },
    reads: ['choose(<number>)', 'choose(<digit>)', 'choose(<literal>)'],
    statements: ['switch (<read>) { case <read>: <effect>; case 1: log(1); break; default: log(2); }'],
  },
  'loops with closures': {
    setup: ['const later = [];'],
    reads: ['later.map(peek => peek()).join()', 'later[0]?.()'],
    statements: [
      'for (<let|var> index = 0; index < 2; index++) later.push(() => index);',
      'for (let index = 0, peek = () => index; index < 2; index++) later.push(peek);',
      'for (const item of [1, 2]) { const own = { total: item }; later.push(() => own.total++); }',
      'for (const item of [1, 2]) { let own; if (item < 2) own = <number>; later.push(() => own); }',
      'for (const item of [1, 2]) (given => { var own; own ??= given; later.push(() => own); })(item);',
      '{ const before = <cell>; for (let index = 0; index < 2; index++) { log(before); <change>; } }',
    ],
  },
  'optional chains': {
    setup: ['let pet = <pet>;'],
    words: {
      pet: [
        'null',
        'undefined',
        '{ tricks: [1], speak() { return this.tricks.length; } }',
        '{ tricks: [2], collar: { tag: 1 } }',
      ],
    },
    reads: [
      'pet?.tricks[<result>]',
      'pet?.speak?.(<effect>)',
      'pet?.collar?.tag',
      'pet?.tricks.push(<result>)',
      'delete pet?.collar',
      'pet?.[(<effect>, "tricks")].length',
      'pet?.collar?.tag ?? <result>',
    ],
    changes: ['pet = <pet>', 'pet?.tricks.pop()'],
  },
  'logical assignment': {
    setup: ['let cache = <literal>;', 'const options = { volume: <literal> };'],
    words: {
      place: [
        'cache',
        'options.volume',
        'options.unset',
        '(<effect>, options).volume',
        'options[(<effect>, "volume")]',
      ],
    },
    reads: ['cache', 'options.<volume|unset>', '<place> <logical>= <result>'],
    changes: ['<place> <logical>= <result>', '<place> = <literal>'],
  },
  'finally and early exits': {
    setup: ['function attempt(given) { <inside> }'],
    words: {
      inside: [
        'try { return <read>; } finally { <change>; }',
        'const before = <read>; try { <change>; return before; } finally { <effect>; }',
        'try { return given; } finally { if (<value>) return <result>; }',
        'let own = 1; try { own = 2; if (given) throw 0; own = 3; } catch { return own; } return own;',
        'for (const item of [1, 2]) try { return item; } finally { if (given) continue; }',
        'try { throw given; } catch (given) { var own = given++; } return own + given;',
        'if (given) return hoisted(); var own = 2; return hoisted(); function hoisted() { return own; }',
      ],
    },
    reads: ['attempt(<number>)', 'attempt(<0|1>)'],
  },
  'destructuring order': {
    setup: ['let low = 1, high = 2;'],
    reads: [
      'low',
      'high',
      'low + (low = high++)',
      'low += low++',
      '(({ first = <result>, second = first }) => second)({ first: <literal> })',
      '(([first, second = <result>, ...rest]) => first + second + rest.length)([<number>])',
    ],
    changes: [
      '[low, high] = [high, low]',
      '{ size: low, missing: high = low } = state',
      '[low, list[low & 1]] = [<number>, <number>]',
      '{ low, high } = { high: low, low: <number> }',
      '[state.size, count = <result>] = [count]',
    ],
  },
  'odd operands': {
    reads: [
      'delete (1, <variable>)',
      'delete (1, <constant>)',
      'delete (1, host)',
      '(given => delete (1, given))(host.width)',
      'delete (<effect>, state.size)',
      'delete <digit>',
      'delete (<value> ? state.speed : 1)',
      'void <effect>',
      'typeof (<effect>, count)',
      '[, <number>].length',
      '0 in [, 1]',
      '({ twice: <result>, twice: <result> }).twice',
      '[<effect>, <effect>].length',
      '({ first: <result>, second: <result> }).second',
      '(-<number>) ** 2',
      'Object.keys({ later: 1, 2: 1, 1: 1 }).join()',
    ],
  },
};
