// A trail is painted with a fractional texture layer at each vertex. The GPU blends that across a triangle and rounds it
// for each pixel, so the trail's edge is a smooth curve that owes nothing to the grid. Keep trails two cells wide or more.

import { check, DEV } from '../dev.ts';
import { noise2 } from '../math/noise.ts';
import { clamp, mix } from '../math/scalar.ts';
import { checkLayerSpans } from '../shape/layers.ts';
import type { Shape } from '../shape/shape.ts';
import { type Field, interpolate, type Terrain } from './terrain.ts';

/**
 * Metres to the edge of the nearest of some winding lines, each about `width` wide, and less than 0 on one.
 * They run where noise is zero, which includes every place where both x and z are multiples of `size`.
 */
export const winding = (size: number, width: number, seed = 0): Field => {
  if (DEV)
    check(size > 0 && width > 0, `winding got a size of ${size} and a width of ${width}. Give metres above zero.`);
  return (x, z) => {
    const here = noise2(x / size, z / size, 1, seed);
    const alongX = noise2((x + 1) / size, z / size, 1, seed) - here;
    const alongZ = noise2(x / size, (z + 1) / size, 1, seed) - here;
    // Dividing by the slope keeps the width even, however steep the noise is.
    return Math.abs(here) / Math.sqrt(alongX * alongX + alongZ * alongZ + 1e-12) - width / 2;
  };
};

/** Marks as trail wherever `edge`, a distance in metres, is below 0. It returns the terrain. */
export const layTrails = (terrain: Terrain, edge: Field): Terrain => {
  terrain.trails = terrain.points.map(({ x, z }) => {
    const metres = edge(x, z);
    if (DEV && !(metres <= Infinity)) check(false, `The trail's distance at ${x}, ${z} is ${metres}. Return a number.`);
    // The ramp is wider than a cell's diagonal on each side, so no triangle at the edge has a clamped corner.
    return clamp(0.5 - metres / terrain.cellSize / 3, 0, 1);
  });
  return terrain;
};

/** From 0, well off any trail, to 1. The painted edge is at 0.5. */
export const trailAt = (terrain: Terrain, x: number, z: number): number =>
  interpolate(terrain, x, z, index => terrain.trails?.[index] ?? 0);

/** Paints the selection from the `ground` layer to the `trail` layer, which must be the next one up or down. */
export const paintTrails = (shape: Shape, terrain: Terrain, ground: number, trail: number): Shape => {
  if (DEV) {
    check(terrain.trails, 'This terrain has no trails to paint. Call layTrails first.');
    check(
      Math.abs(ground - trail) === 1,
      `A trail's edge would pass through every layer from ${ground} to ${trail}. Make the two textures neighbours.`,
    );
  }
  shape.each(vertex => (vertex.layer = mix(ground, trail, trailAt(terrain, vertex.x, vertex.z))));
  if (DEV) checkLayerSpans(shape);
  return shape;
};
