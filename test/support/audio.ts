// Renders sounds offline in a real browser, and measures them.
//
//   const measured = await measureSounds('games/prowl/src/sounds.ts');
//   for (const [name, { peak, rms }] of Object.entries(measured)) {
//     expect(peak, name).toBeLessThan(1);
//     expect(rms, name).toBeGreaterThan(0.003);
//   }
//   expect(measured.bell.pitch).toBeCloseTo(440, -1);
//
// The module must be safe to import by itself. Every sound and song that it exports is rendered, a song once through.
// Those inside an exported array or object are named like `steps.0`. Pass a browser of your own to save a launch.
// `pitch` is the strongest frequency over the whole length, which for a voice may be an overtone. Noise is seeded.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { launchBrowser } from '../../tools/browser/browsers.ts';
import { bundleExpression } from '../../tools/shared/inject.ts';
import { spectrum } from './spectrum.ts';

export { spectrum };

export const SAMPLE_RATE = 44100;

export interface Measurement {
  seconds: number;
  /** The largest sample. Above 1 it clips. */
  peak: number;
  rms: number;
  /** In hertz. */
  pitch: number;
  samples: Float32Array;
}

const strongestFrequency = (samples: Float32Array): number => {
  const size = 16384;
  const power = new Float64Array(size / 2);
  for (let start = 0; start === 0 || start + size <= samples.length; start += size / 2) {
    for (const [bin, value] of spectrum(samples, start, size).entries()) power[bin] += value;
  }
  let best = 1;
  for (let bin = 2; bin < power.length - 1; bin++) if (power[bin] > power[best]) best = bin;
  // A parabola through the three highest points finds the top between bins.
  const [before, top, after] = [-1, 0, 1].map(offset => Math.log(power[best + offset]));
  return power[best] ? ((best + (before - after) / (2 * (before - 2 * top + after))) * SAMPLE_RATE) / size : 0;
};

/** Measures all of `whole`, or the part between two times in seconds. */
export const measure = (whole: Float32Array, from = 0, to = Infinity): Measurement => {
  const samples = whole.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
  return {
    seconds: samples.length / SAMPLE_RATE,
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    rms: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
    // Slow for a whole song, and seldom asked of one.
    get pitch() {
      return strongestFrequency(samples);
    },
    samples,
  };
};

/** Undoes `encode` in audio-page.ts. */
export const decode = (text: string): Float32Array =>
  new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);

/** An expression for the exports of audio-page.ts. */
export const audioPage = (): Promise<string> =>
  bundleExpression(fileURLToPath(new URL('audio-page.ts', import.meta.url)));

/** Every sound and song that the module at `path` exports, by name. Without a browser, it starts Chromium. */
export const measureSounds = async (path: string | URL, browser?: Browser): Promise<Record<string, Measurement>> => {
  const module = await bundleExpression(path instanceof URL ? fileURLToPath(path) : resolve(path));
  const host = browser ?? (await launchBrowser('chromium'));
  try {
    const page = await host.newPage();
    const rendered = (await page.evaluate(`${await audioPage()}.renderExports(${module})`)) as [string, string][];
    await page.close();
    if (!rendered.length) throw new Error(`${path} exports no sound and no song.`);
    return Object.fromEntries(rendered.map(([name, samples]) => [name, measure(decode(samples))]));
  } finally {
    if (!browser) await host.close();
  }
};
