// A rigid body can be a character. It then needs no walker: it collides with everything, is thrown by blasts, and
// tumbles as soon as it is no longer driven. It climbs no steps, unless it is a ball and rolls up them.

import { DEV } from '../dev.ts';
import { mixRotation, rotationOf } from '../math/rotation.ts';
import { add, subtract, type Vec, vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import type { Rigid } from '../physics/rigid/state.ts';
import { flatten } from './settle.ts';

/**
 * Call before `stepRigids`. Brings the body's level velocity `rate` of the way to the wish, and stands it up to face `yaw`.
 * Give the body a friction of 0 while it is driven.
 */
export const driveRigid = (rigid: Rigid, wishVelocity: Vec, yaw: number, rate = 0.15): void => {
  if (DEV) checkFinite('driveRigid', { wishVelocity, yaw, rate });
  rigid.velocity = add(rigid.velocity, flatten(subtract(wishVelocity, rigid.velocity)), rate);
  rigid.orientation = mixRotation(rigid.orientation, rotationOf({ yaw }), rate);
  rigid.spin = vec(0, 0, 0);
};
