import { expect, test } from 'vitest';
import { createRandom } from '../../../../engine/index.ts';
import { spectrumAt } from './plots.ts';

test('the spectrum agrees with the transform summed term by term', () => {
  const random = createRandom(1);
  const samples = Float32Array.from({ length: 2048 }, () => random(-1, 1));
  const spectrum = spectrumAt(samples, 1024);
  const turn = (2 * Math.PI) / 2048;
  for (const bin of [0, 1, 7, 100, 511, 1023]) {
    const part = wave =>
      samples.reduce((sum, sample, at) => sum + sample * (1 - Math.cos(at * turn)) * wave(at * bin * turn), 0);
    expect(spectrum[bin]).toBeCloseTo(Math.hypot(part(Math.cos), part(Math.sin)) / 1024, 9);
  }
});
