// Routes are a flow's rough and cheap relative, for level ground that is cluttered with rigid bodies. A search spreads from
// the goal in strides, a few each tick, and takes a stride if one ray finds it clear and another finds a floor under its end.
// It knows nothing of a chaser's build, of slopes or of storeys.

import { check, DEV } from '../dev.ts';
import { TAU } from '../math/scalar.ts';
import { add, DOWN, normalize, rotateY, subtract, type Vec, vec } from '../math/vec.ts';
import { raycast } from '../physics/casts.ts';
import { checkFinite } from '../physics/checks.ts';
import type { World } from '../physics/world.ts';
import { flatten } from './settle.ts';

/** The ways to one goal over level ground, for any number of chasers. */
export interface Routes {
  /** @internal */
  stride: number;
  /** @internal For each cell, the place to walk toward. */
  ways: Map<number, Vec>;
  /** @internal The places that the search has yet to go on from, oldest first. */
  queue: Vec[];
  /** @internal */
  reached: Set<number>;
}

/** Keys are all different within this many cells along x. */
const ROW = 1e5;
/** The search starts over once it has reached this many cells, or it would never come back from an endless plain. */
const MOST_CELLS = 2000;

const keyOf = ({ stride }: Routes, { x, z }: Vec): number => Math.round(x / stride) + Math.round(z / stride) * ROW;

/** `stride` is a cell's width, and the furthest that the floor may lie below the goal. Make it about a chaser's width. */
export const createRoutes = (stride = 2): Routes => {
  if (DEV) check(stride > 0 && stride < Infinity, `createRoutes got a stride of ${stride}. Give metres, above zero.`);
  return { stride, ways: new Map(), queue: [], reached: new Set() };
};

/** Call once a tick. The search runs level, at the height of `goal`, and goes on from `effort` cells. */
export const stepRoutes = (routes: Routes, world: World, goal: Vec, effort = 12): void => {
  if (DEV) checkFinite('stepRoutes', { goal, effort });
  const { stride, ways, queue, reached } = routes;
  while (effort-- > 0) {
    if (!queue.length) {
      reached.clear();
      queue.push(goal);
    }
    const from = queue.shift()!;
    for (let side = 0; side < 8; side++) {
      const direction = rotateY(vec(0, 0, 1), (side * TAU) / 8);
      const to = add(from, direction, stride);
      if (!reached.has(keyOf(routes, to)) && reached.size < MOST_CELLS && !raycast(world, from, direction, stride)) {
        // A cell with no floor gets a way too, which leads back from the brink.
        reached.add(keyOf(routes, to));
        ways.set(keyOf(routes, to), from);
        if (raycast(world, to, DOWN, stride)) queue.push(to);
      }
    }
  }
};

/** The level direction to walk in from `position`, at length 1. It is zero where no way is known. */
export const routeAt = (routes: Routes, position: Vec): Vec =>
  normalize(flatten(subtract(routes.ways.get(keyOf(routes, position)) ?? position, position)));
