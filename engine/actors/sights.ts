// A thumb aims less finely than a mouse, so shots and grabs may go to whatever is nearly in the sights.

import { DEV } from '../dev.ts';
import { distance, normalize, subtract, type Vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';

/**
 * The direction from `origin` to the target that lies nearest to `direction`, if one is within `cone` radians of it.
 * Otherwise it is `direction`, which has unit length. It does not ask whether the target is in sight.
 */
export const helpAim = (origin: Vec, direction: Vec, targets: readonly { position: Vec }[], cone = 0.15): Vec => {
  if (DEV) checkFinite('helpAim', { origin, direction, cone });
  let best = direction;
  for (const { position } of targets) {
    const toward = normalize(subtract(position, origin));
    // Between unit vectors, a small distance is the angle.
    if (distance(toward, direction) < cone) {
      cone = distance(toward, direction);
      best = toward;
    }
  }
  return best;
};
