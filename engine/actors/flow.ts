// A flow says which way to walk to one goal, from anywhere near it. Scouts spread out from the goal over a lattice of
// cells a little narrower than a walker, and each cell that they reach points back to where its scout came from. A scout has a
// chaser's build, so it goes where a chaser can, but it never jumps or drops. Two searches start over for ever, a few cells a
// tick: a short one keeps up with the goal, and a long one with the world. A cell keeps its way until it gets a newer one.

import { check, DEV } from '../dev.ts';
import {
  add,
  DOWN,
  distance,
  dot,
  length,
  mixVec,
  normalize,
  rotateY,
  scale,
  subtract,
  UP,
  type Vec,
  vec,
} from '../math/vec.ts';
import { raycast } from '../physics/casts.ts';
import { checkFinite } from '../physics/checks.ts';
import type { World } from '../physics/world.ts';
import { flatten, settle } from './settle.ts';
import type { Walker } from './walker-state.ts';

interface Search {
  /** It starts over once it has reached this many keys, of which a cell has three. */
  limit: number;
  /** The places that scouts have yet to go on from, oldest first. */
  queue: Vec[];
  reached: Set<number>;
  /** The cells that it has given a way back. */
  beside: Set<number>;
}

/** The ways to one goal, for any number of chasers of one build. */
export interface Flow {
  /** @internal */
  build: Walker;
  /** @internal For each cell, the place to walk toward. */
  ways: Map<number, Vec>;
  /** @internal The same, for cells beside those. */
  waysBack: Map<number, Vec>;
  /** @internal */
  searches: Search[];
  /** @internal */
  ticks: number;
}

/** A cell's width, in radii. All of it is within a radius of its centre, so it is never walked on both sides of a wall. */
const CELL = 1.4;
const NEAR_CELLS = 120;
/** From one cell to the next. Each is shorter than a radius, so it cannot cross a wall. */
const STRIDES = 2;
/** A scout that is this far off the floor is not tested against it, which is much quicker. */
const HOVER = 0.02;
/** How many cells ahead a chaser aims. */
const AIM = 1.5;
/** Directions swing this many radians each way, which frees a chaser that meets a corner head on. */
const WEAVE = 0.25;
/** Keys are all different within this many cells along x and z. */
const ROW = 1e5;
const LAYER = ROW * ROW;
/** On a slope, a chaser may cross a cell higher or lower than the scout stood. */
const LAYERS = [-LAYER, 0, LAYER];

const keyOf = ({ build }: Flow, position: Vec): number => {
  const { x, y, z } = scale(position, 1 / CELL / build.radius);
  return Math.round(x) + Math.round(z) * ROW + Math.round(y) * LAYER;
};

/** A flow for walkers built like `chaser`. It covers the `cells` cells that are the fewest steps from the goal. */
export const createFlow = (chaser: Walker, cells = 8000): Flow => {
  if (DEV) {
    check(chaser?.radius > 0 && chaser.height > 0, 'createFlow needs one of the chasers. Make it with createWalker.');
    check(cells >= 1 && cells < Infinity, `createFlow got ${cells} cells. Give a finite number from 1 up.`);
  }
  return {
    build: chaser,
    ticks: 0,
    ways: new Map(),
    waysBack: new Map(),
    searches: [cells, NEAR_CELLS].map(count => ({
      limit: count * 3,
      queue: [],
      reached: new Set(),
      beside: new Set(),
    })),
  };
};

/** Where a scout that sets out for `target` comes to stand. It gives nothing if the way is shut or has no floor. */
const scout = (build: Walker, world: World, feet: Vec, target: Vec): Vec | undefined => {
  const { radius, step, slope } = build;
  for (let strides = STRIDES; strides; strides--) {
    const left = flatten(subtract(target, feet));
    const ahead = add(feet, left, Math.min(1 / strides, (radius * 0.9) / length(left)));
    const floor = raycast(world, add(ahead, UP, step), DOWN, step * 2);
    // Settling slides it past the frame of a door, and fails where there is no room.
    const rest =
      floor &&
      floor.normal.y > Math.cos(slope) &&
      settle(build, world, add(floor.point, UP, HOVER), floor.point.y + step);
    // If it steps down and is pushed on, something there would bar a chaser from stepping up.
    if (!rest || (floor.point.y < feet.y - HOVER && dot(subtract(rest.position, ahead), left) > 1e-3)) return;
    feet = { ...rest.position, y: floor.point.y };
  }
  return feet;
};

/** Call once a tick. Each of the two searches goes on from `effort` cells. `world` must not hold the chasers. */
export const stepFlow = (flow: Flow, world: World, goal: Vec, effort = 24): void => {
  if (DEV) checkFinite('stepFlow', { goal, effort });
  const { build, ways, waysBack } = flow;
  flow.ticks++;
  const width = build.radius * CELL;
  for (const { limit, queue, reached, beside } of flow.searches) {
    // Aiming beyond the last place makes a chaser slide round one who stands there, and not queue behind.
    const arrive = (feet: Vec | undefined, from: Vec): void => {
      if (feet && !reached.has(keyOf(flow, feet)) && reached.size < limit) {
        queue.push(feet);
        for (const layer of LAYERS) {
          reached.add(keyOf(flow, feet) + layer);
          ways.set(keyOf(flow, feet) + layer, mixVec(feet, from, AIM));
        }
      }
    };
    for (let turn = 0; turn < effort; turn++) {
      const from = queue.shift();
      if (from) {
        // Of a 3 by 3 block, the odd cells are straight ahead. Taking them first keeps ways from zigzagging.
        // A diagonal cuts through the cells beside it, so it is taken only on open ground.
        let isOpen = true;
        for (let side = 1; side < (isOpen ? 18 : 9); side += 2) {
          const target = vec(
            (Math.round(from.x / width) + (side % 3) - 1) * width,
            from.y,
            (Math.round(from.z / width) + (((side % 9) / 3) | 0) - 1) * width,
          );
          const key = keyOf(flow, target);
          if (!reached.has(key) && reached.size < limit) {
            // A chaser may be pushed where no scout stops, against a wall or over an edge, and needs a way back.
            if (
              !beside.has(key) &&
              !raycast(world, add(from, UP, build.radius), normalize(subtract(target, from)), distance(target, from))
            )
              for (const layer of LAYERS) {
                beside.add(key + layer);
                waysBack.set(key + layer, from);
              }
            const feet = scout(build, world, from, target);
            if (feet && distance(feet, target) < width / 4) arrive(feet, from);
            else {
              isOpen = false;
              if (side < 9) arrive(feet, from);
            }
          }
        }
      } else {
        reached.clear();
        beside.clear();
        arrive(raycast(world, add(goal, UP, build.radius), DOWN, Infinity)?.point, goal);
      }
    }
  }
};

/** The level direction to walk in from `position`, at length 1. It is zero where no way is known. */
export const flowAt = (flow: Flow, position: Vec): Vec => {
  const key = keyOf(flow, position);
  const way = flow.ways.get(key) ?? flow.waysBack.get(key) ?? position;
  return rotateY(normalize(flatten(subtract(way, position))), Math.sin(flow.ticks / 8) * WEAVE);
};
