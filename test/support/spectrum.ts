// A Fourier transform, for Node and for the page.

/** The power at each of `size / 2` frequencies, in a Hann window from `start`. `size` is a power of two. */
export const spectrum = (samples: ArrayLike<number>, start: number, size: number): Float64Array => {
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  const count = Math.min(size, samples.length - start);
  for (let index = 0, reversed = 0; index < count; index++) {
    real[reversed] = samples[start + index] * Math.sin((Math.PI * index) / count) ** 2;
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < size; half *= 2) {
    for (let step = 0; step < half; step++) {
      const cos = Math.cos((Math.PI * step) / half);
      const sin = -Math.sin((Math.PI * step) / half);
      for (let low = step; low < size; low += half * 2) {
        const high = low + half;
        const x = real[high] * cos - imaginary[high] * sin;
        const y = real[high] * sin + imaginary[high] * cos;
        real[high] = real[low] - x;
        imaginary[high] = imaginary[low] - y;
        real[low] += x;
        imaginary[low] += y;
      }
    }
  }
  return real.subarray(0, size / 2).map((x, bin) => x * x + imaginary[bin] ** 2);
};
