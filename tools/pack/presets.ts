// The built-in models. `npm run presets` trains them by hill climbing, and with `--write` prints all that follows
// `list` below. Its corpus and its held-out programs are named in bench/presets/corpus.ts.
// These values are older than that program, so no seed gives them exactly. They came from hill climbing on earlier
// versions of our engine, the starter, Prowl and Keep, with three.js and lil-gui. None has seen bench/size/programs.

import type { ModelSettings } from './settings.ts';

/** Selectors between spaces. A dash is the empty one. */
const list = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map(selector => selector.replace('-', ''));

const ALPHABET =
  '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'' +
  '#@\n\t············0123····75··8964' +
  'wxzkvgrnmdlchyupjq$_oeiastbf····' +
  'NTDCFRHEASBVLMOPUGIY····JQ··WKZX';

/** For the output of Terser and its kin, whose variables are small letters in order of frequency. */
const GENERAL: ModelSettings = {
  alphabet: ALPHABET,
  selectors: list(`
    s0 s0s1p0q0 c0f0 b3b0b2 c0c1 w0w1 p0q0e1e5s0e3 c0c1f0p0w1 w0 s0w0 q0w0 w0p0w2p1 e0e1b2b3b1s0
    w0p0p2p3p4w4 p0p1p2f0 c1b3b4c0 e0 b0f1s0 e0q0e1 w0e1e3 b0b1b2 e0q0p0p1 f0f1f2s1 s0s1s2s3q0e0s4
    w0p0e1`),
  mixers: 4,
  parameters: {
    startWeight: 0.0075,
    weightSlowness: 1600,
    biasSlowness: 57,
    stretchPole: 0.3,
    memory: 0.96,
    surprise: 1.5,
    countStep: 1.07,
    closeEnough: 0.00002,
  },
};

/** For the output of our own compiler. */
const COMPILED: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/!-<>*+%=^~\\\'' +
    '#@\n\t············01······75238964' +
    'wxzyrguvmdlchknp····oeiaftbsjq$_' +
    'ABCDEFGHIJKLMNOPQRST····YW··UVZX',
  selectors: list(`
    s0q0 s0s1e0 c0e0e3e1w0 b3b0b2 c0c1 w0w1b0b1 q0e5s0e3 f0 w0 s0w0 q0w0 w0p0w2p1 e0e1b2b3b1s0
    w0p0p2p3p4w4 p0p1p2p3e0s0 q0 e0 b0f1f0 e0q0e1 p0 b0b1b2 e0p0f0e1 f0f1f2s1s0 s0s1s2s3q0e0s4 w0p0e1e0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0075,
    weightSlowness: 1600,
    biasSlowness: 79,
    stretchPole: 0.3,
    memory: 0.95,
    surprise: 1.5,
    countStep: 1.1,
    closeEnough: 0.00002,
  },
};

export const FULL_MODELS = [GENERAL, COMPILED];

/** Quicker to decode and with shorter decoders, quickest first. */
export const LIGHT_MODELS: ModelSettings[] = [
  {
    alphabet: ALPHABET,
    selectors: list(`
    s0 s0s1p0q0e0 c0f0s1 b0b1b2 w0 w0e1e2q0e0e3b0`),
    mixers: 1,
    parameters: {
      startWeight: 0.046,
      weightSlowness: 430,
      biasSlowness: 14,
      stretchPole: 0.3,
      memory: 0.95,
      surprise: 1.5,
      countStep: 1.05,
      closeEnough: 0.00002,
    },
  },
  {
    alphabet: ALPHABET,
    selectors: list(`
    s0 s0s1p0q0e0 c0f0q0 e1b3b1s0 c0c1 e0 p0p1p2f0 b0b1b2 w0 w0e1e2s0`),
    mixers: 2,
    parameters: {
      startWeight: 0.023,
      weightSlowness: 800,
      biasSlowness: 27,
      stretchPole: 0.3,
      memory: 0.89,
      surprise: 1.5,
      countStep: 1.05,
      closeEnough: 0.00002,
    },
  },
  {
    alphabet: ALPHABET,
    selectors: list(`
    s0 s0s1p0q0 c0f0q0 b3b0b2 c0c1 e0 p0q0e1e5s0e3 f0f1f2s1 w0 b0b1b2 q0w0 w0p0w2p1 e1b3b1s0 e0q0e1
    p0p1p2f0 w0e1e2s0`),
    mixers: 3,
    parameters: {
      startWeight: 0.013,
      weightSlowness: 1200,
      biasSlowness: 40,
      stretchPole: 0.3,
      memory: 0.92,
      surprise: 1.5,
      countStep: 1.05,
      closeEnough: 0.00002,
    },
  },
];
