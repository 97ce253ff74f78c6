// A row is one direction in which two hulls push on each other. Contacts, friction, joints and weights are all rows.

import { AGILITY, type Hull, type Row } from './hulls.ts';
import { across, inner, NOTHING, numbers, putVec, type Slot, sum, toLocal, vecAt } from './scratch.ts';

/** How fast the first hull is leaving the second along a row. */
export const speedOf = ({ first, second, shares, rate }: Row): number => {
  let speed = rate;
  for (let at = 0; at < 6; at++)
    speed += numbers[shares + at] * numbers[first + at] - numbers[shares + at + 6] * numbers[second + at];
  return speed;
};

export const push = ({ first, second, shares }: Row, impulse: number): void => {
  if (impulse)
    for (let at = 0; at < 6; at++) {
      numbers[first + at] += numbers[first + at + AGILITY] * numbers[shares + at] * impulse;
      numbers[second + at] -= numbers[second + at + AGILITY] * numbers[shares + at + 6] * impulse;
    }
};

export const setImpulse = (row: Row, impulse: number): void => {
  push(row, impulse - row.impulse);
  row.impulse = impulse;
};

/**
 * Pushes `a` along `direction` at `arm` from its centre, and `b` the other way at `lever` from its own.
 * A row that `twists` turns them about `direction` instead.
 */
export const rowOf = (
  a: Hull,
  b: Hull,
  arm: Slot,
  lever: Slot,
  direction: Slot,
  key: number,
  impulse: number,
  twists?: boolean,
): Row => {
  const force = twists ? NOTHING : direction;
  const torque = twists ? direction : across(arm, direction);
  const otherTorque = twists ? direction : across(lever, direction);
  const shares = toLocal(a.axes, force);
  toLocal(a.axes, torque);
  toLocal(b.axes, force);
  toLocal(b.axes, otherTorque);
  // Not quite zero, for two things that nothing can push.
  let give = 1e-12;
  for (let at = 0; at < 6; at++)
    give +=
      numbers[a.motion + at + AGILITY] * numbers[shares + at] * numbers[shares + at] +
      numbers[b.motion + at + AGILITY] * numbers[shares + at + 6] * numbers[shares + at + 6];
  const rate = b.carry ? -inner(putVec(b.carry(vecAt(sum(b.center, lever, 1)))), direction) : 0;
  return { first: a.motion, second: b.motion, shares, mass: 1 / give, rate, impulse, key };
};
