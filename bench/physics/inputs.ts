// What both sides are asked to do, from one seed.

import { createRandom, normalize, rotateY, TAU, times, type Vec, vec } from '../../engine/math/index.ts';
import { groundHeight, type Level, makeLevel } from './level.ts';

const RAYS = 20_000;
const WALKERS = 20;
const TICKS = 300;
const CELL_SIZE = 0.7;

export interface Inputs {
  level: Level;
  rays: { origin: Vec; direction: Vec }[];
  /** Where a walker starts, and the velocity it wants on each tick. */
  routes: { feet: Vec; wishes: Vec[] }[];
}

export const makeInputs = (triangles: number): Inputs => {
  const random = createRandom(1);
  const level = makeLevel(triangles, Math.sqrt(triangles / 2) * CELL_SIZE, random);
  const somewhere = (above: number): Vec => {
    const x = (0.2 + random() * 0.6) * level.size;
    const z = (0.2 + random() * 0.6) * level.size;
    return vec(x, groundHeight(x, z) + above, z);
  };
  return {
    level,
    rays: times(RAYS, () => ({
      origin: somewhere(0.5 + random() * 10),
      direction: normalize(vec(random() - 0.5, random() * 0.6 - 0.5, random() - 0.5)),
    })),
    routes: times(WALKERS, () => {
      const heading = random() * TAU;
      return { feet: somewhere(3), wishes: times(TICKS, tick => rotateY(vec(5, 0, 0), heading + Math.sin(tick / 40))) };
    }),
  };
};
