// Walls are thin, and join the centres of neighbouring wall cells. Cells that touch at a corner are joined only if no
// wall cell joins them squarely, so square corners stay square and two diagonals never cross.

import { type Vec, vec } from '../math/vec.ts';
import { cellAt, eachCell, type GridMap } from './map.ts';

/** A straight wall. A pillar has the same `from` and `to`. */
export interface WallRun {
  from: Vec;
  to: Vec;
}

/** The longest straight walls, between cell centres: x is the column, z is the row, and y is 0. */
export const wallRuns = (map: GridMap): WallRun[] => {
  const runs: WallRun[] = [];
  const isWall = (x: number, z: number): boolean => cellAt(map, x, z) === '#';
  const joins = (x: number, z: number, stepX: number, stepZ: number): boolean =>
    isWall(x + stepX, z + stepZ) && !(stepX * stepZ && (isWall(x + stepX, z) || isWall(x, z + stepZ)));
  eachCell(map, (x, z, cell) => {
    if (cell !== '#') return;
    let isAlone = true;
    // The four cells of a 3 by 3 block that come after its middle: right, then down and left, down, down and right.
    for (let neighbour = 5; neighbour < 9; neighbour++) {
      const stepX = (neighbour % 3) - 1;
      const stepZ = ((neighbour / 3) | 0) - 1;
      let steps = 0;
      if (joins(x, z, -stepX, -stepZ)) isAlone = false;
      else while (joins(x + stepX * steps, z + stepZ * steps, stepX, stepZ)) steps++;
      if (steps) {
        isAlone = false;
        runs.push({ from: vec(x, 0, z), to: vec(x + stepX * steps, 0, z + stepZ * steps) });
      }
    }
    if (isAlone) runs.push({ from: vec(x, 0, z), to: vec(x, 0, z) });
  });
  return runs;
};
