// Scattering tries one place in each square of a grid, and keeps those where a field lies within some bands.
// Rules that share a field fit together: a band next to the forest's rings it, and narrow bands make thin, even lines.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { createRandom } from '../math/random.ts';
import { TAU } from '../math/scalar.ts';
import { vec } from '../math/vec.ts';
import { type Field, type Terrain, terrainHeight } from './terrain.ts';
import { trailAt } from './trails.ts';

/** From `low` up to, but not including, `high`. */
export type Band = [low: number, high: number];

const MOST_ACROSS = 2000;

/**
 * Poses on dry ground and clear of trails, about `spacing` metres apart, wherever `field` is in one of the `bands`.
 * Each has a random yaw, and a scale from 0.7 to 1.3.
 */
export const scatter = (
  terrain: Terrain,
  field: Field,
  bands: Band[],
  spacing: number,
  seed = 0,
): Required<Pick<Pose, 'position' | 'yaw' | 'scale'>>[] => {
  const reach = (terrain.cells * terrain.cellSize) / 2;
  if (DEV) {
    check(
      spacing >= (reach * 2) / MOST_ACROSS,
      `scatter got a spacing of ${spacing}. On this terrain, give at least ${(reach * 2) / MOST_ACROSS} metres.`,
    );
    check(
      bands.every(band => band[0] < band[1]),
      `scatter got the bands ${JSON.stringify(bands)}. Give a list of [low, high] pairs, such as [[0.1, 0.3]].`,
    );
  }
  const random = createRandom(seed);
  const poses = [];
  for (let row = -reach; row + spacing <= reach; row += spacing) {
    for (let column = -reach; column + spacing <= reach; column += spacing) {
      const x = column + random(0, spacing);
      const z = row + random(0, spacing);
      const y = terrainHeight(terrain, x, z);
      const value = field(x, z);
      const pose = { position: vec(x, y, z), yaw: random(0, TAU), scale: random(0.7, 1.3) };
      const isClear = y > terrain.water && trailAt(terrain, x, z) < 0.4;
      if (isClear && bands.some(([low, high]) => value >= low && value < high)) poses.push(pose);
    }
  }
  return poses;
};
