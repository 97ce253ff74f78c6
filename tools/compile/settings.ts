// The table of knobs. A knob is a whole number from 0 to `choices - 1`. Each initial value is the one that gave the
// smallest zips of the starter and a full-size game: the packer likes longer code if it is more regular.

export type Knobs = Record<string, number>;

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
/** By how often each letter comes in the keywords and browser names that stay. */
const COMMON = 'etrnaiosclufdhmpgvxybwkzjq';

export const ALPHABETS = [UPPER + LOWER, LOWER + UPPER, COMMON + UPPER, UPPER + COMMON].map(letters => `${letters}_$`);

/** `plain` replaces `initial` in a program so small that it will be deflated, not packed. */
export const KNOBS: Record<string, { choices: number; initial: number; plain?: number }> = {
  dissolveCalls: { choices: 2, initial: 1 },
  singletons: { choices: 2, initial: 1 },
  substitute: { choices: 4, initial: 2 },
  arrows: { choices: 2, initial: 1 },
  shareProperties: { choices: 2, initial: 1 },
  propertyAlphabet: { choices: 4, initial: 0 },
  alphabet: { choices: 4, initial: 3, plain: 2 },
  topNames: { choices: 6, initial: 4, plain: 1 },
  innerFirst: { choices: 2, initial: 1 },
  backticks: { choices: 2, initial: 1 },
  brackets: { choices: 2, initial: 1, plain: 0 },
  braces: { choices: 2, initial: 1, plain: 0 },
  joinVars: { choices: 2, initial: 0, plain: 1 },
  sequences: { choices: 2, initial: 0, plain: 1 },
  conditionals: { choices: 2, initial: 0, plain: 1 },
  ifReturn: { choices: 2, initial: 1 },
  loops: { choices: 2, initial: 1 },
  constantsFirst: { choices: 2, initial: 0 },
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

/**
 * Fills in the defaults, also for a value that a damaged or older tuning file puts out of range. For a small program
 * `initial` and `plain` change places, so that `defaultKnobs` always gives what an untuned build does.
 */
export const resolveKnobs = (given: Knobs = {}, isSmall = false): Knobs =>
  Object.fromEntries(
    Object.entries(KNOBS).map(([name, { choices, initial, plain = initial }]) => {
      const value = Number.isInteger(given[name]) && given[name] >= 0 && given[name] < choices ? given[name] : initial;
      if (!isSmall) return [name, value];
      return [name, value === initial ? plain : value === plain ? initial : value];
    }),
  );
