// Randomness from integer arithmetic alone, so a seed gives the same numbers in every browser.

import { mix } from './scalar.ts';

/** Stirs a 32-bit integer until every bit depends on every other. */
export const hash = (value: number): number => {
  for (let round = 0; round < 3; round++) value = Math.imul(value ^ (value >>> 16), 73244475);
  return value >>> 0;
};

/** Gives the next number from `low` up to, but not including, `high`. */
export type Random = (low?: number, high?: number) => number;

/** `seed` is a whole number. */
export const createRandom = (seed: number): Random => {
  let state = hash(seed);
  return (low = 0, high = 1) => mix(low, high, hash(++state) / 2 ** 32);
};
