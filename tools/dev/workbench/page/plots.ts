// Pictures of a sound: its waveform, and its spectrum over time.

const WINDOW = 2048;
const LOWEST_HERTZ = 40;
const HIGHEST_HERTZ = 16000;
const QUIETEST_DECIBELS = -80;
const MOST_COLUMNS = 400;
const SHADES = [
  [13, 15, 21],
  [52, 32, 104],
  [170, 52, 112],
  [250, 140, 60],
  [255, 246, 190],
];

const TURNS = Array.from({ length: WINDOW }, (_, index) => (2 * Math.PI * index) / WINDOW);
const COSINES = Float64Array.from(TURNS, Math.cos);
const SINES = Float64Array.from(TURNS, Math.sin);

/** The amplitude at each of `WINDOW / 2` even steps of frequency, around one sample. A full-scale sine gives 1. */
export const spectrumAt = (samples: Float32Array, middle: number): Float64Array => {
  const real = new Float64Array(WINDOW);
  const imaginary = new Float64Array(WINDOW);
  // A radix-2 FFT, fed through a Hann window in bit-reversed order.
  for (let index = 0, reversed = 0; index < WINDOW; index++) {
    real[reversed] = ((samples[middle - WINDOW / 2 + index] ?? 0) * (1 - COSINES[index])) / 2;
    let bit = WINDOW >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < WINDOW; half *= 2) {
    for (let even = 0; even < WINDOW; even += (even + 1) & half ? half + 1 : 1) {
      const odd = even + half;
      const turn = ((even % half) * WINDOW) / (half * 2);
      const turnedReal = real[odd] * COSINES[turn] + imaginary[odd] * SINES[turn];
      const turnedImaginary = imaginary[odd] * COSINES[turn] - real[odd] * SINES[turn];
      real[odd] = real[even] - turnedReal;
      imaginary[odd] = imaginary[even] - turnedImaginary;
      real[even] += turnedReal;
      imaginary[even] += turnedImaginary;
    }
  }
  return real.slice(0, WINDOW / 2).map((part, bin) => (Math.sqrt(part ** 2 + imaginary[bin] ** 2) * 4) / WINDOW);
};

export interface Analysis {
  samples: Float32Array;
  sampleRate: number;
  /** Spectra at even steps of time. */
  columns: Float64Array[];
  peak: number;
  strongestHertz: number;
}

export const analyse = (samples: Float32Array, sampleRate: number): Analysis => {
  const count = Math.min(Math.ceil(samples.length / 128), MOST_COLUMNS);
  const middleOf = (column: number): number => Math.floor(((column + 0.5) / count) * samples.length);
  const columns = Array.from({ length: count }, (_, column) => spectrumAt(samples, middleOf(column)));
  const totals = columns[0].map((_, bin) => columns.reduce((sum, column) => sum + column[bin] ** 2, 0));
  const strongestHertz = (totals.indexOf(Math.max(...totals)) * sampleRate) / WINDOW;
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { samples, sampleRate, columns, peak, strongestHertz };
};

const rule = (context: CanvasRenderingContext2D, label: string, y: number): void => {
  context.fillStyle = '#ffffff22';
  context.fillRect(0, Math.round(y), context.canvas.width, 1);
  context.fillStyle = '#c3cad9';
  context.font = `${11 * devicePixelRatio}px system-ui, sans-serif`;
  context.textAlign = 'right';
  context.fillText(label, context.canvas.width - 6, y - 4);
};

/** Red where it passes full scale, and so would clip. */
export const drawWaveform = (context: CanvasRenderingContext2D, { samples }: Analysis): void => {
  const { width, height } = context.canvas;
  const yOf = (sample: number): number => height * (0.5 - sample * 0.42);
  context.fillStyle = `rgb(${SHADES[0]})`;
  context.fillRect(0, 0, width, height);
  for (let x = 0; x < width; x++) {
    const part = samples.subarray((x / width) * samples.length, ((x + 1) / width) * samples.length + 1);
    const low = part.reduce((a, b) => Math.min(a, b));
    const high = part.reduce((a, b) => Math.max(a, b));
    context.fillStyle = Math.max(high, -low) > 1 ? '#ff6b6b' : '#5fd0c5';
    context.fillRect(x, yOf(high), 1, Math.max(yOf(low) - yOf(high), 1));
  }
  for (const level of [1, 0, -1]) rule(context, String(level), yOf(level));
};

/** Time runs right, and pitch runs up by octaves. */
export const drawSpectrum = (context: CanvasRenderingContext2D, { columns, sampleRate }: Analysis): void => {
  const { width, height } = context.canvas;
  const range = HIGHEST_HERTZ / LOWEST_HERTZ;
  const rows = 256;
  const binAt = (row: number): number => (LOWEST_HERTZ * range ** (1 - row / rows) * WINDOW) / sampleRate;
  const image = new ImageData(columns.length, rows);
  for (let row = 0; row < rows; row++) {
    const [low, high] = [binAt(row + 1), binAt(row)];
    columns.forEach((column, x) => {
      const below = Math.floor(low);
      let amplitude = column[below] + (column[below + 1] - column[below]) * (low - below);
      for (let bin = below + 1; bin < high; bin++) amplitude = Math.max(amplitude, column[bin]);
      const level = Math.min(Math.max(1 - (20 * Math.log10(amplitude)) / QUIETEST_DECIBELS || 0, 0), 0.999) * 4;
      const [from, to] = [SHADES[Math.floor(level)], SHADES[Math.floor(level) + 1]];
      const at = (row * columns.length + x) * 4;
      for (let part = 0; part < 3; part++) image.data[at + part] = from[part] + (to[part] - from[part]) * (level % 1);
      image.data[at + 3] = 255;
    });
  }
  const small = new OffscreenCanvas(columns.length, rows);
  small.getContext('2d')!.putImageData(image, 0, 0);
  context.drawImage(small, 0, 0, width, height);
  for (const hertz of [100, 300, 1000, 3000, 10000]) {
    const y = height * (1 - Math.log(hertz / LOWEST_HERTZ) / Math.log(range));
    rule(context, hertz < 1000 ? `${hertz} Hz` : `${hertz / 1000} kHz`, y);
  }
};
