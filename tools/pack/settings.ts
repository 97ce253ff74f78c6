// Everything about the model that can be tuned. The decoder is generated from these values, so any valid set works.

import { CHARACTERS, SYMBOLS, splitAlphabet, UNUSED } from './alphabet.ts';
import { DEEPEST, HISTORY_LETTERS, SINGLE_LETTERS } from './contexts.ts';

export interface ModelSettings {
  /** The character or phrase for each of the 128 symbols. Its layout is described in alphabet.ts. */
  alphabet: string;
  /**
   * One context each. A selector is pairs of a history's letter and a depth from 0 to 6: `c0c1` is the last two
   * symbols. A single's depth is 0. The last selector also says what the `f` history is looked up by.
   */
  selectors: string[];
  /** How many of the first selectors also pick a set of mixing weights. */
  mixers: number;
  parameters: Parameters;
}

/** Another selector for one place in a model, which suits some programs better than the preset's own. */
export type Trial = [place: number, selector: string];

export interface Preset {
  model: ModelSettings;
  trials: Trial[];
}

/** The least and greatest value of each number in the model. model.ts shows what they do. */
export const PARAMETER_RANGES = {
  startWeight: [0.001, 0.5],
  weightSlowness: [10, 9999],
  biasSlowness: [2, 999],
  stretchPole: [0.26, 2],
  memory: [0.7, 0.99],
  surprise: [1, 99],
  countStep: [1, 2],
  closeEnough: [1e-9, 0.01],
  eagerness: [0, 999],
} as const;

export type Parameters = Record<keyof typeof PARAMETER_RANGES, number>;

export const FEWEST_SELECTORS = 6;
export const MOST_SELECTORS = 32;
export const MOST_MIXERS = 6;
export const MOST_PICKS = 12;
export const LONGEST_PHRASE = 16;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const SELECTOR = new RegExp(`^([${HISTORY_LETTERS}][0-${DEEPEST}]|[${SINGLE_LETTERS}]0){0,${MOST_PICKS}}$`);

const within = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && value >= least && value <= most;

/** A phrase stands in the decoder's own source, where it must not end a template or the script. */
const PHRASE = new RegExp(`^(?!.*[\\\\\`$<])[ -~]{2,${LONGEST_PHRASE}}$`);

const isAlphabet = (alphabet: string): boolean => {
  const pieces = splitAlphabet(alphabet);
  const characters = pieces.filter(piece => piece !== UNUSED && !PHRASE.test(piece));
  return pieces.length === SYMBOLS && characters.sort().join() === [...CHARACTERS].join();
};

/** What is wrong with settings that came from a file, if anything. */
export const modelFault = (model: unknown): string | undefined => {
  if (!isRecord(model)) return '"model" is not an object';
  const { alphabet, selectors, mixers, parameters } = model;
  if (typeof alphabet !== 'string' || !isAlphabet(alphabet)) {
    return `"alphabet" must be ${SYMBOLS} symbols: each ASCII character once, and the rest "${UNUSED}" or short phrases`;
  }
  if (!Array.isArray(selectors) || !within(selectors.length, FEWEST_SELECTORS, MOST_SELECTORS)) {
    return `"selectors" must be a list of ${FEWEST_SELECTORS} to ${MOST_SELECTORS}`;
  }
  const wrong = selectors.findIndex(selector => typeof selector !== 'string' || !SELECTOR.test(selector));
  if (wrong >= 0) return `${JSON.stringify(selectors[wrong])} is not a selector`;
  if (selectors.at(-1).includes('f')) return 'the last selector cannot read the "f" history';
  if (!Number.isInteger(mixers) || !within(mixers, 0, MOST_MIXERS)) {
    return `"mixers" must be a whole number from 0 to ${MOST_MIXERS}`;
  }
  for (const [name, [least, most]] of Object.entries(PARAMETER_RANGES)) {
    if (!isRecord(parameters) || !within(parameters[name], least, most)) {
      return `"${name}" must be a number from ${least} to ${most}`;
    }
  }
  return undefined;
};
