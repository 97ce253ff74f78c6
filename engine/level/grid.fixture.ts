// Seeded maps, and the slow, plain answers that the grid's queries are compared with.

import { createRandom, mapFrom, times, vec } from '../index.ts';

/** Walled all round, with about `density` of the inside wall too. */
export const randomMap = (seed, size = 14, density = 0.25) => {
  const random = createRandom(seed);
  const isRim = index => index % (size - 1) === 0;
  return mapFrom(times(size, row => times(size, column => isRim(row) || isRim(column) || random() < density)));
};

/** From a point to the nearest wall's face, looking at every wall. */
export const clearance = (grid, { x, z }) => {
  let least = Infinity;
  for (const { from, to } of grid.walls) {
    const [spanX, spanZ] = [to.x - from.x, to.z - from.z];
    const along = ((x - from.x) * spanX + (z - from.z) * spanZ) / (spanX ** 2 + spanZ ** 2 || 1);
    const share = Math.max(0, Math.min(1, along));
    least = Math.min(least, Math.hypot(x - from.x - spanX * share, z - from.z - spanZ * share));
  }
  return least - grid.wallRadius;
};

/** Whether the line between two points crosses the middle of any wall. */
export const crosses = (grid, a, b) => {
  const side = (p, q, r) => (q.x - p.x) * (r.z - p.z) - (q.z - p.z) * (r.x - p.x);
  return grid.walls.some(
    ({ from, to }) => side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) < 0,
  );
};

export const openPoint = (grid, random, radius) => {
  const extent = (grid.map.cells.length - 1) * grid.cellSize;
  for (;;) {
    const point = vec(random(0, extent), 0, random(0, extent));
    if (clearance(grid, point) > radius) return point;
  }
};
