// Jumping, for the games that import it. Letting go early cuts the jump short. A press counts for a moment after the
// walker has left a ledge, and for a moment before it lands.

import { DEV } from '../dev.ts';
import { vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import type { Walker } from './walker-state.ts';

export interface JumpState {
  /** @internal Ticks since the walker stood on something. Infinite while a jump can still be cut short. */
  airTicks?: number;
  /** @internal Ticks since the button went down. Infinite once that press is spent. */
  pressTicks?: number;
  /** @internal */
  wasHeld?: boolean;
}

const GRACE_TICKS = 7;

/** Call each tick before `stepWalker`. The default take-off speed clears 1.3 m. True on the tick of take-off. */
export const jumpWalker = (walker: Walker & JumpState, held: boolean, speed = 8.4): boolean => {
  if (DEV) checkFinite('jumpWalker', { speed });
  const { velocity, airTicks = GRACE_TICKS, pressTicks = GRACE_TICKS } = walker;
  walker.airTicks = walker.grounded ? 0 : airTicks + 1;
  walker.pressTicks = held && !walker.wasHeld ? 0 : pressTicks + 1;
  walker.wasHeld = held;
  const jumps = walker.pressTicks < GRACE_TICKS && walker.airTicks < GRACE_TICKS && velocity.y <= 0;
  if (jumps) {
    walker.velocity = vec(velocity.x, speed, velocity.z);
    walker.pressTicks = walker.airTicks = Infinity;
  } else if (!held && walker.airTicks === Infinity) {
    if (velocity.y > 0) walker.velocity = vec(velocity.x, velocity.y / 2, velocity.z);
    walker.airTicks = GRACE_TICKS;
  }
  return jumps;
};
