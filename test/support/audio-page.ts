// The half of audio.ts that runs in the page.

import { isSong, isSound, renderAudio } from '../../engine/audio/offline.ts';
import * as engine from '../../engine/index.ts';
import { createRandom } from '../../engine/math/random.ts';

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

type SetUp = (api: typeof engine, speaker: AudioNode) => ((time: number) => void) | undefined;

/**
 * Renders two channels while calling what `setUp` returns 60 times a second. With `pausing`, which Firefox lacks, the
 * render stops for each tick. Otherwise the ticks all run first, against a clock that is set by hand.
 */
export const renderTicks = async (seconds: number, setUp: SetUp, pausing: boolean): Promise<string[]> => {
  seedNoise();
  const context = new OfflineAudioContext(2, seconds * 44100, 44100);
  const tick = setUp(engine, context.destination);
  for (let index = 0; tick && index < seconds * 60 - 1; index++) {
    const time = index / 60;
    if (pausing) {
      context.suspend(time).then(() => {
        tick(time);
        return context.resume();
      });
    } else {
      Object.defineProperty(context, 'currentTime', { value: time, configurable: true });
      tick(time);
    }
  }
  const buffer = await context.startRendering();
  return [0, 1].map(channel => encode(buffer.getChannelData(channel)));
};
