// Hears a playthrough: renders its busiest minute offline, with every sound at its true time and volume.
//
//   const { game } = await openBoth(); // or open('source', { prelude: tapAudio })
//   const hear = await listenTo(game, ['coin', 'clang', 'calls[0]']);
//   await game.runBot(path('bot.ts')); // or game.replay(recording)
//   expectClearMix(await hear());
//
// The cues are the sounds that a player must notice, named as for `game.read`, and started by `play`. All else is the
// bed: music, ambience, engines and footsteps. `hear({ spectrogram: 'mix.png' })` also saves a picture.
//
// A cue's margin is how far it rises above the bed in its best octave, at its loudest in the first half second. It is
// the middle of up to three playings. One that is not played in the busiest minute has none. Cues that hide each other
// go unnoticed, and so does sound above 11 kHz. It needs a source build, in Chromium.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Game } from 'pinch3d/testing';
import { expect } from 'vitest';
import { bundleExpression } from '../../tools/shared/inject.ts';
import type { Mix } from './mix-page.ts';

export { tapAudio } from './mix-tap.ts';

/** Call it before playing, and what it returns afterwards. It taps the Backquote key, and no time passes. */
export const listenTo = async (
  game: Game,
  cues: string[],
): Promise<(options?: { seconds?: number; spectrogram?: string }) => Promise<Mix>> => {
  const page = await bundleExpression(fileURLToPath(new URL('mix-page.ts', import.meta.url)));
  await game.page.evaluate(`${page}.markCues(${JSON.stringify(cues)}, pinch3dDriver.player.read)`);
  // A bot that holds only a gamepad would never wake the sound.
  await game.input({ type: 'keydown', code: 'Backquote' }, { type: 'keyup', code: 'Backquote' });
  return async ({ seconds = 60, spectrogram } = {}) => {
    const [mix, picture] = (await game.page.evaluate(`${page}.measureMix(${seconds}, ${!!spectrogram})`)) as [
      Mix,
      string,
    ];
    if (spectrogram) {
      mkdirSync(dirname(spectrogram), { recursive: true });
      writeFileSync(spectrogram, Buffer.from(picture.split(',')[1], 'base64'));
    }
    return mix;
  };
};

/** Nothing clips, some cue was played, and each stands `leastDecibels` above the bed. */
export const expectClearMix = ({ peak, cues }: Mix, leastDecibels = 3): void => {
  expect(peak, 'The mix clips').toBeLessThan(1);
  expect(Object.keys(cues), 'No cue was played').not.toEqual([]);
  const buried = Object.entries(cues).filter(([, decibels]) => !(decibels >= leastDecibels));
  expect(buried, `These cues are buried: ${buried.join(' ')}`).toEqual([]);
};
