// Walkers, bodies and rigids as colliders. Such a collider has no mesh: it reads its thing when it is asked, and makes up
// the triangles that matter. A box gives its twelve. A ball or a capsule gives one speck of its surface, where the query
// first enters it or passes nearest. That is exact for rays, spheres and capsules, and only rough for `boxOverlaps`.

import { check, DEV } from '../dev.ts';
import { rotate } from '../math/rotation.ts';
import { add, cross, distance, dot, length, normalize, scale, subtract, UP, type Vec, vec, ZERO } from '../math/vec.ts';
import { checkFinite } from './checks.ts';
import { nearestOn, SLANT, TOLERANCE } from './contacts.ts';
import type { Collider, Thing, World } from './world.ts';

/** Half the width of the triangle that stands for a round surface, in metres. */
const SPECK = 1e-3;
/** Gives a direction to a query that lies right on a round thing's core. */
const NUDGE = 1e-9;

/** The segment that a round thing lies within `radius` of. */
export const coreOf = ({ position, radius, height, axis = ZERO }: Thing): [start: Vec, span: Vec] =>
  height ? [add(position, UP, radius), scale(UP, height - radius * 2)] : [subtract(position, axis), scale(axis, 2)];

const colliders = /* @__PURE__ */ new WeakMap<Thing, Collider>();

const createCollider = (body: Thing): Collider => {
  const ownTriangles: Collider['ownTriangles'] = (start, span, reach, thickness, visit) => {
    const { position, radius, height, axis, size, orientation } = body;
    const bound = (height || radius) + (axis ? length(axis) : 0) + (size ? length(size) / 2 : 0) + thickness;
    const passing = Math.min(Math.max(dot(subtract(position, start), span) / dot(span, span) || 0, 0), reach);
    if (distance(add(start, span, passing), position) > bound) return;

    const isRay = thickness <= TOLERANCE;
    const offer = (middle: Vec, across: Vec, along: Vec): void => {
      const face = normalize(cross(across, along));
      // A ray meets only fronts, so it leaves a thing that it starts in.
      if (!isRay || dot(face, span) < 0)
        visit(
          [
            add(add(middle, across), along),
            add(subtract(middle, across), along),
            subtract(subtract(middle, across), along),
          ],
          face,
        );
    };
    if (radius) {
      const [core, coreSpan] = coreOf(body);
      let onCore = position;
      let away = ZERO;
      // The distance to a convex thing falls and then rises, so halve the way to where it ends or stops falling.
      for (
        let travelled = 0, stride = Math.min(reach, passing + bound / length(span)), halvings = length(span) ? 30 : 1;
        halvings--;
      ) {
        stride /= 2;
        const point = add(start, span, travelled + stride);
        if (height || axis) onCore = nearestOn(core, coreSpan, point, coreSpan);
        away = add(subtract(point, onCore), SLANT, NUDGE);
        if (length(away) > radius && dot(away, span) < 0) travelled += stride;
      }
      const normal = normalize(away);
      const across = scale(normalize(cross(normal, SLANT)), SPECK);
      const along = cross(normal, across);
      // Inside, the speck is put just under the query, which is then pushed outward and not held in.
      const point = add(onCore, normal, isRay ? radius : Math.min(radius, length(away) - 1e-6));
      offer(add(point, subtract(across, along), 1 / 3), across, along);
    } else if (size) {
      const halves = [vec(size.x, 0, 0), vec(0, size.y, 0), vec(0, 0, size.z)].map(edge =>
        scale(orientation ? rotate(edge, orientation) : edge, 0.5),
      );
      halves.forEach((half, index) => {
        for (const side of [1, -1])
          for (const flip of [1, -1])
            offer(
              add(position, half, side),
              scale(halves[(index + 1) % 3], side * flip),
              scale(halves[(index + 2) % 3], flip),
            );
      });
    }
  };
  // Nothing reads the mesh or the tree of a collider that has its own triangles.
  return { body, ownTriangles } as Collider;
};

/**
 * A new world in which every query also meets `things`, wherever they are at the time. A hit's `collider.body` is the
 * thing. `except` is left out: give the one who moves, looks or shoots.
 */
export const withBodies = (world: World, things: readonly Thing[], except?: Thing): World => [
  ...world,
  ...things
    .filter(thing => thing !== except)
    .map(thing => {
      if (DEV) {
        const { position, radius, size } = thing;
        if (!Number.isFinite(length(position) + radius)) checkFinite('withBodies', { position, radius });
        check(radius > 0 || !!size, 'withBodies got a thing with no extent. Give it a radius above zero, or a size.');
      }
      if (!colliders.has(thing)) colliders.set(thing, createCollider(thing));
      const collider = colliders.get(thing)!;
      collider.surface = thing.surface;
      collider.category = thing.category;
      return collider;
    }),
];
