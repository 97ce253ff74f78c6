// The vectors of one tick of rigid bodies. A pile needs tens of thousands, and as objects they take several times as long.
// Here a vector is a slot: the index of three numbers in one array, which the next tick writes over.
// Slots made one after another lie side by side, so two of them are also a row of six numbers.

import { type Vec, vec } from '../../math/vec.ts';
import { SLANT } from '../contacts.ts';

export type Slot = number;

export const numbers: number[] = [];
let used = 0;

export const put = (x: number, y: number, z: number): Slot => {
  numbers[used] = x;
  numbers[used + 1] = y;
  numbers[used + 2] = z;
  return (used += 3) - 3;
};

export const putVec = ({ x, y, z }: Vec): Slot => put(x, y, z);

export const vecAt = (a: Slot): Vec => vec(numbers[a], numbers[a + 1], numbers[a + 2]);

/** Holds `SLANT`. */
export const ASKEW: Slot = 0;
/** Twelve zeros: a vector, or the motion of something that nothing can push. */
export const NOTHING: Slot = 3;

/** Forgets every slot but those two. */
export const clearSlots = (): void => {
  used = 0;
  putVec(SLANT);
  while (used < NOTHING + 12) put(0, 0, 0);
};

/** `a + b * factor`. */
export const sum = (a: Slot, b: Slot, factor: number): Slot =>
  put(
    numbers[a] + numbers[b] * factor,
    numbers[a + 1] + numbers[b + 1] * factor,
    numbers[a + 2] + numbers[b + 2] * factor,
  );

export const inner = (a: Slot, b: Slot): number =>
  numbers[a] * numbers[b] + numbers[a + 1] * numbers[b + 1] + numbers[a + 2] * numbers[b + 2];

/** The cross product. */
export const across = (a: Slot, b: Slot): Slot =>
  put(
    numbers[a + 1] * numbers[b + 2] - numbers[a + 2] * numbers[b + 1],
    numbers[a + 2] * numbers[b] - numbers[a] * numbers[b + 2],
    numbers[a] * numbers[b + 1] - numbers[a + 1] * numbers[b],
  );

export const magnitude = (a: Slot): number => Math.sqrt(inner(a, a));

export const unit = (a: Slot): Slot => sum(NOTHING, a, 1 / (magnitude(a) || 1));

/** `a`, as measured along three axes that lie side by side. */
export const toLocal = (axes: Slot, a: Slot): Slot => put(inner(axes, a), inner(axes + 3, a), inner(axes + 6, a));

/** Undoes `toLocal`. */
export const fromLocal = (axes: Slot, a: Slot): Slot =>
  sum(sum(sum(NOTHING, axes, numbers[a]), axes + 3, numbers[a + 1]), axes + 6, numbers[a + 2]);
