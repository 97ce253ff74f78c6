// What a ray or a moving sphere meets first.

import { add, cross, dot, scale, subtract, type Vec } from '../math/vec.ts';
import { capsuleContacts } from './contacts.ts';
import { type Collider, eachTriangleNear, type World } from './world.ts';

export interface Hit {
  distance: number;
  point: Vec;
  normal: Vec;
  face: Vec;
  collider: Collider;
}

export const raycast = (world: World, origin: Vec, direction: Vec, maxDistance: number): Hit | undefined => {
  let hit: Hit | undefined;
  eachTriangleNear(world, origin, scale(direction, Math.min(maxDistance, 1e9)), 1e-6, (corners, face, collider) => {
    const distance = dot(subtract(corners[0], origin), face) / dot(direction, face);
    const point = add(origin, direction, distance);
    if (
      distance >= 0 &&
      distance <= (hit?.distance ?? maxDistance) &&
      corners.every(
        (corner, index) =>
          dot(cross(subtract(corners[(index + 1) % 3], corner), subtract(point, corner)), face) > -1e-9,
      )
    )
      hit = { distance, point, normal: scale(face, -Math.sign(dot(direction, face))), face, collider };
  });
  return hit;
};

export const sphereCast = (
  world: World,
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  radius: number,
): Hit | undefined => {
  let hit: Hit | undefined;
  let distance = 0;
  for (let stride = maxDistance; stride > 1e-4; stride /= 2) {
    const [contact] = capsuleContacts(
      world,
      add(origin, direction, distance),
      add(origin, direction, distance + stride),
      radius,
    );
    if (contact) hit = { ...contact, distance };
    else if (hit) distance += stride;
    else break;
  }
  return hit && { ...hit, distance };
};

export type Cast = (
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  radius: number,
) => { distance: number } | undefined;

export const worldCast =
  (world: World): Cast =>
  (origin, direction, maxDistance, radius) =>
    sphereCast(world, origin, direction, maxDistance, radius);
