// A walker is an upright capsule that goes where it is asked, as far as it fits. Each stride goes across, then down to
// the ground if it had some and there is more within a step, and otherwise falls or rises.
// Jumping, acceleration and platforms are separate functions, so only the games that call them pay.

import { check, DEV } from '../dev.ts';
import { TICK } from '../math/scalar.ts';
import { add, length, scale, subtract, UP, type Vec, vec } from '../math/vec.ts';
import { checkFinite, checkNotInWorld, checkSpeed } from '../physics/checks.ts';
import { TOLERANCE } from '../physics/contacts.ts';
import type { World } from '../physics/world.ts';
import { flatten, outOfWall, type Rest, settle } from './settle.ts';
import type { Walker, WalkerOptions } from './walker-state.ts';

/** Ground below is felt for in strides this long, so that the capsule does not slide off an edge on the way. */
const SNAP_STRIDE = 0.04;
const TOP_FALL_SPEED = 50;

const checkWalker = (caller: string, { position, velocity, radius, height, step, slope, gravity }: Walker): void => {
  if (!Number.isFinite(length(position) + length(velocity) + radius + height + step + slope + gravity))
    checkFinite(caller, { position, velocity, radius, height, step, slope, gravity });
  check(radius > 0 && height >= radius * 2, 'A walker needs a radius above zero, and a height of at least twice that.');
  check(step >= 0, "A walker's step is negative. Give a height of zero or more.");
  check(slope >= 0 && slope < Math.PI / 2, "A walker's slope is in radians, and less than a right angle.");
};

/** A walker at rest, with its feet at `feet`. */
export const createWalker = (
  feet: Vec,
  { radius = 0.4, height = 1.8, step = 0.35, slope = Math.PI / 4, gravity = 25 }: WalkerOptions = {},
): Walker => {
  const walker = { position: feet, velocity: vec(0, 0, 0), grounded: false, radius, height, step, slope, gravity };
  if (DEV) checkWalker('createWalker', walker);
  return walker;
};

/** One tick, gravity included. `wishVelocity` is in metres a second, applies at once, and its `y` is ignored. */
export const stepWalker = (walker: Walker, world: World, wishVelocity: Vec): void => {
  if (DEV) {
    checkWalker('stepWalker', walker);
    checkFinite('stepWalker', { wishVelocity });
    checkNotInWorld('stepWalker', walker, world);
    checkSpeed('stepWalker', add(wishVelocity, UP, walker.velocity.y), walker.radius);
  }
  let { position, ground } = walker;
  let rest: Rest | undefined;
  if (position !== walker.reached || walker.stuck) {
    if (position !== walker.reached) position = outOfWall(walker, world);
    rest = settle(walker, world, position, NaN, true);
    ground = rest?.ground;
    position = rest?.position ?? position;
  }
  const start = position;
  let rise = Math.max(walker.velocity.y - walker.gravity * TICK, -TOP_FALL_SPEED);
  // Half a radius per substep keeps the core on the near side of a paper-thin wall.
  const substeps = Math.ceil((length(vec(wishVelocity.x, rise, wishVelocity.z)) * TICK) / (walker.radius / 2)) || 1;
  const time = TICK / substeps;
  for (let substep = 0; substep < substeps; substep++) {
    // In the air there is no floor to measure a step from, and NaN fails every comparison.
    const floor = ground && rise <= 0 ? ground.point.y : NaN;
    const tryAt = (wanted: Vec): Rest | undefined => settle(walker, world, wanted, floor + walker.step + TOLERANCE);
    rest = tryAt(add(position, flatten(wishVelocity), time));
    if (rest && (rest.ground || rest.position.y < position.y + TOLERANCE)) position = rest.position;
    for (let drop = 0; !rest?.ground && position.y - drop > floor - walker.step - SNAP_STRIDE; ) {
      drop += SNAP_STRIDE;
      rest = tryAt(add(position, UP, -drop));
    }
    if (rise > 0 || !rest?.ground) rest = tryAt(add(position, UP, rise * time));
    rise = rest && !rest.ground ? (rest.position.y - position.y) / time : 0;
    ground = rest?.ground;
    position = rest?.position ?? position;
  }
  walker.position = walker.reached = position;
  walker.stuck = !rest;
  walker.ground = ground;
  // Wedged between three cliffs there is no ground, but a walker that has stopped falling must be able to jump out.
  walker.grounded = !!ground || Math.hypot(rise, walker.velocity.y) < 0.01;
  walker.velocity = add(scale(flatten(subtract(position, start)), 1 / TICK), UP, rise);
};

/**
 * Gives the walker momentum: `stepWalker(walker, world, accelerate(walker, wish))`. Its velocity then moves toward the
 * wish at these many metres a second squared, and whatever the game puts in `velocity` is a push that wears off.
 */
export const accelerate = (walker: Walker, wishVelocity: Vec, onGround = 50, inAir = 20): Vec => {
  if (DEV) checkFinite('accelerate', { wishVelocity, onGround, inAir });
  const change = flatten(subtract(wishVelocity, walker.velocity));
  const most = (walker.grounded ? onGround : inAir) * TICK;
  return add(walker.velocity, change, length(change) > most ? most / length(change) : 1);
};
