import type { ModelSettings } from './settings.ts';

export const DEFAULT_MODEL: ModelSettings = {
  alphabet:
    ')]}·,;:·([{·. `"=+-*/%<>&|?!^~\\\'#@\n\t············0123456789······aeiouytnrslcdmhpfgbvwxzkjq$_····AEIOUYTNRSLCDMHPFGBVWXZKJQ······',
  selectors: [
    'p0',
    's0s1',
    'c0',
    'e0',
    'c0c1',
    'c0w0q0',
    'w0p0e0q0e1e2e5',
    'c0p0c2c4c5',
    'w0',
    'w0b0b1w2w3b3',
    'c0e0w1p1',
    'w0p0q0e1w2',
    'p0e0p1e1e2b2e3b3',
    'w0p0q0p1p2',
    'p0q0p1',
    'p0c1b3b4',
    'p0e0q0c1',
    'c0q0e1b2b4',
    'e0q0e1',
    'w0e0q0e1e2',
    'b0b1b2',
    'c0w0e0q0e2',
    'f0f1',
    's0s1s2s3',
    'w0p0p1',
  ],
  mixers: 3,
  parameters: {
    startWeight: 0.0076,
    weightSlowness: 1700,
    biasSlowness: 57,
    stretchPole: 0.3,
    memory: 0.95,
    surprise: 1.5,
    countStep: 1.07,
    closeEnough: 0.00003,
  },
};
export const FULL_MODELS = [DEFAULT_MODEL];
export const LIGHT_MODELS: ModelSettings[] = [];
