// Plain numbers: ranges, blends and angles.

import { check, DEV } from '../dev.ts';

/** One full turn, in radians. */
export const TAU = Math.PI * 2;

/** The length of one simulation step, in seconds. */
export const TICK = 1 / 60;

/** `value`, held between `low` and `high`. */
export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The number `amount` of the way from `from` to `to`. */
export const mix = (from: number, to: number, amount: number): number => from + (to - from) * amount;

/** Like `mix`, the short way round. */
export const mixAngle = (from: number, to: number, amount: number): number =>
  from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * amount;

/** An S-curve from 0 to 1 that starts and ends at rest. */
export const ease = (amount: number): number => amount * amount * (3 - 2 * amount);

/** `[make(0), make(1), ...]`, `count` long. */
export const times = <Item>(count: number, make: (index: number) => Item): Item[] => {
  if (DEV && count > 1e8) check(false, `times got a count of ${count}. The most is 100,000,000.`);
  // `Array.from` is as short, but slows start-up.
  const items: Item[] = [];
  for (let index = 0; index <= count - 1; index++) items.push(make(index));
  return items;
};
