import type { ModelSettings } from './settings.ts';

export const DEFAULT_MODEL: ModelSettings = {
  alphabet:
    '}])·,;:·{[(·. `"?|&/*+<>!-%=^~\\\'#@\n\t············0123····75··8964oeiastrnmdlchyupjq$_wxzkvgbf····NRDCFTHEASIYLMOPUGBV····JQ··WXZK',
  selectors: [
    's0',
    's0s1p0',
    'c0f0',
    'b3b0b2',
    'c0c1',
    'w0',
    'p0q0e1e2e5s0e3',
    'c0c2c1f0',
    'w0',
    'b0b1w3b3',
    'q0w0',
    'w0p0w2p1',
    'p0e0e1b2b3b1',
    'w0p0q0p2p3p4',
    'p0p1p2',
    'c1b3b4',
    'e0q0',
    'q0b0',
    'e0q0e1',
    'w0e1e3',
    'b0b1b2',
    'c0e0q0p0p1',
    'f0f1f2s1',
    's0s1s2s3q0e0',
    'w0w1p0',
  ],
  mixers: 4,
  parameters: {
    startWeight: 0.0066,
    weightSlowness: 1600,
    biasSlowness: 57,
    stretchPole: 0.3,
    memory: 0.96,
    surprise: 1.5,
    countStep: 1.07,
    closeEnough: 0.00002,
  },
};
export const FULL_MODELS = [DEFAULT_MODEL];
export const LIGHT_MODELS: ModelSettings[] = [];
