// Walking in a headset. A walker is the player's body, and the rig is put wherever keeps the head above it.
// So a step in the room collides as a push of the stick does, and a turn is about the head.

import { DEV } from '../dev.ts';
import { TAU, TICK } from '../math/scalar.ts';
import { type Hand, headingOf, type TrackedPose } from '../math/tracking.ts';
import { add, length, rotateY, scale, subtract, type Vec, ZERO } from '../math/vec.ts';
import { checkFinite, checkUpright } from '../physics/checks.ts';
import type { World } from '../physics/world.ts';
import { flatten } from './settle.ts';
import { stepWalker } from './walker.ts';
import type { Walker } from './walker-state.ts';

/** The patch of floor that the player stands on. Give it to `setScene` as the camera. */
export interface Rig {
  /** Only read it. To move the player, set the walker's. */
  position: Vec;
  yaw: number;
  /** @internal The point under the head on the last tick, in the rig's space. */
  spot?: Vec;
  /** @internal Which way the right stick is held: -1, 0 or 1. */
  push?: number;
}

/** A head that moves further in a tick has not walked: tracking began, or the player recentred the room. */
const LONGEST_STEP = 0.5;
/** The stick turns once it is past the first, and not again until it has been back inside the second. */
const TURN_PUSH = 0.6;
const REST_PUSH = 0.3;

/**
 * One tick, in place of `stepWalker`. `input.move` walks along the head's heading at `speed`, and a flick of the right stick
 * turns by `snapAngle`. Keep the rig that it returns: after a turn or a teleport that is a new one, so no frame shows the way there.
 */
export const stepRig = (
  rig: Rig,
  walker: Walker,
  world: World,
  { move, head, hands }: { move: Vec; head?: TrackedPose; hands?: Hand[] },
  speed = 2,
  snapAngle = TAU / 12,
): Rig => {
  if (DEV) {
    checkFinite('stepRig', { yaw: rig.yaw, speed, snapAngle });
    checkUpright('stepRig', rig);
  }
  const stick = hands?.find(({ side }) => side === 'right')?.stick.x ?? 0;
  const push = Math.abs(stick) > (rig.push ? REST_PUSH : TURN_PUSH) ? Math.sign(stick) : 0;
  const turn = push === rig.push ? 0 : push * snapAngle;
  if (turn || walker.position !== walker.reached) rig = { ...rig, yaw: rig.yaw - turn };

  const spot = head ? flatten(head.position) : ZERO;
  const step = subtract(spot, rig.spot ?? spot);
  const steered = scale(rotateY(move, head ? headingOf(head) : 0), speed);
  stepWalker(walker, world, rotateY(add(steered, step, length(step) < LONGEST_STEP ? 1 / TICK : 0), rig.yaw));
  rig.position = subtract(walker.position, rotateY(spot, rig.yaw));
  rig.spot = spot;
  rig.push = push;
  return rig;
};
