// Everything about the model that can be tuned. The decoder is generated from these values, so any valid set works.

export interface ModelSettings {
  /** The character for each of the 128 symbols. Its layout is described in alphabet.ts. */
  alphabet: string;
  /**
   * One context each. A selector is pairs of a history's letter and a depth from 0 to 6: `c0c1` is the last two
   * characters. The first selector also says what the `f` history is looked up by.
   */
  selectors: string[];
  /** How many selectors, after the first, also pick a set of mixing weights. */
  mixers: number;
  parameters: Parameters;
}

/** The least and greatest value of each number in the model. model.ts shows what they do. */
export const PARAMETER_RANGES = {
  startWeight: [0.001, 0.5],
  weightSlowness: [10, 9999],
  biasSlowness: [2, 999],
  stretchPole: [0.26, 2],
  stretchSlope: [0.01, 99],
  memory: [0.5, 0.99],
  surprise: [2, 99],
  countStep: [1, 2],
  closeEnough: [1e-9, 0.01],
} as const;

export type Parameters = Record<keyof typeof PARAMETER_RANGES, number>;

export const MOST_SELECTORS = 48;
export const MOST_MIXERS = 8;
export const SELECTOR = /^([cwpebqfs][0-6]){0,12}$/;
