// The triangles for each of the 256 ways that a cube's corners can be solid, found by walking, not read from a table.
// A corner is three bits: x, y and z. The surface crosses each edge from a solid corner to an open one, and passes from
// edge to edge over the cube's faces until it closes a loop. How it crosses a face depends on that face's corners
// alone (two solid corners on a diagonal stay apart), so the cubes on both sides agree and no hole opens.

import { times } from '../math/scalar.ts';

/** Bit `corner` is set where the corner is an odd number of steps from corner 0. There, turns go the other way. */
const ODD_CORNERS = 0b10010110;

/** For each case, three edges to a triangle. An edge is its lower corner plus eight times its axis. */
export const cubeCases: number[][] = /* @__PURE__ */ times(256, solids => {
  const isSolid = (corner: number): number => (solids >> corner) & 1;
  const triangles: number[] = [];
  const walked: number[] = [];
  // Two rounds of every corner and axis. A loop is cut into a fan around its first edge, so the first round starts only
  // at corners with one open neighbour: a fan from elsewhere could lie flat in a face, against the next cube's.
  for (let start = 0; start < 48; start++) {
    let corner = start % 8;
    let axis = start % 3;
    const loop: number[] = [];
    if (start > 23 || isSolid(corner ^ 1) + isSolid(corner ^ 2) + isSolid(corner ^ 4) > 1) {
      while (isSolid(corner) > isSolid(corner ^ (1 << axis))) {
        const edge = (corner & ~(1 << axis)) + axis * 8;
        if (walked[edge]) break;
        walked[edge] = loop.push(edge);
        if (loop.length > 2) triangles.push(loop[0], loop[loop.length - 2], edge);
        const sideways = (axis + 1 + ((ODD_CORNERS >> corner) & 1)) % 3;
        if (isSolid(corner ^ (1 << sideways))) {
          corner ^= 1 << sideways;
          if (!isSolid(corner ^ (1 << axis))) continue;
          corner ^= 1 << axis;
        }
        axis = sideways;
      }
    }
  }
  return triangles;
});
