// Collision, sight and the camera's cast are one question: how far can a circle go before it touches a wall?
// A wall lies wholly behind the tangent at its nearest point, so the circle can safely advance to the first such tangent.
// Doing that again closes in on the exact contact, from outside. Seen from here, walls have no top.

import { check, DEV } from '../dev.ts';
import { clamp } from '../math/scalar.ts';
import { add, distance, dot, length, normalize, scale, subtract, type Vec, vec } from '../math/vec.ts';
import type { Grid } from './grid.ts';

/** How far the cast went, and the level direction out of the wall that it met. */
export interface WallHit {
  distance: number;
  normal: Vec;
}

/** A cast ends when it could advance less than this, in metres. */
const TOLERANCE = 1e-5;
/** A mover is set this far off a wall that it meets, so that it slides past the ends of others that lie flush. */
const SKIN = 1e-4;
const LONGEST_CAST = 1e5;

/** The first wall that a ball meets along a unit `direction`. A ball that overlaps a wall may leave it, but go no deeper. */
export const castWalls = (
  { cellSize, wallRadius, cellWalls }: Grid,
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  radius = 0,
): WallHit | undefined => {
  const reach = radius + wallRadius;
  if (DEV) {
    check(
      Number.isFinite(length(origin) + length(direction)),
      'A cast or move on a grid got a NaN or infinite vector.',
    );
    check(maxDistance <= LONGEST_CAST, `A cast on a grid is ${maxDistance} metres long. Give at most ${LONGEST_CAST}.`);
    check(
      radius >= 0 && reach <= cellSize * 0.9,
      `A radius of ${radius} does not suit this grid. Give 0 to ${cellSize * 0.9 - wallRadius}, or use larger cells.`,
    );
  }
  for (let travelled = 0; travelled < maxDistance; ) {
    const { x, z } = add(origin, direction, travelled);
    // Nine cells hold every wall within one cell of the centre, and nothing is known of what lies further.
    let advance = cellSize - reach;
    for (let near = 0; near < 9; near++) {
      const row = cellWalls[Math.round(z / cellSize) + ((near / 3) | 0) - 1];
      for (const { from, to } of row?.[Math.round(x / cellSize) + (near % 3) - 1] ?? []) {
        const span = subtract(to, from);
        const offset = subtract(vec(x, 0, z), from);
        const away = add(offset, span, -clamp(dot(offset, span) / dot(span, span) || 0, 0, 1));
        const normal = normalize(away);
        const approach = -dot(normal, direction);
        if (approach > 0) advance = Math.min(advance, (length(away) - reach) / approach);
        if (advance < TOLERANCE) return { distance: travelled, normal };
      }
    }
    travelled += advance;
  }
};

/** Where a circle at `position` ends up after trying to move by `travel`, sliding along walls. Any speed is safe. */
export const slideOnGrid = (grid: Grid, position: Vec, travel: Vec, radius = 0.4): Vec => {
  let leg = travel;
  for (let bounce = 0; bounce < 4; bounce++) {
    const hit = castWalls(grid, position, normalize(leg), length(leg), radius);
    if (!hit) return add(position, leg);
    const share = hit.distance / length(leg);
    position = add(add(position, leg, share), hit.normal, SKIN);
    // What is left of the wish is flattened, and not what is left of the last slide: that would rock in a wide corner.
    travel = scale(travel, 1 - share);
    leg = add(travel, hit.normal, -dot(travel, hit.normal));
  }
  return position;
};

/** Whether no wall lies between two points. With a `radius`, whether a circle fits all the way. */
export const inSight = (grid: Grid, from: Vec, to: Vec, radius = 0): boolean =>
  !castWalls(grid, from, normalize(subtract(to, from)), distance(from, to), radius);

/** The cast for `avoidWalls`. It keeps a camera out of the walls, above the floor and under a `ceiling`. */
export const gridCast =
  (grid: Grid, ceiling = Infinity) =>
  (origin: Vec, direction: Vec, maxDistance: number, radius: number): { distance: number } | undefined => {
    const headroom = direction.y < 0 ? origin.y : ceiling - origin.y;
    const distance = Math.max(headroom - radius, 0) / Math.abs(direction.y);
    const isCut = distance < maxDistance;
    return (
      castWalls(grid, origin, direction, isCut ? distance : maxDistance, radius) ?? (isCut ? { distance } : undefined)
    );
  };
