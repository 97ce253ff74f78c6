// Development checks. Call them under `if (DEV)`, so that a bad number is caught at the call that brought it in.

import { check } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { checkTurnAndStretch } from '../math/pose-checks.ts';
import { TICK } from '../math/scalar.ts';
import { length, type Vec } from '../math/vec.ts';
import { MAX_TRIANGLES, type Mesh } from './tree.ts';

/** `values` maps the name of each argument of `caller` to its number or vector. */
export const checkFinite = (caller: string, values: Record<string, number | Vec>): void => {
  for (const name in values) {
    const value = values[name];
    if (typeof value === 'object' ? Number.isFinite(value.x + value.y + value.z) : Number.isFinite(value)) continue;
    const shown = typeof value === 'object' ? `(${value.x}, ${value.y}, ${value.z})` : value;
    check(false, `${caller}: ${name} is ${shown}, not finite. Look for a NaN, a missing value or a division by zero.`);
  }
};

export const checkCast = (caller: string, origin: Vec, direction: Vec, maxDistance: number): void => {
  // Casts are frequent, so nothing is allocated unless something is wrong.
  const size = length(direction);
  if (Number.isFinite(origin.x + origin.y + origin.z) && maxDistance >= 0 && Math.abs(size - 1) < 1e-3) return;
  checkFinite(caller, { origin, direction });
  check(maxDistance >= 0, `${caller}: maxDistance is ${maxDistance}. Give a distance of zero or more.`);
  check(!size, `${caller}: direction has length ${size}. Pass it through normalize().`);
};

export const checkMesh = ({ positions, indices }: Mesh): void => {
  check(positions && indices, 'addCollider takes baked geometry. Call bake(shape) first.');
  check(indices.length % 3 === 0, 'addCollider: the indices do not divide into triangles. Give three for each.');
  check(indices.length <= MAX_TRIANGLES * 3, 'addCollider: over 5,000,000 triangles. Split them between colliders.');
  for (let at = 0; at < indices.length; at++) {
    const first = indices[at] * 3;
    if (!Number.isFinite(positions[first] + positions[first + 1] + positions[first + 2]))
      check(false, `addCollider: vertex ${indices[at]} is missing or not finite. Look for a NaN in the model.`);
  }
};

export const checkPose = (caller: string, pose: Pose): void => {
  const { position, yaw = 0, pitch = 0, roll = 0, scale = 1 } = pose;
  checkFinite(caller, { position, yaw, pitch, roll, scale });
  checkTurnAndStretch(caller, pose);
};

/** For what steers by angles alone. */
export const checkUpright = (caller: string, { orientation }: Pose): void => {
  if (orientation)
    check(false, `${caller} turns a thing by its angles, which its orientation hides. Set that to undefined first.`);
};

export const checkBox = (caller: string, box: Pose & { size: Vec }): void => {
  const { size, scale = 1 } = box;
  checkPose(caller, box);
  checkFinite(caller, { size });
  check(Math.min(size.x, size.y, size.z) >= 0, `${caller}: a size is negative. Give a width, a height and a depth.`);
  check(scale === 1 && !box.axisScale, `${caller}: a box takes no scale. Multiply its size instead.`);
};

/** Each half radius of travel is a query, so a runaway speed would freeze the page. */
export const checkSpeed = (caller: string, velocity: Vec, radius: number): void => {
  if (length(velocity) * TICK > radius * 1000)
    check(false, `${caller}: ${length(velocity)} m/s is over 1,000 radii a tick. Set the position to teleport.`);
};

export const checkNotInWorld = (caller: string, mover: object, world: { body?: object }[]): void => {
  if (world.some(({ body }) => body === mover))
    check(false, `${caller} got a world that holds the mover itself. Leave it out: withBodies(world, things, mover).`);
};
