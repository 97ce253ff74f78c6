// A model that has learned nothing, from which a preset can be trained afresh.

import { SYMBOLS, UNUSED } from '../../tools/pack/alphabet.ts';
import { HISTORY_LETTERS } from '../../tools/pack/contexts.ts';
import type { ModelSettings } from '../../tools/pack/settings.ts';

/** Brackets, quotes, the comma, `=` and the parts of words are where alphabet.ts needs them. The rest is in the order of ASCII. */
const ALPHABET = [
  `)]}\t,\n !([{#%&"\`'*+-./:;<>?=@\\^|`,
  `${'~'.padEnd(16, UNUSED)}0123456789`,
  '$_abcdefghijklmnopqrstuvwxyz',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
]
  .map(quarter => quarter.padEnd(SYMBOLS / 4, UNUSED))
  .join('');

/** The `f` history cannot be read by the last selector, so training has to bring it in. */
const HISTORIES = HISTORY_LETTERS.replace('f', '');

/** The newest entry of each history, then the newest two of each, and so on. */
const selectorAt = (index: number): string =>
  Array.from(
    { length: Math.floor(index / HISTORIES.length) + 1 },
    (_, depth) => HISTORIES[index % HISTORIES.length] + depth,
  ).join('');

/** It has as many selectors and mixers as the given model, since those set how long a game takes to start. */
export const plainModel = ({ selectors, mixers }: ModelSettings): ModelSettings => ({
  alphabet: ALPHABET,
  selectors: selectors.map((_, index) => selectorAt(index)),
  mixers,
  parameters: {
    startWeight: 0.02,
    weightSlowness: 1000,
    biasSlowness: 50,
    stretchPole: 0.5,
    memory: 0.9,
    surprise: 2,
    countStep: 1.1,
    closeEnough: 0.0001,
    eagerness: 10,
  },
});
