// Gradient noise: smooth, between -1 and 1, with about one bump to a unit, and 0 wherever all coordinates are whole.
// Each further octave adds detail at half the size and half the height. With a whole-number `period` it tiles.

import { hash } from './random.ts';
import { ease } from './scalar.ts';

const ENDLESS = 65536;

const octaveNoise = (
  corners: number,
  x: number,
  y: number,
  z: number,
  octaves: number,
  seed: number,
  period: number,
): number => {
  if (octaves < 1) return 0;
  const wrap = (cell: number): number => cell - Math.floor(cell / period) * period;
  let sum = 0;
  for (let corner = 0; corner < corners; corner++) {
    const cellX = Math.floor(x) + (corner & 1);
    const cellY = Math.floor(y) + ((corner >> 1) & 1);
    const cellZ = Math.floor(z) + (corner >> 2);
    // Three signed bytes of the hash are the corner's gradient.
    const bits = hash(hash(hash(hash(seed) + wrap(cellX)) + wrap(cellY)) + wrap(cellZ));
    const slope = (x - cellX) * (bits >> 24) + (y - cellY) * ((bits << 8) >> 24) + (z - cellZ) * ((bits << 16) >> 24);
    sum += slope * ease(1 - Math.abs(x - cellX)) * ease(1 - Math.abs(y - cellY)) * ease(1 - Math.abs(z - cellZ));
  }
  return sum / 192 + octaveNoise(corners, x * 2, y * 2, z * 2, octaves - 1, seed + 1, period * 2) / 2;
};

export const noise2 = (x: number, y: number, octaves = 1, seed = 0, period = ENDLESS): number =>
  octaveNoise(4, x, y, 0, octaves, seed, period);

export const noise3 = (x: number, y: number, z: number, octaves = 1, seed = 0, period = ENDLESS): number =>
  octaveNoise(8, x, y, z, octaves, seed, period);
