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
    '}])·,;~·{([·. `"?|&/*+<>!-=:^%\\\'' +
    '#@\n\t‹new ›‹function›‹var ›‹const ›‹return›‹let ›‹Math.›‹this.›·‹=>›‹...›‹null›0123····75··8964' +
    'wxzyhurnmvlcdkgpjq$_oieastbf····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1q0 b0b1b2 s1s2p0s0s4s3p1 c0c1 w1u0p0 p0p1e0 e0 w0 u0 q0w0 w0p0p1w2s0 e1b1s0e0 f0u0
    p0p1p2p3s0p4 y0q0u0c0 a0 b0f0f1 e0q0e1 e1a1u0a2 w0p0a0e0q0 p0f0q0 f0f1f2s1s0e0s2q0f3 b0b2b1b3
    q0e5e3e0e1w0c0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0068,
    weightSlowness: 3100,
    biasSlowness: 94,
    stretchPole: 0.3,
    memory: 0.95,
    surprise: 1.3,
    countStep: 1.07,
    closeEnough: 0.00002,
    eagerness: 18,
  },
};

/** For our compiler's output from other people's code. */
const COMPILED: ModelSettings = {
  alphabet:
    '}])·,;~·{[(·. `"?|&/*+<>!-%=^:\\\'' +
    '#@\n\t··‹var ›‹const ›‹return›‹let ›‹Math.›‹this.›·‹=>›‹function›‹null›01······45238967' +
    'yxzwrbuvmfgclkhp····aeointdsjq$_' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1q0 b0b2b1b3 s1s2p0s0s4s3p1 c0c1 w1u0c0 p0p1e0 e0q0 w0 u0 q0w0 w0p0p1w2s0 e1b1s0e0 u0f0
    p0p1p2p3s0p4 y0q0u0c0 a0e0 b0f0f1 e0q0e1f1 e1a1u0e0 w0p0a0e0q0 p0f0q0 f0f1f2s1s0s2q0f3 b0b1b2
    q0e5e3e0e1w0c0p0`),
  mixers: 4,
  parameters: {
    startWeight: 0.0068,
    weightSlowness: 3100,
    biasSlowness: 94,
    stretchPole: 0.3,
    memory: 0.93,
    surprise: 1.3,
    countStep: 1.07,
    closeEnough: 0.00002,
    eagerness: 18,
  },
};

/** For our compiler's output from games on our engine. */
const ENGINE: ModelSettings = {
  alphabet:
    '}])·,;\\·{[(· .`"?:&|*/<>-+!=^\t%\'' +
    '#@\n~·‹float ›‹...›‹Math.›‹=>›·‹let ›·‹for›‹if›‹return›·01······45236987' +
    'wxzyrhuvdclmkgnp····oeiabtfsjq$_' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1 q0e5s0e3b0e0e1w0 b0b1b2 c0c1 w1u0q0 p0p1 e0 w0 u0 w0q0 w0p0p1w2p2 e1b3b1s0q0 q0u0p0
    p2p3e0p1s0s1 y0q0b0s0 q0f0 b0f0s0f1 e0q0e1 a0e0e1 b3b0b2 e0p0f0q0 f0f1f2s1s0e0s2q0 s1s2s3p0s0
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
    '}])·,;%·{[(·. `"?|&/*+<>!-:=^~\\\'' +
    '#@\n\t‹let ›···········0123····75··8964' +
    'yxzkvgbdmrlphwucjq$_oeiaftns····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s1p0q0e0 c0f0s1 b0b1b2 w0 w0e2q0e0e3b0`),
  mixers: 1,
  parameters: {
    startWeight: 0.046,
    weightSlowness: 430,
    biasSlowness: 12,
    stretchPole: 0.3,
    memory: 0.94,
    surprise: 1.3,
    countStep: 1.06,
    closeEnough: 0.00002,
    eagerness: 0,
  },
};

const LIGHT2: ModelSettings = {
  alphabet:
    '}])·,;%·[{(·. `"?|&/*+<>!-:=^~\\\'' +
    '#@\n\t············1023····75··8964' +
    'wxykvgrhmdlcbzupjq$_oeianfst····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1p0q0e0s2 c0f0 e1b3b1p0 c0c1 e0 p0p1p2f0 b1b2c0 w0 w0e1e2s0q0`),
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
    '}])·,;:·{[(·. `"?|&-*+<>!/%=^~\\\'' +
    '#@\n\t············0123····75·‹new ›8964' +
    'wxykhgrsmdlcvzupjq$_oeianfbt····' +
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ······',
  selectors: list(`
    s0 s0s1q0s2 p0q0e5s0e3 w0p0w2p1 c0c1 a0 b3b0b2 f1f2u0 w0 b1b2b0 q0e0 c0f0 e1b3b1p0 e0e1 p0p1f0e0
    w0e1e2s0q0`),
  mixers: 3,
  parameters: {
    startWeight: 0.012,
    weightSlowness: 2000,
    biasSlowness: 40,
    stretchPole: 0.3,
    memory: 0.9,
    surprise: 1.5,
    countStep: 1.06,
    closeEnough: 0.00002,
    eagerness: 16,
  },
};

export const PRESETS: Preset[] = [
  {
    model: GENERAL,
    trials: trials(`
      24=q0e5e0e1w0c0a0 12=e1b1s0e0y0 5=w1u0p0a0 22=f0f1f2s1s0e0s2q0f3s5 3=s1s2p0s0s4s3 18=e0q0e1a0
      19=a1u0a2 2=b1b2y0s0`),
  },
  {
    model: COMPILED,
    trials: trials(`
      24=q0e5e0e1w0c0p0 12=e1s0e0p0 22=f0f1f2s1s0s2q0p0 16=a0e0e1 11=w0p0p1w2p2 3=s1s2p0s4s3p1
      18=e0q0e1f1f0 19=a1u0w0`),
  },
  {
    model: ENGINE,
    trials: trials(`
      20=b3b0b4 12=e1b3b1q0s0 5=w1u0 17=f0s0f1c0 1=s1s0 24=w0e1a0e0q0p0 22=f0f1s1s0e0s2q0b1
      2=q0e5s0e3b0e1w0`),
  },
];

export const FULL_MODELS = PRESETS.map(({ model }) => model);

/** Quicker to decode and with shorter decoders, quickest first. */
export const LIGHT_MODELS = [LIGHT1, LIGHT2, LIGHT3];
