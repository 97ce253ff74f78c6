// The small random changes that `tune` tries. A move is a function, so that one which helped can be made again on a
// tuning that another core has improved meanwhile. Every move keeps a valid model valid.

import { KNOB_NAMES, KNOBS } from '../../compile/knobs.ts';
import { FIRST_CAPITAL, joinAlphabet, SYMBOLS, splitAlphabet, UNUSED } from '../../pack/alphabet.ts';
import { DEEPEST, HISTORY_LETTERS, SINGLE_LETTERS } from '../../pack/contexts.ts';
import {
  FEWEST_SELECTORS,
  MOST_PICKS,
  type ModelSettings,
  modelFault,
  PARAMETER_RANGES,
  type Parameters,
} from '../../pack/settings.ts';
import type { Tuning } from '../tuning.ts';

export type Move = (tuning: Tuning) => Tuning;
export type Random = () => number;
type ModelMove = (model: ModelSettings) => Partial<ModelSettings>;

const below = (random: Random, limit: number): number => Math.floor(random() * limit);
const oneOf = <T>(random: Random, items: ArrayLike<T>): T => items[below(random, items.length)];

/** Drops a pick, adds one, or both. What is added is mostly the newest entry of its history that is not read yet. */
export const varySelector = (random: Random, selector: string): string => {
  const picks: string[] = selector.match(/../g) ?? [];
  const roll = random();
  if (roll < 0.5) picks.splice(below(random, picks.length), 1);
  if (roll > 0.25 && picks.length < MOST_PICKS) {
    const letter = oneOf(random, HISTORY_LETTERS + SINGLE_LETTERS);
    const deepest = SINGLE_LETTERS.includes(letter) ? 0 : DEEPEST;
    let depth = 0;
    while (depth < deepest && (picks.includes(letter + depth) || random() < 0.15)) depth++;
    picks.push(letter + depth);
  }
  return [...new Set(picks)].join('');
};

/** Never adds a selector, so that tuning does not make the game start later. */
const selectorMove = (random: Random, { selectors }: ModelSettings): ModelMove => {
  const index = below(random, selectors.length);
  const roll = random();
  if (roll < 0.03 && selectors.length > FEWEST_SELECTORS) {
    return model => ({ selectors: model.selectors.toSpliced(index, 1) });
  }
  const selector = varySelector(random, roll < 0.15 ? oneOf(random, selectors) : selectors[index]);
  return model => ({ selectors: model.selectors.map((old, at) => (at === index ? selector : old)) });
};

/** Some parameters matter by their distance from a bound, and need more digits. */
const ORIGINS: Partial<Parameters> = { stretchPole: 0.25, memory: 1, countStep: 1 };
/** A model from a version 1 file has no eagerness, and no factor would give it any. */
const FIRST_DISTANCE: Partial<Parameters> = { eagerness: 10 };

const parameterMove = (random: Random, { parameters }: ModelSettings): ModelMove => {
  const name = oneOf(random, Object.keys(PARAMETER_RANGES)) as keyof Parameters;
  const origin = ORIGINS[name] ?? 0;
  const distance = Number(
    ((parameters[name] - origin || FIRST_DISTANCE[name] || 0) * 2 ** (random() * 1.4 - 0.7)).toPrecision(
      origin ? 1 : 2,
    ),
  );
  const value = Number((origin + distance).toPrecision(4));
  return model => ({ parameters: { ...model.parameters, [name]: value } });
};

/** Swaps a piece, picked as often as it occurs, with another in the same quarter of the alphabet. */
const alphabetMove = (random: Random, { alphabet }: ModelSettings, sample: string): ModelMove => {
  const at = below(random, sample.length);
  const fitting = splitAlphabet(alphabet).flatMap((piece, symbol) => (sample.startsWith(piece, at) ? [symbol] : []));
  const from = oneOf(random, fitting) ?? 0;
  const to = from ^ (1 + below(random, SYMBOLS / 4 - 1));
  return model => {
    const pieces = splitAlphabet(model.alphabet);
    return { alphabet: joinAlphabet(pieces.with(from, pieces[to]).with(to, pieces[from])) };
  };
};

/** A word with the dot or space after it, or an operator of several characters. */
const PHRASE = /[A-Za-z]{2}\w*[ .]?|[-+*=!>&|?.]{2,3}/g;

/** Gives a symbol that is no character to a phrase, picked as often as it occurs, or to nothing. */
const phraseMove = (random: Random, { alphabet }: ModelSettings, sample: string): ModelMove => {
  const isSpare = (piece: string): boolean => piece === UNUSED || piece.length > 1;
  const spare = splitAlphabet(alphabet).flatMap((piece, at) => (isSpare(piece) && at < FIRST_CAPITAL ? [at] : []));
  const place = oneOf(random, spare);
  const phrase = (random() < 0.8 && oneOf(random, sample.match(PHRASE) ?? [])) || UNUSED;
  return model => ({
    alphabet: joinAlphabet(
      splitAlphabet(model.alphabet).map((piece, at) => (at === place ? phrase : piece === phrase ? UNUSED : piece)),
    ),
  });
};

export const modelMove = (random: Random, model: ModelSettings, sample: string): Move => {
  const roll = random();
  const kind = roll < 0.55 ? selectorMove : roll < 0.65 ? parameterMove : roll < 0.85 ? alphabetMove : phraseMove;
  const move = kind(random, model, sample);
  return tuning => {
    const moved = { ...tuning.model!, ...move(tuning.model!) };
    return modelFault(moved) ? tuning : { ...tuning, model: moved };
  };
};

export const compilerMove = (random: Random): Move => {
  const name = oneOf(random, KNOB_NAMES);
  const value = below(random, KNOBS[name].choices);
  return tuning => ({ ...tuning, compiler: { ...tuning.compiler, [name]: value } });
};
