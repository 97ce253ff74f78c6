// A profile drawn along a spline, as `lathe` spins one about an axis: a road, a rail or a tube.
// Its ends are open. A profile that reaches past the centre of a bend folds over itself there.

import { check, DEV } from '../dev.ts';
import { mix } from '../math/scalar.ts';
import { createVertex } from '../shape/cube.ts';
import { Shape, type Vertex } from '../shape/shape.ts';
import { poseAlong, type Spline } from './spline.ts';

/**
 * `profile` is metres to the right and metres up for each point. A line from left to right faces up. It is drawn from `from`
 * to `to` metres along, in pieces of at most `step`. A vertex's `side` is the number of its line of the profile.
 * Texture coordinates count tiles of `tile` metres: u across, and v along, with a whole number of them in a lap.
 */
export const sweep = (spline: Spline, profile: number[], from = 0, to = spline.length, step = 2, tile = 1): Shape => {
  const rows = Math.ceil((to - from) / step);
  if (DEV) {
    check(
      profile.length >= 4 && profile.length % 2 === 0 && profile.every(Number.isFinite),
      `sweep got ${profile.length} numbers. Give finite metres right and up for each of at least two points.`,
    );
    check(to > from, `sweep goes from ${from} to ${to}. Give the lesser first; to cross the start, begin below 0.`);
    check(step > 0 && tile > 0, `sweep got a step of ${step} and a tile of ${tile}. Give metres above zero.`);
    check(rows * profile.length <= 4e6, 'sweep would make over 4 million vertices. Use a longer step.');
  }
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  let across = 0;
  for (let line = 0; line < profile.length - 2; line += 2) {
    for (const point of [line, line + 2]) {
      across += Math.hypot(profile[point] - profile[line], profile[point + 1] - profile[line + 1]);
      for (let row = 0; row <= rows; row++) {
        // A whole lap's last row has its own place in the texture, and the first one's position and normal.
        const ring = to - from < spline.length ? row : row % rows;
        const { x, y, z } = poseAlong(spline, mix(from, to, ring / rows), profile[point], profile[point + 1]).position;
        const along = (mix(from, to, row / rows) / spline.length) * Math.ceil(spline.length / tile);
        const index = vertices.length;
        vertices.push(createVertex(x, y, z, across / tile, -along, line / 2, index - row + ring));
        if (point > line && row)
          indices.push(index, index - rows - 1, index - 1, index - 1, index - rows - 1, index - rows - 2);
      }
    }
  }
  return new Shape(vertices, indices);
};
