// A breadth-first search over floor cells. A diagonal step needs floor on both sides of it, so a path neither clips a
// corner nor slips between the two cells of a diagonal wall. Time grows with the cells that are nearer than the goal.

import { times } from '../math/scalar.ts';
import { distance, scale, type Vec, vec } from '../math/vec.ts';
import type { Grid } from './grid.ts';
import { inSight } from './grid-casts.ts';
import { cellAt, MAP_LIMIT } from './map.ts';

interface Step {
  x: number;
  z: number;
  next?: Step;
}

/**
 * The way from one point to another in the fewest steps: the centres of the cells after the first, and then `to`.
 * It gives nothing if there is no way.
 */
export const findPath = (grid: Grid, from: Vec, to: Vec): Vec[] | undefined => {
  const { map, cellSize } = grid;
  const isFloor = (x: number, z: number): boolean => !'# '.includes(cellAt(map, x, z));
  const centre = ({ x, z }: Step): Vec => scale(vec(x, 0, z), cellSize);
  // Walls are thin, so a point beside one is often in the wall's own cell, and may be on either side of it.
  const nearestFloor = (point: Vec): Step | undefined =>
    times(4, corner => ({
      x: Math.floor(point.x / cellSize) + (corner % 2),
      z: Math.floor(point.z / cellSize) + (corner >> 1),
    }))
      .filter(cell => isFloor(cell.x, cell.z) && inSight(grid, point, centre(cell)))
      .sort((a, b) => distance(point, centre(a)) - distance(point, centre(b)))[0];
  const start = nearestFloor(from);
  const goal = nearestFloor(to);
  if (!start || !goal) return;
  // A map's iterator visits what is added meanwhile, so it is the queue too.
  const reached = new Map([[goal.z * MAP_LIMIT + goal.x, goal]]);
  for (const step of reached.values()) {
    if (step.x === start.x && step.z === start.z) {
      const path: Vec[] = [];
      for (let { next } = step; next; next = next.next) path.push(centre(next));
      return [...path, to];
    }
    // Of a 3 by 3 block, the odd cells are straight ahead. Taking them first keeps paths from zigzagging.
    for (let turn = 1; turn < 18; turn += 2) {
      const x = step.x + (turn % 3) - 1;
      const z = step.z + (((turn % 9) / 3) | 0) - 1;
      const key = z * MAP_LIMIT + x;
      if (!reached.has(key) && isFloor(x, z) && isFloor(step.x, z) && isFloor(x, step.z)) {
        reached.set(key, { x, z, next: step });
      }
    }
  }
};
