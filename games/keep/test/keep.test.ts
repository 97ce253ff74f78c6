// @module-tag browser
// Keep, as it ships: its size, the check, a whole playthrough, losing, its looks and its sounds.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measure, measureSounds } from '../../../test/support/audio.ts';
import { useGame } from '../../../test/support/game.ts';
import { LEGS } from './bot.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const [PROJECT, BOT] = [path('..'), path('bot.ts')];

const { open, shared } = useGame(PROJECT);

/** The share of the picture in which no channel reaches 24 of 255. */
const blackShare = ({ data }) =>
  data.filter((_, at) => at % 4 === 0 && Math.max(data[at], data[at + 1], data[at + 2]) < 24).length /
  (data.length / 4);

test('a bot is caught once, then escapes; no place is mostly black; and the zip replays it', async () => {
  const game = await open('source');
  let caughtAt = 0;
  for (const leg of Object.keys(LEGS)) {
    if (leg === 'escape') {
      await game.step(600, 'none');
      expect(await game.text()).toContain('You stay');
      caughtAt = game.tick;
      await game.press('KeyP');
    }
    await game.runBot(BOT, leg);
    await game.step();
    expect(blackShare(await game.pixels()), leg).toBeLessThan(0.3);
  }
  expect(await game.text()).toContain('You escaped');
  const ending = await game.text();

  const recording = game.recording();
  const packed = await open('zip', recording);
  await packed.replay(recording, caughtAt, 'none');
  expect(await packed.text()).toContain('You stay');
  await packed.replay(recording);
  expect(await packed.text()).toBe(ending);
  expect(ending).toMatch(/Best 1:\d\d/);
  expect(await packed.evaluate(() => Number(localStorage['pinch3d-keep:best']))).toBeGreaterThan(60);

  // A second game starts from the beginning, and the moat can end it.
  await packed.press('KeyP');
  await packed.press('Space');
  expect(await packed.text()).toContain('Find the way in');
  await packed.press('KeyW', 200);
  await packed.press('KeyA', 240);
  expect(await packed.text()).toContain('The moat has you');
  expect([...game.errors, ...packed.errors]).toEqual([]);
});

test('the bot escapes in Firefox too', async () => {
  const game = await open('source', { browser: 'firefox' });
  await game.runBot(BOT);
  expect(await game.text()).toContain('You escaped');
  expect(game.errors).toEqual([]);
});

test('every sound is audible, none clips, and the tune starts on its E', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(9);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
  expect(Math.abs(measure(sounds.lullaby.samples, 0, 0.4).pitch - 654)).toBeLessThan(10);
});
