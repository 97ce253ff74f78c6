// Walking a walker, and judging its path.

import { expect } from 'vitest';
import { createWalker, distance, stepWalker, times, vec, ZERO } from '../index.ts';

/** Gives the walker's state after each tick. */
export const walk = (walker, world, wish, ticks, before) =>
  times(ticks, tick => {
    before?.(tick);
    stepWalker(walker, world, wish);
    return { ...walker.position, grounded: walker.grounded };
  });

export const landed = (world, feet, options) => {
  const walker = createWalker(feet, options);
  walk(walker, world, ZERO, 90);
  expect(walker.grounded).toBe(true);
  return walker;
};

export const wander = path => Math.max(...path.map(point => distance(point, path[0])));
export const top = path => Math.max(...path.map(({ y }) => y));
export const allGrounded = path => expect(path.filter(({ grounded }) => !grounded)).toEqual([]);
export const EAST = vec(5, 0, 0);
export const WEST = vec(-5, 0, 0);
