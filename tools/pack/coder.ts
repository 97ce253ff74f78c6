// A binary range coder that writes base-64 digits. It keeps an interval of whole numbers, gives the lower part to a
// 1 and the upper part to a 0, and shifts in a digit whenever the interval is too narrow.

export const LEAST_RANGE = 2e7;

export interface Coder {
  /** Codes a bit, given the odds against a 1. Returns the chance of a 1 as it was really used. */
  code: (bit: number, oddsAgainst: number) => number;
  /** The digits. The decoder reads zeros past their end, so none are left there. */
  finish: () => number[];
}

export const createCoder = (): Coder => {
  /** The interval's lower end. Carries are settled by `finish`. */
  const low: number[] = [];
  let range = 1;
  const carry = (): void => {
    for (let index = low.length - 1; index > 0; index--) {
      low[index - 1] += Math.floor(low[index] / 64);
      low[index] %= 64;
    }
  };
  return {
    code: (bit, oddsAgainst) => {
      for (; range < LEAST_RANGE; range *= 64) low.push(0);
      // Whatever the odds, even NaN, both bits keep some room.
      const split = ((range - 2) / (1 + oddsAgainst)) | 1;
      const chance = split / range;
      if (!bit) low[low.length - 1] += split;
      range = bit ? split : range - split;
      return chance;
    },
    finish: () => {
      // Round up to the number in the interval that ends in the most zeros.
      let zeros = 0;
      while (64 ** (zeros + 1) <= range) zeros++;
      low[low.length - 1] += 64 ** zeros - 1;
      carry();
      low.length -= zeros;
      while (low.at(-1) === 0) low.pop();
      return low;
    },
  };
};
