// Where a capsule overlaps the world. A sphere is a capsule whose ends meet.

import { clamp } from '../math/scalar.ts';
import { add, cross, dot, length, normalize, subtract, type Vec } from '../math/vec.ts';
import { type Collider, eachTriangleNear, type World } from './world.ts';

export interface Contact {
  point: Vec;
  normal: Vec;
  face: Vec;
  depth: number;
  collider: Collider;
}

const nearestOn = (start: Vec, span: Vec, target: Vec, normal: Vec): Vec =>
  add(start, span, clamp(dot(subtract(target, start), normal) / dot(span, normal) || 0, 0, 1));

export const capsuleContacts = (world: World, start: Vec, end: Vec, radius: number): Contact[] => {
  const contacts: Contact[] = [];
  const span = subtract(end, start);
  eachTriangleNear(world, start, span, radius, (corners, face, collider) => {
    let core = nearestOn(start, span, corners[0], face);
    const height = dot(subtract(core, corners[0]), face);
    if (Math.abs(height) >= radius) return;
    let point = add(core, face, -height);
    let gap = Math.abs(height);
    if (
      corners.some(
        (corner, index) => dot(cross(subtract(corners[(index + 1) % 3], corner), subtract(core, corner)), face) < 0,
      )
    ) {
      gap = radius;
      corners.forEach((corner, index) => {
        const edge = subtract(corners[(index + 1) % 3], corner);
        const onCore = nearestOn(start, span, nearestOn(corner, edge, start, cross(cross(edge, span), span)), span);
        const onEdge = nearestOn(corner, edge, onCore, edge);
        const apart = length(subtract(onCore, onEdge));
        if (apart < gap) {
          gap = apart;
          core = onCore;
          point = onEdge;
        }
      });
    }
    if (gap < radius)
      contacts.push({
        point,
        normal: normalize(add(subtract(core, point), face, 1e-9)),
        face,
        depth: radius - gap,
        collider,
      });
  });
  return contacts;
};
