// The built-in models. `npm run presets` trains them by hill climbing, and with `--write` prints all that follows
// `trials` below. bench/presets/corpus.ts names the programs that they are trained on, and those that are held out.

import type { ModelSettings, Preset, Trial } from './settings.ts';

/** Selectors between spaces. A dash is the empty one. */
const list = (text: string): string[] => (text.match(/\S+/g) ?? []).map(selector => selector.replace('-', ''));

/** `7=c0c1` is the selector `c0c1` in place 7. */
const trials = (text: string): Trial[] => list(text).map(word => [Number.parseInt(word, 10), word.split('=')[1]]);

/** For the output of Terser and its kin, whose variables are small letters in order of frequency. */
const GENERAL: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'' +
    '#@\n\t‹=>›‹let ›‹var ›‹const ›‹return›‹function›‹Math.›‹this.›‹for›·‹new ›·0123····75··8964' +
    'wxzkvgrnmdlchyupjq$_oeiastbf····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1p0q0 p0q0e1e5s0e3 b3b0b2 c0c1 w0w1 c0f0 c0c1f0p0w1 w0 u0 q0w0 w0p0w2p1 e0e1b2b3b1s0
    w0p0p2p3p4w4 p0p1p2f0 c1b3b4c0 a0w0 b0f1y0a0 e0q0e1 y0w0p0 b0b1b2 e0q0p0p1 f0f1f2q0 s0s1s2s3q0e0s4
    w0p0e1e0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0075,
    weightSlowness: 3000,
    biasSlowness: 71,
    stretchPole: 0.3,
    memory: 0.95,
    surprise: 1.2,
    countStep: 1.07,
    closeEnough: 0.00002,
    eagerness: 20,
  },
};

/** For our compiler's output from other people's code. */
const COMPILED: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/!-<>*+%=^~\\\'' +
    '#@\n\t‹=>›‹float ›‹...›·‹let ›‹return ›‹Math.›·‹for›‹if›··01······75238964' +
    'wxzyrnuvmdlcgkhp····oeiaftbsjq$_' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0q0 s0s1 q0e5s0e3b0e0 b3b0b2 c0c1 w1b1u0 q0e5s0p0f0 e0 w0 u0 q0w0 w0p0p1c0 e0e1b2b3b1s0
    w0p0p2p3p4w4 p0p1p2p3e0p4 y0w0c0 a0 b0s0f0 e0q0e1 a0b0e0c0 b0b1b2 e0p0f0e1q0 f0f1f2s1s0e0
    s0s1s2s3q0e0 w0p0e1a0e0q0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0075,
    weightSlowness: 3100,
    biasSlowness: 94,
    stretchPole: 0.3,
    memory: 0.95,
    surprise: 1.2,
    countStep: 1.1,
    closeEnough: 0.00002,
    eagerness: 20,
  },
};

/** For our compiler's output from games on our engine. */
const ENGINE: ModelSettings = {
  alphabet:
    '}])·,;\\·{[(·. `"?*&|!/<>-+%=^\t:\'' +
    '#@\n~‹=>›‹float ›‹...›‹Math.›··‹let ›·‹for›‹if›·‹return›01······75236984' +
    'wxzyrnuvdclmgkhp····oeiabtfsjq$_' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1 q0e5s0e3b0e0e1w0 b0b1b2 c0c1s0 w1b1u0 p0p1 e0 w0 u0 q0w0 w0p0p1w2 e1b3b1s0e0 p0q0u0
    p0p1p2p3e0p4 y0c0q0 a0q0 b0f0s0f1 e0q0e1 a0e0e1 b3b0b2 e0p0f0q0 f0f1f2s1s0e0s2q0 s1s2s3q0p0s0
    w0p0e1a0e0q0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0068,
    weightSlowness: 3100,
    biasSlowness: 94,
    stretchPole: 0.3,
    memory: 0.94,
    surprise: 1.3,
    countStep: 1.1,
    closeEnough: 0.00002,
    eagerness: 20,
  },
};

const LIGHT1: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'' +
    '#@\n\t············0123····75··8964' +
    'wxzkvgrnmdlchyupjq$_oeiastbf····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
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
    eagerness: 0,
  },
};

const LIGHT2: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'' +
    '#@\n\t············0123····75··8964' +
    'wxzkvgrnmdlchyupjq$_oeiastbf····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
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
    eagerness: 0,
  },
};

const LIGHT3: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'' +
    '#@\n\t············0123····75··8964' +
    'wxzkvgrnmdlchyupjq$_oeiastbf····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1p0q0 c0f0q0 b3b0b2 c0c1 a0 p0q0e1e5s0e3 f0f1f2s1 w0 b0b1b2 q0w0 w0p0w2p1 e1b3b1s0 e0q0e1
    p0p1p2f0 w0e1e2s0`),
  mixers: 3,
  parameters: {
    startWeight: 0.013,
    weightSlowness: 2000,
    biasSlowness: 40,
    stretchPole: 0.3,
    memory: 0.92,
    surprise: 1.5,
    countStep: 1.05,
    closeEnough: 0.00002,
    eagerness: 20,
  },
};

export const PRESETS: Preset[] = [
  {
    model: GENERAL,
    trials: trials(`
      3=b3b0b1 4=c0c1c2 5=w1b0 6=q0e5s0 7=e0q0 9=u0s1 10=q0w0p0 12=e0e1b2`),
  },
  {
    model: COMPILED,
    trials: trials(`
      3=b3b0b1 4=c0c1c2 5=w1b0 6=q0e5s0 7=e0q0 9=u0s1 10=q0w0p0 12=e0e1b2`),
  },
  {
    model: ENGINE,
    trials: trials(`
      3=b3b0b1 4=c0c1c2 5=w1b0 6=q0e5s0 7=e0q0 9=u0s1 10=q0w0p0 12=e0e1b2`),
  },
];

export const FULL_MODELS = PRESETS.map(({ model }) => model);

/** Quicker to decode and with shorter decoders, quickest first. */
export const LIGHT_MODELS = [LIGHT1, LIGHT2, LIGHT3];
