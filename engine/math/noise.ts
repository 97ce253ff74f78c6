// Gradient noise: smooth, between -1 and 1, with about one bump to a unit, and 0 wherever all coordinates are whole.
// Each further octave adds detail at half the size and half the height. With a whole-number `period` it tiles.

import { check, DEV } from '../dev.ts';
import { hash } from './random.ts';
import { ease } from './scalar.ts';

const ENDLESS = 65536;

const stir = (bits: number, cell: number, period: number): number =>
  hash(bits + cell - Math.floor(cell / period) * period);

export const noise3 = (x: number, y: number, z: number, octaves = 1, seed = 0, period = ENDLESS): number => {
  if (DEV && !Number.isFinite(x + y + z)) check(false, `Noise was asked for at ${x}, ${y}, ${z}. Give finite numbers.`);
  if (octaves < 1) return 0;
  let sum = 0;
  // The corners of the cell share most of their hashing. A whole coordinate needs only one side.
  for (let cellX = Math.floor(x); cellX < x + 1; cellX++) {
    const bitsX = stir(hash(seed), cellX, period);
    for (let cellY = Math.floor(y); cellY < y + 1; cellY++) {
      const bitsY = stir(bitsX, cellY, period);
      for (let cellZ = Math.floor(z); cellZ < z + 1; cellZ++) {
        // Three signed bytes of the hash are the corner's gradient.
        const bits = stir(bitsY, cellZ, period);
        const slope =
          (x - cellX) * (bits >> 24) + (y - cellY) * ((bits << 8) >> 24) + (z - cellZ) * ((bits << 16) >> 24);
        sum += slope * ease(1 - Math.abs(x - cellX)) * ease(1 - Math.abs(y - cellY)) * ease(1 - Math.abs(z - cellZ));
      }
    }
  }
  return sum / 192 + noise3(x * 2, y * 2, z * 2, octaves - 1, seed + 1, period * 2) / 2;
};

/** `noise3` where z is 0, written out since that is quicker, and smaller in a game that needs only this one. */
export const noise2 = (x: number, y: number, octaves = 1, seed = 0, period = ENDLESS): number => {
  if (DEV && !Number.isFinite(x + y)) check(false, `Noise was asked for at ${x}, ${y}, 0. Give finite numbers.`);
  if (octaves < 1) return 0;
  let sum = 0;
  for (let cellX = Math.floor(x); cellX < x + 1; cellX++) {
    const bitsX = stir(hash(seed), cellX, period);
    for (let cellY = Math.floor(y); cellY < y + 1; cellY++) {
      const bits = hash(stir(bitsX, cellY, period));
      const slope = (x - cellX) * (bits >> 24) + (y - cellY) * ((bits << 8) >> 24);
      sum += slope * ease(1 - Math.abs(x - cellX)) * ease(1 - Math.abs(y - cellY));
    }
  }
  return sum / 192 + noise2(x * 2, y * 2, octaves - 1, seed + 1, period * 2) / 2;
};
