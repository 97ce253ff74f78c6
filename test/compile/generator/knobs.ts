// The settings of the compiler that a seed's program is tried with.

import { PRECISIONS } from '../../../tools/compile/flow/world.ts';
import { KNOBS, type Knobs } from '../../../tools/compile/knobs.ts';
import { otherKnobs, packedKnobs } from '../run.fixture.ts';
import { createDice } from './dice.ts';

export const knobsFor = (seed: number): Knobs => {
  const dice = createDice(~seed);
  const random = Object.fromEntries(Object.entries(KNOBS).map(([name, knob]) => [name, dice.below(knob.choices)]));
  const settings: Knobs[] = [otherKnobs, packedKnobs, {}, random];
  return settings[seed % settings.length];
};

/** Every fifth program is analysed as if it were a tangle, far more coarsely than any real one is. */
export const withPrecisionFor = async <Result>(seed: number, work: () => Promise<Result>): Promise<Result> => {
  const [finest] = PRECISIONS;
  if (seed % 5 === 0) PRECISIONS[0] = { ...finest, helperDepth: 0, mostThings: 1 + (seed % 2) };
  return work().finally(() => (PRECISIONS[0] = finest));
};
