// Jumping, for the games that import it. Letting go early cuts the jump short. A press counts for a moment after the
// walker has left a ledge, and for a moment before it lands.

import { DEV } from '../dev.ts';
import { vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import type { Walker } from './walker-state.ts';

export interface JumpState {
  /** @internal Ticks left in which it may take off. Below 0 while a jump can still be cut short. */
  groundTicks?: number;
  /** @internal Ticks left in which the last press counts. Below 0 once that press is spent. */
  pressTicks?: number;
  /** @internal */
  wasHeld?: boolean;
}

const GRACE_TICKS = 7;

/** Call each tick before `stepWalker`. The default take-off speed clears 1.3 m. True on the tick of take-off. */
export const jumpWalker = (walker: Walker & JumpState, held: boolean, speed = 8.4): boolean => {
  if (DEV) checkFinite('jumpWalker', { speed });
  const { velocity } = walker;
  walker.groundTicks = walker.grounded ? GRACE_TICKS : walker.groundTicks && walker.groundTicks - 1;
  walker.pressTicks = held && !walker.wasHeld ? GRACE_TICKS : walker.pressTicks && walker.pressTicks - 1;
  walker.wasHeld = held;
  const jumps = walker.pressTicks! > 0 && walker.groundTicks! > 0 && velocity.y <= 0;
  if (jumps) {
    walker.velocity = vec(velocity.x, speed, velocity.z);
    walker.pressTicks = walker.groundTicks = -1;
  } else if (!held && walker.groundTicks! < 0) {
    if (velocity.y > 0) walker.velocity = vec(velocity.x, velocity.y / 2, velocity.z);
    walker.groundTicks = 0;
  }
  return jumps;
};
