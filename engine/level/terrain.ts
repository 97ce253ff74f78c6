// A terrain is a square grid of heights, centred on the origin, with two triangles to a cell. Look-ups read those same
// triangles in constant time, so what stands on the ground is exactly on what is drawn. It has no caves or overhangs.

import { check, DEV } from '../dev.ts';
import { clamp, times } from '../math/scalar.ts';
import { normalize, type Vec, vec } from '../math/vec.ts';
import { createVertex } from '../shape/cube.ts';
import { Shape } from '../shape/shape.ts';

/** A number for each place on the map. */
export type Field = (x: number, z: number) => number;

/** Made by `createTerrain`. */
export interface Terrain {
  /** Along each side. */
  cells: number;
  cellSize: number;
  /** The grid's points, row by row from -Z. */
  points: Vec[];
  /** The height of the water's surface. */
  water: number;
  /** @internal How much each point is trail, from 0 to 1. Set by `layTrails`. */
  trails?: number[];
}

const MOST_CELLS = 1024;

/** Samples `height` at the corners of `cells` by `cells` squares. Ground below `water` is under water. */
export const createTerrain = (cells: number, cellSize: number, height: Field, water = -Infinity): Terrain => {
  if (DEV) {
    check(
      Number.isInteger(cells) && cells > 0 && cells <= MOST_CELLS,
      `createTerrain got ${cells} cells. Give a whole number from 1 to ${MOST_CELLS}, and larger cells for more land.`,
    );
    check(cellSize > 0 && cellSize < Infinity, `createTerrain got a cell size of ${cellSize}. Give metres above zero.`);
    check(!Number.isNaN(water), 'createTerrain got a water level of NaN. Give a height, or leave it out.');
  }
  const points = times((cells + 1) * (cells + 1), index => {
    const x = ((index % (cells + 1)) - cells / 2) * cellSize;
    const z = (Math.floor(index / (cells + 1)) - cells / 2) * cellSize;
    const y = height(x, z);
    if (DEV && !Number.isFinite(y)) check(false, `The terrain's height at ${x}, ${z} is ${y}. Return a finite number.`);
    return vec(x, y, z);
  });
  return { cells, cellSize, points, water };
};

/** Blends what `read` gives for the three points of the triangle at a place. Edges carry on outward. */
export const interpolate = (
  { cells, cellSize }: Terrain,
  x: number,
  z: number,
  read: (index: number) => number,
): number => {
  if (DEV && !(x + z <= Infinity)) check(false, `A terrain was asked about the place ${x}, ${z}. Give an x and a z.`);
  const column = clamp(x / cellSize + cells / 2, 0, cells - 1e-9);
  const row = clamp(z / cellSize + cells / 2, 0, cells - 1e-9);
  const first = Math.floor(row) * (cells + 1) + Math.floor(column);
  const more = Math.max(column % 1, row % 1);
  const less = Math.min(column % 1, row % 1);
  const side = first + (column % 1 > row % 1 ? 1 : cells + 1);
  return read(first) * (1 - more) + read(side) * (more - less) + read(first + cells + 2) * less;
};

/** The height of the ground, under water too. */
export const terrainHeight = (terrain: Terrain, x: number, z: number): number =>
  interpolate(terrain, x, z, index => terrain.points[index].y);

/** The ground's unit normal, averaged over one cell, so that it never jumps. */
export const terrainNormal = (terrain: Terrain, x: number, z: number): Vec => {
  const half = terrain.cellSize / 2;
  return normalize(
    vec(
      terrainHeight(terrain, x - half, z) - terrainHeight(terrain, x + half, z),
      terrain.cellSize,
      terrainHeight(terrain, x, z - half) - terrainHeight(terrain, x, z + half),
    ),
  );
};

/** The ground as a shape to paint, tint and bake, with one texture tile every `tile` metres. */
export const terrainShape = ({ cells, points }: Terrain, tile = 8): Shape => {
  if (DEV) check(tile > 0, `terrainShape got a tile of ${tile} metres. Give a size above zero.`);
  const indices: number[] = [];
  const vertices = points.map(({ x, y, z }, index) => {
    if (index > cells && index % (cells + 1)) {
      indices.push(index, index - cells - 2, index - 1, index, index - cells - 1, index - cells - 2);
    }
    return createVertex(x, y, z, x / tile, z / tile, 2, index);
  });
  return new Shape(vertices, indices);
};
