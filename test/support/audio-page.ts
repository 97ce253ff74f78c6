// The half of audio.ts that runs in the page.

import { isSong, isSound, renderAudio } from '../../engine/audio/offline.ts';
import { createRandom } from '../../engine/math/random.ts';

export * as engine from '../../engine/index.ts';

/** Samples as base64, which crosses to Node far faster than an array. */
export const encode = (samples: Float32Array): string => {
  const bytes = new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength);
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(text);
};

export const seedNoise = (): void => {
  Math.random = createRandom(1);
};

export const renderExports = async (exports: object, prefix = ''): Promise<[string, string][]> => {
  const rendered: [string, string][] = [];
  for (const [name, value] of Object.entries(exports)) {
    seedNoise();
    if (isSound(value) || isSong(value)) {
      rendered.push([prefix + name, encode((await renderAudio(value)).getChannelData(0))]);
    } else if (!prefix && value && typeof value === 'object')
      rendered.push(...(await renderExports(value, `${name}.`)));
  }
  return rendered;
};
