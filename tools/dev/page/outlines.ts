// Lines for what collides without being a mesh. Each function gives pairs of points, as `Marks` takes them.

import type { Density, Field, Grid } from '../../../engine/index.ts';
import { marchingCubes } from '../../../engine/level/marching-cubes.ts';
import { rotate } from '../../../engine/math/rotation.ts';
import { TAU, times } from '../../../engine/math/scalar.ts';
import { add, distance, mixVec, rotateY, toArray, UP, type Vec, vec } from '../../../engine/math/vec.ts';
import { coreOf } from '../../../engine/physics/things.ts';
import type { Thing } from '../../../engine/physics/world.ts';
import { edgesOf } from '../workbench/page/lines.ts';

const RING_SIDES = 16;
/** A grid's walls have no top, so they are drawn to about a head's height. */
const WALL_RAILS = [0.05, 1, 2];
/** A density or a ground has no end, so this many cells of it are drawn each way. */
const PATCH_CELLS = 28;

export const toPoints = (points: Vec[]): Float32Array => new Float32Array(points.flatMap(toArray));

const loopOf = (corners: Vec[]): Vec[] => corners.flatMap((corner, at) => [corner, corners[(at + 1) % corners.length]]);

/** Three rings at each end, and four lines between. */
export const capsuleLines = (start: Vec, end: Vec, radius: number): Vec[] => {
  const onRing = (axis: number, corner: number): Vec => {
    const [a, b] = [Math.cos, Math.sin].map(wave => wave((corner * TAU) / RING_SIDES) * radius);
    return [vec(a, 0, b), vec(a, b, 0), vec(0, a, b)][axis];
  };
  const rings = times(3, axis => loopOf(times(RING_SIDES, corner => onRing(axis, corner)))).flat();
  return [
    ...[start, end].flatMap(centre => rings.map(offset => add(centre, offset))),
    ...times(4, side => [start, end].map(centre => add(centre, onRing(0, (side * RING_SIDES) / 4)))).flat(),
  ];
};

/** What lies within `radius` of a level segment, as rails and posts. The posts are about `spacing` apart. */
export const uprightLines = (from: Vec, to: Vec, radius: number, rails: number[], spacing = 1): Vec[] => {
  const heading = Math.atan2(to.x - from.x, to.z - from.z);
  const gaps = Math.round(distance(from, to) / spacing);
  const outline = [
    [from, to],
    [to, from],
  ].flatMap(([start, end], half) => {
    const outward = (corner: number): Vec => rotateY(vec(0, 0, radius), heading + ((corner - 2) / 8 + half / 2) * TAU);
    return [
      ...times(gaps, post => add(mixVec(start, end, (post + 1) / gaps), outward(0))).slice(0, -1),
      ...times(5, corner => add(end, outward(corner))),
    ];
  });
  return [
    ...rails.flatMap(height => loopOf(outline.map(corner => add(corner, UP, height)))),
    ...outline.flatMap(corner => [add(corner, UP, rails[0]), add(corner, UP, rails.at(-1))]),
  ];
};

const gridOutlines = new WeakMap<Grid, Float32Array>();

export const gridLines = (grid: Grid): Float32Array => {
  const { walls, wallRadius, cellSize } = grid;
  if (!gridOutlines.has(grid)) {
    const lines = walls.flatMap(({ from, to }) => uprightLines(from, to, wallRadius, WALL_RAILS, cellSize / 2));
    gridOutlines.set(grid, toPoints(lines));
  }
  return gridOutlines.get(grid)!;
};

/** On whole cells, so that the lines hold still as the middle moves. */
const patchCorner = (middle: Vec, cellSize: number): Vec => {
  const [x, y, z] = toArray(middle).map(part => (Math.round(part / cellSize) - PATCH_CELLS / 2) * cellSize);
  return vec(x, y, z);
};

export const densityLines = (density: Density, middle: Vec, cellSize: number): Float32Array => {
  // The game may never ask this far out, so what it gives here is no error of the game's.
  const finite: Density = (x, y, z) => Math.max(Math.min(density(x, y, z), 1e9), -1e9) || 0;
  const cells = vec(PATCH_CELLS, PATCH_CELLS, PATCH_CELLS);
  return edgesOf(marchingCubes(finite, patchCorner(middle, cellSize), cells, cellSize));
};

export const groundLines = (ground: Field, middle: Vec): Float32Array => {
  const { x, z } = patchCorner(middle, 1);
  const at = (column: number, row: number): Vec => vec(x + column, ground(x + column, z + row), z + row);
  const lines = times(PATCH_CELLS + 1, across =>
    times(PATCH_CELLS, along => [at(along, across), at(along + 1, across), at(across, along), at(across, along + 1)]),
  );
  return toPoints(lines.flat(2));
};

/** The shape that `withBodies` gives a thing, where it is now. */
export const thingLines = (thing: Thing): Float32Array => {
  const { position, radius, size, orientation } = thing;
  const [start, span] = coreOf(thing);
  if (radius || !size) return toPoints(capsuleLines(start, add(start, span), radius));
  const corner = (bits: number): Vec => {
    const offset = vec(size.x * ((bits & 1) - 0.5), size.y * (((bits >> 1) & 1) - 0.5), size.z * ((bits >> 2) - 0.5));
    return add(position, orientation ? rotate(offset, orientation) : offset);
  };
  const edgesFrom = (bits: number): Vec[] =>
    [1, 2, 4].flatMap(bit => (bits & bit ? [] : [corner(bits), corner(bits | bit)]));
  return toPoints([0, 1, 2, 3, 4, 5, 6].flatMap(edgesFrom));
};
