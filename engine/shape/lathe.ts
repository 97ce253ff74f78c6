import { check, DEV } from '../dev.ts';
import { TAU } from '../math/scalar.ts';
import { createVertex } from './cube.ts';
import { Shape, type Vertex } from './shape.ts';

/**
 * Spins a profile about Y. It is a radius and a height for each point, from the bottom up, and is closed if it starts
 * and ends at radius 0. Light flows around it, and breaks at each point unless you call `smooth`.
 * Its texture coordinates count tiles of `tile` metres, with a whole number of them around its widest part.
 */
export const lathe = (profile: number[], segments = 16, tile = 1): Shape => {
  const widest = Math.max(...profile.filter((_, index) => index % 2 === 0));
  if (DEV) {
    check(
      profile.length >= 4 && profile.length % 2 === 0 && profile.every(Number.isFinite),
      `lathe got ${profile.length} numbers. Give a finite radius and height for each of at least two points.`,
    );
    check(
      profile.every((value, index) => index % 2 || value >= 0),
      'lathe got a negative radius. Give radius, height, radius, height and so on.',
    );
    check(Number.isInteger(segments) && segments > 2, `lathe got ${segments} segments. Give a whole number from 3 up.`);
    check(tile > 0, `lathe got a tile of ${tile} metres. Give a size above zero.`);
  }
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  let travelled = 0;
  for (let band = 0; band < profile.length - 2; band += 2) {
    for (const point of [band, band + 2]) {
      travelled += Math.hypot(profile[point] - profile[band], profile[point + 1] - profile[band + 1]);
      for (let column = 0; column <= segments; column++) {
        // The last column has its own place in the texture, and the first one's position and normal.
        const angle = ((column % segments) * TAU) / segments;
        const index = vertices.length;
        vertices.push(
          createVertex(
            Math.sin(angle) * profile[point],
            profile[point + 1],
            Math.cos(angle) * profile[point],
            (column / segments) * Math.ceil((widest * TAU) / tile),
            -travelled / tile,
            0,
            index - column + (column % segments),
          ),
        );
        if (point > band && column) {
          indices.push(index, index - 1, index - segments - 2, index, index - segments - 2, index - segments - 1);
        }
      }
    }
  }
  return new Shape(vertices, indices);
};
