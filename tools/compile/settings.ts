// The table of knobs. A knob is a whole number from 0 to `choices - 1`.

export type Knobs = Record<string, number>;

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
/** By how often each letter comes in the keywords and browser names that stay. */
const COMMON = 'etrnaiosclufdhmpgvxybwkzjq';

export const ALPHABETS = [UPPER + LOWER, LOWER + UPPER, COMMON + UPPER, UPPER + COMMON].map(letters => `${letters}_$`);

export const KNOBS: Record<string, { choices: number; initial: number }> = {
  dissolveCalls: { choices: 2, initial: 1 },
  singletons: { choices: 2, initial: 1 },
  arrows: { choices: 2, initial: 1 },
  shareProperties: { choices: 2, initial: 1 },
  propertyAlphabet: { choices: 4, initial: 0 },
  substitute: { choices: 4, initial: 2 },
  naming: { choices: 4, initial: 2 },
  localLetters: { choices: 6, initial: 3 },
  alphabet: { choices: 4, initial: 0 },
  comparisons: { choices: 2, initial: 0 },
  joinVars: { choices: 2, initial: 1 },
  sequences: { choices: 2, initial: 1 },
  inline: { choices: 4, initial: 3 },
  conditionals: { choices: 2, initial: 1 },
  ifReturn: { choices: 2, initial: 1 },
  loops: { choices: 2, initial: 1 },
  collapseVars: { choices: 2, initial: 1 },
  reduceFuncs: { choices: 2, initial: 1 },
  hoistProps: { choices: 2, initial: 1 },
  constantsFirst: { choices: 2, initial: 1 },
};

/** The knobs that the whole-program passes read. The rest are quicker to try. */
export const PASS_KNOBS = [
  'dissolveCalls',
  'singletons',
  'substitute',
  'arrows',
  'shareProperties',
  'propertyAlphabet',
];

export const defaultKnobs: Knobs = Object.fromEntries(
  Object.entries(KNOBS).map(([name, knob]) => [name, knob.initial]),
);

/** Fills in the defaults, also for a value that a damaged or older tuning file puts out of range. */
export const resolveKnobs = (given: Knobs = {}): Knobs =>
  Object.fromEntries(
    Object.entries(KNOBS).map(([name, { choices, initial }]) => {
      const value = given[name];
      return [name, Number.isInteger(value) && value >= 0 && value < choices ? value : initial];
    }),
  );
