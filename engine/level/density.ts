// A density is a solid described by a function: above 0 is rock, and the rest is open. These queries ask the function
// itself, so they need no mesh and work anywhere. They take it to be a straight slope near the point, which is close
// for smooth shapes, and wrong for features thinner than the thing that collides.

import { check, DEV } from '../dev.ts';
import { add, distance, length, mixVec, normalize, type Vec, vec } from '../math/vec.ts';

/** Solid where above 0. */
export type Density = (x: number, y: number, z: number) => number;

/** The way out of a solid. */
export interface Overlap {
  /** Unit length, toward the open. */
  normal: Vec;
  /** How many metres along `normal` the surface is. Below 0, the point is that far clear of it. */
  depth: number;
}

/** The deepest overlap of a capsule with anything, if it has one. `start` and `end` are the centres of its ends. */
export type Probe = (start: Vec, end: Vec, radius: number) => Overlap | undefined;

const SLOPE_STEP = 0.1;
const MAX_SAMPLES = 2 ** 25;

/** For functions that sample a grid of `cells`, with `padding` more samples on each axis. */
export const checkGrid = (caller: string, origin: Vec, cells: Vec, cellSize: number, padding: number): void => {
  const counts = [cells?.x, cells?.y, cells?.z];
  check(Number.isFinite(origin?.x + origin?.y + origin?.z), `${caller} needs an origin of three finite numbers.`);
  check(
    counts.every(count => Number.isInteger(count) && count > 0),
    `${caller} got ${counts.join(' by ')} cells. Give a vec of whole numbers from 1 up.`,
  );
  check(cellSize > 0 && cellSize < Infinity, `${caller} got a cell size of ${cellSize}. Give metres above zero.`);
  check(
    counts.reduce((product, count) => product * (count + padding), 1) <= MAX_SAMPLES,
    `${caller} would take over 33 million samples. Use larger cells, or several chunks.`,
  );
};

export const failDensity = (value: number, x: number, y: number, z: number): void =>
  check(false, `The density at (${x}, ${y}, ${z}) is ${value}. Return a finite number everywhere.`);

/** Where the surface is, from a point near it. It takes four samples. */
export const probeDensity = (density: Density, { x, y, z }: Vec): Overlap => {
  const here = density(x, y, z);
  if (DEV && !Number.isFinite(here)) failDensity(here, x, y, z);
  const fall = vec(
    here - density(x + SLOPE_STEP, y, z),
    here - density(x, y + SLOPE_STEP, z),
    here - density(x, y, z + SLOPE_STEP),
  );
  return { normal: normalize(fall), depth: (here * SLOPE_STEP) / length(fall) || 0 };
};

/** Collides a capsule with a density, as a row of balls at most half a radius apart. */
export const densityProbe =
  (density: Density): Probe =>
  (start, end, radius) => {
    if (DEV) check(radius > 0, 'A density probe needs a radius above zero. For a point, use probeDensity.');
    const gaps = Math.ceil((distance(start, end) / radius) * 2);
    let deepest: Overlap | undefined;
    for (let ball = 0; ball <= gaps; ball++) {
      const { normal, depth } = probeDensity(density, mixVec(start, end, ball / gaps || 0));
      // Where the density is nearly level the estimate is huge, so deep in rock it is held to the radius.
      if (depth + radius > (deepest?.depth ?? 0)) deepest = { normal, depth: Math.min(depth + radius, radius) };
    }
    return deepest;
  };

/** A thick cast through a density, for `avoidWalls`. It stops up to half a radius short. */
export const densityCast =
  (density: Density) =>
  (origin: Vec, direction: Vec, maxDistance: number, radius: number): { distance: number } | undefined => {
    if (DEV)
      check(
        radius > 0 && maxDistance / radius <= 1e5,
        'A density cast needs a radius above zero, and a distance of at most 100,000 radii.',
      );
    for (let distance = 0; distance < maxDistance; distance += radius / 2) {
      if (probeDensity(density, add(origin, direction, distance + radius / 2)).depth > -radius) return { distance };
    }
  };
