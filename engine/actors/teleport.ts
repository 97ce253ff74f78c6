// Teleporting throws an arc from the hand, and puts a walker where it lands if the walker could stand there.

import { DEV } from '../dev.ts';
import type { Pose } from '../math/pose.ts';
import { rotate, rotationOf } from '../math/rotation.ts';
import { add, DOWN, distance, normalize, scale, subtract, UP, type Vec, vec } from '../math/vec.ts';
import { type Hit, raycast } from '../physics/casts.ts';
import { checkFinite, checkNotInWorld } from '../physics/checks.ts';
import type { World } from '../physics/world.ts';
import { settle } from './settle.ts';
import type { Walker } from './walker-state.ts';

/** Where a hand aims. Start with `{ arc: [] }`. */
export interface Teleport {
  /** Points from the hand to where the arc ends, to draw. None while the player is not aiming. */
  arc: Vec[];
  /** Where the feet would go, for a marker. None if the walker cannot stand where the arc ends. */
  target?: Vec;
}

const MOST_POINTS = 60;
/** The first stretch of the arc is its range over this. */
const STRETCHES = 20;

const castBetween = (world: World, from: Vec, to: Vec): Hit | undefined =>
  distance(from, to) ? raycast(world, from, normalize(subtract(to, from)), distance(from, to)) : undefined;

/**
 * One tick, before the walker's own. While `isAiming` it aims along the `pointer`'s -Z. On the tick after, it moves the walker
 * to the target, and returns true. With no `pointer`, as when a controller is lost, it cancels.
 * `range` is how far the arc can go before it is back at the hand's height.
 */
export const stepTeleport = (
  teleport: Teleport,
  walker: Walker,
  world: World,
  pointer: Pose | undefined,
  isAiming: boolean | undefined,
  range = 8,
): boolean => {
  const { target } = teleport;
  teleport.arc = [];
  teleport.target = undefined;
  if (!pointer) return false;
  if (isAiming) {
    if (DEV) {
      checkFinite('stepTeleport', { pointer: pointer.position, range });
      checkNotInWorld('stepTeleport', walker, world);
    }
    let point = pointer.position;
    let stretch = scale(rotate(vec(0, 0, -1), rotationOf(pointer)), range / STRETCHES);
    // A hand that is put through a wall must not aim from its far side.
    if (castBetween(world, add(walker.position, UP, walker.height - walker.radius), point)) return false;
    let hit: Hit | undefined;
    while (!hit && teleport.arc.push(point) < MOST_POINTS) {
      hit = castBetween(world, point, add(point, stretch));
      point = add(point, stretch);
      stretch = add(stretch, DOWN, range / STRETCHES ** 2);
    }
    if (hit && hit.normal.y > Math.cos(walker.slope)) {
      const feet = settle(walker, world, hit.point, NaN)?.position;
      // Where there is no headroom, making room may lift it onto what is above.
      if (feet && feet.y < hit.point.y + walker.radius) teleport.target = feet;
    }
  } else if (target) {
    walker.position = target;
    walker.velocity = vec(0, 0, 0);
  }
  return !isAiming && !!target;
};
