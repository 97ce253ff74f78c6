// @module-tag browser

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openGame } from 'pinch3d/testing';
import { expect, onTestFinished, test } from 'vitest';
import { decodePng } from '../tools/browser/picture.ts';
import { expectClearMix, listenTo, tapAudio } from './support/mix.ts';

test('a mix has the levels that arithmetic gives, and fails where it clips or buries a cue', async () => {
  const game = await openGame('test/fixtures/mix', { prelude: tapAudio, width: 64, height: 64 });
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-mix-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  onTestFinished(() => game.close());
  await expect(listenTo(game, ['devices'])).rejects.toThrow(/devices is not a sound/);
  const hear = await listenTo(game, ['loud', 'faint', 'high', 'nested', 'hum']);
  await expect(hear()).rejects.toThrow(/no sound/);
  /** Each key in the middle of a note of the hum. */
  const strike = async (...codes) => {
    for (const code of codes) {
      await game.step(20, 'none');
      await game.press(code);
      await game.step(39, 'none');
    }
  };

  await strike('KeyX', 'KeyL', 'KeyH');
  const clear = await hear();
  expect(clear.peak).toBeCloseTo(0.5, 1);
  // Four times the hum in its own octave, and half of it far away, where only a hundredth of its power masks.
  expect(clear.cues).toEqual({ loud: expect.closeTo(12, 0), high: expect.closeTo(14, 0) });
  expectClearMix(clear);

  await strike(...Array(6).fill('KeyX'), 'KeyF', 'KeyN', 'KeyF');
  const spectrogram = join(folder, 'mix.png');
  const buried = await hear({ seconds: 3, spectrogram });
  expect(buried.from).toBeGreaterThan(8);
  expect(buried.cues).toEqual({ faint: expect.closeTo(-12, 0), nested: expect.closeTo(12, 0) });
  expect(() => expectClearMix(buried)).toThrow(/buried: faint/);
  const picture = await decodePng(readFileSync(spectrogram));
  // The rows of 500 Hz and of 2,000 Hz.
  expect([226, 126].map(y => picture.at(750, y)[0] > 200)).toEqual([true, false]);

  for (let count = 0; count < 3; count++) await game.press(['KeyL', 'KeyN'], 6);
  await game.step(30, 'none');
  const clipped = await hear();
  expect(() => expectClearMix(clipped)).toThrow(/clips/);
  expect(game.errors).toEqual([]);
});
