// The settings of the compiler that a seed's program is tried with.

import { KNOBS, type Knobs } from '../../../tools/compile/knobs.ts';
import { otherKnobs, packedKnobs } from '../run.fixture.ts';
import { createDice } from './dice.ts';

export const knobsFor = (seed: number): Knobs => {
  const dice = createDice(~seed);
  const random = Object.fromEntries(Object.entries(KNOBS).map(([name, knob]) => [name, dice.below(knob.choices)]));
  const settings: Knobs[] = [otherKnobs, packedKnobs, {}, random];
  return settings[seed % settings.length];
};
