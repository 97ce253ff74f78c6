// The table of knobs. A knob is a whole number from 0 to `choices - 1`.

export type Knobs = Record<string, number>;

export const KNOBS: Record<string, { choices: number; initial: number }> = {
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
