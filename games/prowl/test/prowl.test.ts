// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { cutOff, useGame } from '../../../test/support/game.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player loses, wakes at the lantern and finishes, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  await game.runBot(path('bot.ts'), 1);
  await game.gamepad({});
  // Five walks off the edge use up the fox's health.
  await game.keyDown('KeyS');
  await game.look(500, 0);
  while (!(await game.text()).includes('The dark closes in') && game.tick < 6000) await game.step(60, 'none');
  await game.keyUp('KeyS');
  expect(await endLeg()).toContain('The dark closes in');
  expect(await game.read('[game.health, game.lit]')).toEqual([0, 1]);
  await game.step(60, 'none');
  await game.press('Space', 2);
  expect(await game.read('[game.health, game.refuge === game.checkpoint]')).toEqual([5, true]);

  for (let lit = 2; lit <= 13; lit++) {
    expect(await game.runBot(path('bot.ts'), lit)).toMatchObject({ lit });
    await endLeg();
  }
  await game.step(5, 'none');
  expect(await endLeg()).toMatch(/The sky is lit[\s\S]*Best time \d+:\d\d/);

  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['prowl:best']))).toBeGreaterThan(120);
  await zip.press('KeyP', 2);
  expect(await zip.text()).toMatch(/Prowl[\s\S]*Best time[\s\S]*0 \/ 13/);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('touch plays it, and the HUD fits a portrait screen with a font 30% wider', async () => {
  const game = await open('source', { touch: true, width: 180, height: 320, storage: { 'prowl:best': '{' } });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.15em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  const start = await game.read('game.fox.position');
  await game.touch(40, 200);
  await game.touch(40, 150);
  await game.step(30, 'none');
  await game.touch(160, 300, 1);
  await game.step(10, 'none');
  const { y, z } = await game.read('game.fox.position');
  expect(start.z - z).toBeGreaterThan(3);
  expect(y).toBeGreaterThan(0.5);
  expect(game.errors).toEqual([]);
});

test('every sound is audible and none clips, and the instruments are in tune', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(10);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
  for (const instrument of [sounds.koto, sounds.drone]) expect(instrument.pitch).toBeCloseTo(440, -1);
});
