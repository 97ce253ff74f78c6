// Code that runs later, where each step in the queue of promises shows in the order of the log.

import type { Feature } from '../feature.ts';

const TICKER =
  "Promise.resolve().then(() => log('tick', <cell>++)).then(() => log('tock', <cell>++)).then(() => log('tuck')).then(() => log('teck'))";

export const asynchrony: Record<string, Feature> = {
  'async functions': {
    setup: ['async function load(given) { <inside> }', `const tick = () => ${TICKER};`, 'tick();'],
    words: {
      inside: [
        'const before = <read>; await 0; return before;',
        '<effect>; await given; <effect>; return <result>;',
        'return <cell> + await <result>;',
        '<cell> += await 2; return <cell>;',
        'return await Promise.resolve(<result>);',
        'return Promise.resolve(given);',
        'await (async () => { await 0; <effect>; })(); return 1;',
        'try { return await Promise.reject(1); } catch { return <result>; } finally { <effect>; }',
        'return given;',
      ],
    },
    reads: ['load(1) instanceof Promise', 'typeof load(2).then(log)'],
    changes: [
      'load(<number>)',
      'load(1).then(log)',
      'load(2).then(loaded => log(loaded, <cell>))',
      'tick()',
      '(async () => log(await load(3)))()',
    ],
  },
  'promises and thenables': {
    setup: ['const pending = { then(resolve) { <effect>; resolve(<result>); } };', `${TICKER};`],
    changes: [
      'Promise.resolve(pending)',
      'Promise.resolve(pending).then(log)',
      '(async () => pending)()',
      '(async () => { await pending; log(<cell>); })()',
      'new Promise(resolve => resolve(<result>))',
      'Promise.<all|race|any>([pending, <number>]).then(log)',
      'Promise.resolve(1).then().then(given => given).finally(() => <bump>).then(log)',
      'Promise.reject({ reason: 1 }).catch(({ reason }) => log(reason))',
      'queueMicrotask(() => log(<cell>++))',
    ],
  },
  'async iteration': {
    setup: [
      'async function* stream() { try { const before = <cell>; yield <result>; yield before; } finally { <effect>; } }',
      `${TICKER};`,
    ],
    changes: [
      '(async () => { for await (const item of stream()) log(item, <cell>); })()',
      '(async () => { for await (const item of stream()) break; log(<cell>); })()',
      '(async () => { for await (const item of [1, Promise.resolve(2)]) log(item); })()',
      'stream().next()',
      'stream().next().then(({ value }) => log(value))',
    ],
  },
};
