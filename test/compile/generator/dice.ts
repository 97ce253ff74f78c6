// Seeded choices.

import { createRandom } from '../../../engine/math/index.ts';

export interface Dice {
  below(count: number): number;
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

export const createDice = (seed: number): Dice => {
  const random = createRandom(seed);
  const below = (count: number): number => Math.floor(random() * count);
  return { below, chance: share => random() < share, pick: items => items[below(items.length)] };
};
