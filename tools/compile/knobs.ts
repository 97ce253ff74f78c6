// Knobs are choices that change a script's bytes but never its behaviour, and `tune` searches them. Each is a whole
// number, as the tuning file stores it. Each initial value is the one that gave the smallest zips of the starter and a
// full-size game: the packer likes longer code if it is more regular.

type Switch = 0 | 1;
/** An index into `ALPHABETS`. */
type Alphabet = 0 | 1 | 2 | 3;

/** Read by the whole-program passes. */
export interface PassKnobs {
  /** A function that is called where it stands becomes plain statements. */
  dissolveCalls: Switch;
  /** An object of which there is only one becomes a variable for each property. */
  singletons: Switch;
  /** Above 0, a variable's expression goes where the variable is used. Higher allows more repeated reads. */
  substitute: 0 | 1 | 2 | 3 | 4;
  /** Functions and methods become arrow functions. */
  arrows: Switch;
  /** Properties that never meet on one object share a name. */
  shareProperties: Switch;
  propertyAlphabet: Alphabet;
}

/** Read after the passes, and so quicker to try. */
export interface SpellingKnobs {
  /** The letters of variables. */
  alphabet: Alphabet;
  /** Which scheme in `passes/names.ts` names the variables at the top level. */
  topNames: 0 | 1 | 2 | 3 | 4 | 5;
  /** Inner scopes choose their names before outer ones. */
  innerFirst: Switch;
  /** Strings are written as templates. */
  backticks: Switch;
  /** An arrow function's one parameter keeps its brackets. */
  brackets: Switch;
  /** The body of every `if` and loop has braces. */
  braces: Switch;
  /** A statement that ends in a brace gets a semicolon too. */
  semicolons: Switch;
  /** 1000 is written out, where `1e3` is shorter. */
  thousands: Switch;
  /** Declarations in a row share one keyword. */
  joinVars: Switch;
  /** Statements in a row are joined by commas. */
  sequences: Switch;
  /** An `if` becomes `&&` or `?:`. */
  conditionals: Switch;
  /** An early `return` becomes a condition on what follows. */
  ifReturn: Switch;
  /** A `while` loop is written with `for`. */
  loops: Switch;
  /** A constant stands on the left of an operator whose sides may change places. */
  constantsFirst: Switch;
  /** Shaders are named and declared as packed JavaScript is, and not as briefly as they can be. */
  packedShaders: Switch;
}

export type Knobs = PassKnobs & SpellingKnobs;
export type KnobName = keyof Knobs;

/** As a tuning file holds them: any may be missing, unknown or out of range. */
export type SavedKnobs = Partial<Record<KnobName, number>>;

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
/** By how often each letter comes in the keywords and browser names that stay. */
const COMMON = 'etrnaiosclufdhmpgvxybwkzjq';
/** The first ten are neighbours in the packer's alphabet, so it learns sooner that one of them starts a top-level name. */
const NEIGHBOURS = 'oeiaftbsjqwxzyrnuvmdlcgkhp';

export const ALPHABETS = [UPPER + LOWER, LOWER + UPPER, COMMON + UPPER, UPPER + NEIGHBOURS].map(
  letters => `${letters}_$`,
);

/** About 5 KB of script. Below that, the packer's decoder costs more than it saves. */
export const FEWEST_PACKED_NODES = 2500;

/** `plain` replaces `initial` in a program so small that it will be deflated, not packed. */
type Table<Values> = { [Name in keyof Values]: { choices: number; initial: Values[Name]; plain?: Values[Name] } };

const PASS_TABLE: Table<PassKnobs> = {
  dissolveCalls: { choices: 2, initial: 1 },
  singletons: { choices: 2, initial: 1 },
  substitute: { choices: 5, initial: 4 },
  arrows: { choices: 2, initial: 1 },
  shareProperties: { choices: 2, initial: 1 },
  propertyAlphabet: { choices: 4, initial: 0, plain: 2 },
};

export const KNOBS: Table<Knobs> = {
  ...PASS_TABLE,
  alphabet: { choices: 4, initial: 3, plain: 2 },
  topNames: { choices: 6, initial: 4, plain: 0 },
  innerFirst: { choices: 2, initial: 0 },
  backticks: { choices: 2, initial: 1 },
  brackets: { choices: 2, initial: 1, plain: 0 },
  braces: { choices: 2, initial: 1, plain: 0 },
  semicolons: { choices: 2, initial: 1, plain: 0 },
  thousands: { choices: 2, initial: 1, plain: 0 },
  joinVars: { choices: 2, initial: 0, plain: 1 },
  sequences: { choices: 2, initial: 0, plain: 1 },
  conditionals: { choices: 2, initial: 0, plain: 1 },
  ifReturn: { choices: 2, initial: 1 },
  loops: { choices: 2, initial: 1 },
  constantsFirst: { choices: 2, initial: 0 },
  packedShaders: { choices: 2, initial: 1, plain: 0 },
};

export const KNOB_NAMES = Object.keys(KNOBS) as KnobName[];
export const PASS_KNOBS = Object.keys(PASS_TABLE) as (keyof PassKnobs)[];

/**
 * Fills in the defaults, also for a value that a damaged or older tuning file puts out of range. For a small program
 * `initial` and `plain` change places, so that `defaultKnobs` always gives what an untuned build does.
 */
export const resolveKnobs = (given: SavedKnobs = {}, isSmall = false): Knobs => {
  const resolve = (name: KnobName): number => {
    const { choices, initial, plain = initial } = KNOBS[name];
    const wanted = given[name] ?? initial;
    const value = Number.isInteger(wanted) && wanted >= 0 && wanted < choices ? wanted : initial;
    if (!isSmall) return value;
    return value === initial ? plain : value === plain ? initial : value;
  };
  return Object.fromEntries(KNOB_NAMES.map(name => [name, resolve(name)])) as Record<KnobName, number> as Knobs;
};

export const defaultKnobs: Knobs = resolveKnobs();
