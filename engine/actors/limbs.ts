// A leg or an arm of two bones and a hinge. The bones and the line to the target make a triangle, so there is an exact
// answer, with no searching. The joints have no limits, and the limb does not know what it passes through.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { lookAlong, pitchBy, rotate } from '../math/rotation.ts';
import { clamp } from '../math/scalar.ts';
import { add, distance, subtract, type Vec, vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';

const tipOf = (bone: Pose, metres: number): Vec => add(bone.position, rotate(vec(0, 0, -metres), bone.orientation!));

/**
 * Poses two bones to reach from `upper.position` to `target`, with the joint pointing toward `bend`. Gives where the tip
 * ends up: as near to the target as it can get. All are in one space. Model each bone from its origin along -Z.
 */
export const poseLimb = (
  upper: Pose,
  lower: Pose,
  target: Vec,
  bend: Vec,
  upperLength: number,
  lowerLength = upperLength,
): Vec => {
  if (DEV) {
    checkFinite('poseLimb', { position: upper.position, target, bend, upperLength, lowerLength });
    check(upperLength > 0 && lowerLength > 0, 'poseLimb: a bone has no length. Give each a length above zero.');
  }
  const aim = lookAlong(subtract(target, upper.position), bend);
  const span = clamp(distance(target, upper.position), Math.abs(upperLength - lowerLength), upperLength + lowerLength);
  // Where the joint is: this far along the line to the target, and this far out from it.
  const along = (span + (upperLength ** 2 - lowerLength ** 2) / (span || 1)) / 2;
  const out = Math.sqrt(Math.max(upperLength ** 2 - along ** 2, 0));
  upper.orientation = pitchBy(aim, Math.atan2(out, along));
  lower.orientation = pitchBy(aim, -Math.atan2(out, span - along));
  lower.position = tipOf(upper, upperLength);
  return tipOf(lower, lowerLength);
};
