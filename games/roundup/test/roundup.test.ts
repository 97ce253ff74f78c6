// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { cutOff, useGame } from '../../../test/support/game.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player loses to the storm, then clears all three lands, and the zip replays it in 25 draw calls', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();

  await game.press('Enter');
  while (!(await game.text()).includes('The storm broke') && game.tick < 6000) await game.step(120, 'none');
  expect(await endLeg()).toMatch(/The storm broke\s+0 \/ 6 home/);
  const scores = [];
  for (const strays of [6, 6, 9]) {
    const { delivered, score } = await game.runBot(path('bot.ts'));
    expect(delivered).toBe(strays);
    scores.push(score);
    await endLeg();
  }
  expect(await game.text()).toContain('Every herd is home');
  await caughtUp();
  expect(await zip.evaluate(() => [0, 1, 2].map(land => Number(localStorage[`roundup:best${land}`])))).toEqual(scores);

  await zip.press('Enter', 2);
  expect(await zip.text()).toMatch(new RegExp(`Clover Vale\\s+Best ${scores[0]}`));
  await zip.evaluate(() => (globalThis.drawCalls = 0));
  await zip.step(10, 'all');
  const calls = (await zip.evaluate(() => globalThis.drawCalls)) / 10;
  expect(calls).toBeGreaterThan(10);
  expect(calls).toBeLessThanOrEqual(25);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('touch drives it, a damaged save is ignored, and the HUD fits a portrait screen with a wider font', async () => {
  const game = await open('source', { touch: true, width: 180, height: 320, storage: { 'roundup:best0': '{' } });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.15em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  expect(await game.text()).toContain('Best 0');
  const { yaw } = await game.read('game.truck');
  await game.touch(40, 200);
  await game.touch(60, 200);
  await game.touch(160, 300, 1);
  await game.step(50, 'none');
  const truck = await game.read('game.truck');
  expect(truck.speed).toBeGreaterThan(5);
  expect(truck.yaw).toBeLessThan(yaw - 0.3);
  expect(game.errors).toEqual([]);
});

test('every sound is audible and none clips, and the instruments are in tune', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(12);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.002);
  }
  for (const instrument of [sounds.banjo, sounds.bass]) expect(instrument.pitch).toBeCloseTo(440, -1);
});
