// A walker is an upright capsule.

import { TICK } from '../math/scalar.ts';
import { add, length, scale, subtract, UP, type Vec, vec } from '../math/vec.ts';
import type { Contact } from '../physics/contacts.ts';
import type { World } from '../physics/world.ts';
import { flatten, type Rest, settle, TOLERANCE } from './settle.ts';

export interface WalkerOptions {
  radius?: number;
  height?: number;
  step?: number;
  slope?: number;
  gravity?: number;
}

export interface Walker extends Required<WalkerOptions> {
  position: Vec;
  velocity: Vec;
  grounded: boolean;
  ground?: Contact;
  yaw?: number;
}

const SNAP_STRIDE = 0.04;
const TOP_FALL_SPEED = 50;

export const createWalker = (
  feet: Vec,
  { radius = 0.4, height = 1.8, step = 0.35, slope = Math.PI / 4, gravity = 25 }: WalkerOptions = {},
): Walker => ({ position: feet, velocity: vec(0, 0, 0), grounded: false, radius, height, step, slope, gravity });

export const stepWalker = (walker: Walker, world: World, wishVelocity: Vec): void => {
  const start = walker.position;
  let rise = Math.max(walker.velocity.y - walker.gravity * TICK, -TOP_FALL_SPEED);
  const substeps = Math.ceil((length(vec(wishVelocity.x, rise, wishVelocity.z)) * TICK) / (walker.radius / 2)) || 1;
  const time = TICK / substeps;
  for (let substep = 0; substep < substeps; substep++) {
    const floor = walker.ground && rise <= 0 ? walker.ground.point.y : NaN;
    const tryAt = (position: Vec): Rest | undefined => settle(walker, world, position, floor + walker.step + TOLERANCE);
    const across = tryAt(add(walker.position, flatten(wishVelocity), time));
    if (across && (across.ground || across.position.y < walker.position.y + TOLERANCE))
      walker.position = across.position;
    let rest: Rest | undefined;
    for (let drop = 0; !rest?.ground && walker.position.y - drop > floor - walker.step - SNAP_STRIDE; )
      rest = tryAt(add(walker.position, UP, -(drop += SNAP_STRIDE)));
    if (!rest?.ground) rest = tryAt(add(walker.position, UP, rise * time)) ?? { position: walker.position };
    walker.ground = rest.ground;
    rise = rest.ground ? 0 : (rest.position.y - walker.position.y) / time;
    walker.position = rest.position;
  }
  walker.grounded = !!walker.ground;
  walker.velocity = add(scale(flatten(subtract(walker.position, start)), 1 / TICK), UP, rise);
};
