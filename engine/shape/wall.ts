// Arches, and walls with arches carved out of them. Both stand on the ground, where a cube is centred.

import { check, DEV } from '../dev.ts';
import { distance, type Vec } from '../math/vec.ts';
import { carve } from './carve.ts';
import { cube } from './cube.ts';
import type { Shape } from './shape.ts';

/** A solid that stands on the origin and faces Z, whose top `rise` metres are a pointed arch: a door, or a vault to carve. */
export const arch = (width: number, height: number, depth: number, rise = width * 0.6): Shape => {
  if (DEV) check(rise >= 0 && rise <= height, `An arch ${height} high cannot rise by ${rise}. Give a smaller rise.`);
  return cube(2, 1, depth, 8).each(vertex => {
    const outward = Math.abs(vertex.x);
    // The foot's vertices gather at its corners, which leaves `carve` fewer faces to cut.
    vertex.x = ((vertex.y > 0 ? vertex.x : vertex.x > 0 ? 1 : -1) * width) / 2;
    vertex.y = vertex.y > 0 ? height - rise * (1 - Math.sqrt(1 - (outward + outward * outward) / 2)) : 0;
  });
};

/** A door or a window. */
export interface Opening {
  /** From the wall's start to the opening's middle. */
  along: number;
  width: number;
  height: number;
  /** From the wall's foot to the opening's. Default 0, a door. */
  sill?: number;
  /** How much of its height is an arch. Default 0, a flat lintel. */
  rise?: number;
}

/** A wall that stands on the level line between two points, with openings right through it. */
export const wall = (from: Vec, to: Vec, height: number, thickness: number, ...openings: Opening[]): Shape => {
  const length = distance(from, to);
  if (DEV) {
    check(length > 0 && from.y === to.y, 'A wall runs between two different points at the same height.');
    check(height > 0 && thickness > 0, 'A wall needs a height and a thickness above zero.');
    for (const { along, width, height: tall, sill = 0 } of openings)
      check(
        width > 0 && tall > 0 && along >= 0 && along <= length && sill < height,
        `An opening ${along} m along misses its wall, which is ${length} m long and ${height} m high, or has no size.`,
      );
  }
  return carve(
    cube(length, height, thickness).move(length / 2, height / 2, 0),
    ...openings.map(({ along, width, height, sill = 0, rise = 0 }) =>
      arch(width, height, thickness, rise).move(along, sill, 0),
    ),
  )
    .rotate(0, Math.atan2(from.z - to.z, to.x - from.x), 0)
    .move(from.x, from.y, from.z);
};
