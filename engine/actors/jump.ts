// Jumping, for the games that import it. Holding the button jumps higher. A press counts for a moment after the
// walker has left a ledge, and for a moment before it lands.

import type { Walker } from './walker.ts';

export interface JumpState {
  /** Ticks since the walker stood on something. Infinite during a jump. */
  airTicks?: number;
  /** Ticks left in which the last press still counts. */
  pressTicks?: number;
  wasHeld?: boolean;
}

const GRACE_TICKS = 7;

/** Call each tick before `stepWalker`. The default take-off speed clears 1.3 m. */
export const jumpWalker = (walker: Walker & JumpState, held: boolean, speed = 8.4): void => {
  walker.airTicks = walker.grounded ? 0 : (walker.airTicks ?? GRACE_TICKS) + 1;
  walker.pressTicks = held && !walker.wasHeld ? GRACE_TICKS : (walker.pressTicks ?? 0) - 1;
  walker.wasHeld = held;
  if (walker.pressTicks > 0 && walker.airTicks < GRACE_TICKS) {
    walker.velocity.y = speed;
    walker.pressTicks = 0;
    walker.airTicks = Infinity;
  } else if (!held && walker.airTicks === Infinity && walker.velocity.y > 0) walker.velocity.y *= 0.8;
};
