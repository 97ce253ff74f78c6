// What a ray or a moving sphere meets first. Both hit either side of a triangle.

import { check, DEV } from '../dev.ts';
import { add, DOWN, dot, scale, subtract, type Vec } from '../math/vec.ts';
import { checkCast, checkFinite } from './checks.ts';
import { type Contact, capsuleContacts, isOver, TOLERANCE } from './contacts.ts';
import { eachTriangleNear, type Touch, type World } from './world.ts';

/** Where a cast ended. */
export interface Hit extends Touch {
  /** How far the ray, or the sphere's centre, travelled. */
  distance: number;
}

/** A thick cast against anything: triangles, a grid, a volume. `direction` has unit length. */
export type Cast = (
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  radius: number,
) => { distance: number } | undefined;

/** The first triangle along a ray. `direction` has unit length. */
export const raycast = (world: World, origin: Vec, direction: Vec, maxDistance: number): Hit | undefined => {
  if (DEV) checkCast('raycast', origin, direction, maxDistance);
  let hit: Hit | undefined;
  eachTriangleNear(world, origin, direction, maxDistance, TOLERANCE, (corners, face, collider) => {
    const approach = dot(direction, face);
    const distance = dot(subtract(corners[0], origin), face) / approach;
    const point = add(origin, direction, distance);
    if (approach && distance >= 0 && distance <= maxDistance && isOver(corners, face, point)) {
      hit = { point, normal: scale(face, approach < 0 ? 1 : -1), face, collider, surface: collider.surface, distance };
      maxDistance = distance;
    }
    return maxDistance;
  });
  return hit;
};

/** The highest surface under `point`, no more than `maxDrop` below it. */
export const floorBelow = (world: World, point: Vec, maxDrop = Infinity): Hit | undefined => {
  if (DEV) checkCast('floorBelow', point, DOWN, maxDrop);
  return raycast(world, point, DOWN, maxDrop);
};

/**
 * A sphere's path is a capsule, so this halves its way to the longest capsule that touches nothing. It stops at most
 * 0.1 mm short. A sphere that starts in contact hits at distance 0.
 */
export const sphereCast = (
  world: World,
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  radius: number,
): Hit | undefined => {
  if (DEV) {
    checkCast('sphereCast', origin, direction, maxDistance);
    checkFinite('sphereCast', { maxDistance, radius });
    check(radius > 0, 'sphereCast needs a radius above zero. Use raycast for a thin line.');
  }
  let hit: Hit | undefined;
  let distance = 0;
  for (let stride = maxDistance; ; stride /= 2) {
    const [contact] = capsuleContacts(
      world,
      add(origin, direction, distance),
      add(origin, direction, distance + stride),
      radius,
    );
    if (contact) hit = contact as Contact & Hit;
    else distance += stride;
    if (hit) hit.distance = distance;
    if (!hit || stride <= TOLERANCE) return hit;
  }
};

/** The world's thick cast, for `avoidWalls`. */
export const worldCast =
  (world: World): Cast =>
  (origin, direction, maxDistance, radius) =>
    sphereCast(world, origin, direction, maxDistance, radius);
