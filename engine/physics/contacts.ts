// Where a capsule overlaps the world: one contact for each triangle, at the exact point nearest the capsule's core.
// The core is the segment between the centres of its two ends. A sphere is a capsule whose ends meet.

import { DEV } from '../dev.ts';
import { clamp } from '../math/scalar.ts';
import { add, cross, distance, dot, normalize, subtract, triangleNormal, type Vec, vec } from '../math/vec.ts';
import { checkFinite } from './checks.ts';
import { eachTriangleNear, type Touch, type World } from './world.ts';

/** Lengths under this many metres do not matter. */
export const TOLERANCE = 1e-4;

/** A direction that nothing in a level is likely to lie along. Its length is just under 1. */
export const SLANT: Vec = /* @__PURE__ */ vec(0.8, 0.1, 0.59);

/** How many times a mover is pushed out of its deepest contact before it is judged not to fit. */
export const MAX_PUSHES = 16;

/** An overlap with one triangle. */
export interface Contact extends Touch {
  /** How far the shape must move along `normal` to only touch. At most its radius. */
  depth: number;
}

/** The point of a segment that is nearest to the plane through `target` that faces `normal`. */
export const nearestOn = (start: Vec, span: Vec, target: Vec, normal: Vec): Vec =>
  add(start, span, clamp(dot(subtract(target, start), normal) / dot(span, normal) || 0, 0, 1));

/** Whether `point` is straight over or under the triangle. The slack keeps rays from slipping through a seam. */
export const isOver = (corners: Vec[], face: Vec, point: Vec): boolean =>
  corners.every((corner, index) => dot(triangleNormal(corner, corners[(index + 1) % 3], point), face) > -1e-10);

/** `start` and `end` are the centres of the capsule's round ends. In no particular order. */
export const capsuleContacts = (world: World, start: Vec, end: Vec, radius: number): Contact[] => {
  if (DEV && !Number.isFinite(distance(start, end) + radius)) checkFinite('capsuleContacts', { start, end, radius });
  const contacts: Contact[] = [];
  const span = subtract(end, start);
  eachTriangleNear(world, start, span, 1, radius, (corners, face, collider) => {
    let contact: Contact | undefined;
    const consider = (onCore: Vec, point: Vec): void => {
      const depth = radius - distance(onCore, point);
      // A core that passes through the triangle has no side, so the tiny nudge sends it out of the front.
      if (depth > (contact?.depth ?? 0))
        contact = {
          point,
          normal: normalize(add(subtract(onCore, point), face, 1e-10)),
          face,
          collider,
          surface: collider.surface,
          depth,
        };
    };

    const lowest = nearestOn(start, span, corners[0], face);
    const height = dot(subtract(lowest, corners[0]), face);
    if (Math.abs(height) < radius) {
      if (isOver(corners, face, lowest)) consider(lowest, add(lowest, face, -height));
      else
        corners.forEach((corner, index) => {
          // Find where the edge passes the core's line, then step to the core and back, in case either ends first.
          const edge = subtract(corners[(index + 1) % 3], corner);
          const onCore = nearestOn(start, span, nearestOn(corner, edge, start, cross(cross(edge, span), span)), span);
          consider(onCore, nearestOn(corner, edge, onCore, edge));
        });
    }
    if (contact) contacts.push(contact);
    return 1;
  });
  return contacts;
};

/** Leaves out what the capsule only touches. */
export const deepestContact = (world: World, start: Vec, end: Vec, radius: number): Contact | undefined =>
  capsuleContacts(world, start, end, radius)
    .sort((a, b) => b.depth - a.depth)
    .find(({ depth }) => depth > TOLERANCE);

/** One contact for each triangle that a ball overlaps, in no particular order. */
export const sphereContacts = (world: World, center: Vec, radius: number): Contact[] => {
  if (DEV) checkFinite('sphereContacts', { center, radius });
  return capsuleContacts(world, center, center, radius);
};
