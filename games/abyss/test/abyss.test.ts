// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { cutOff, useGame } from '../../../test/support/game.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player wrecks the hull, dives again and surfaces with every beacon, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  expect(await game.runBot(path('wreck.ts'))).toBeLessThanOrEqual(0);
  expect(await endLeg()).toContain('Hull breached');

  for (let beacons = 1; beacons <= 8; beacons++) {
    await game.runBot(path('bot.ts'), beacons);
    await endLeg();
  }
  await game.step(5, 'none');
  expect(await endLeg()).toMatch(/Daylight[\s\S]*Best time \d+:\d\d[\s\S]*7 \/ 7/);

  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['abyss:best']))).toBeGreaterThan(60);
  await zip.press('KeyP', 2);
  expect(await zip.text()).toMatch(/A B Y S S[\s\S]*Best time[\s\S]*0 \/ 7/);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('touch steers, dives and fires, and the HUD fits a portrait screen with a font 30% wider', async () => {
  const game = await open('source', { touch: true, width: 180, height: 320, storage: { 'abyss:best': '{' } });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.25em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  await game.touch(40, 200);
  await game.touch(40, 150);
  await game.touch(120, 100, 1);
  await game.touch(120, 150, 1);
  await game.step(60, 'none');
  await game.touch(160, 300, 2);
  await game.step(2, 'none');
  const { z, pitch, tubes } = await game.read('({ z: game.sub.position.z, pitch: game.sub.pitch, tubes: game.tubes })');
  expect(z).toBeLessThan(-5);
  expect(pitch).toBeLessThan(-0.2);
  expect(tubes).toBeLessThan(2.1);
  expect(game.errors).toEqual([]);
});

test('every sound is audible and none clips, and the instruments are in tune', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(10);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
  for (const instrument of [sounds.glass, sounds.swell]) expect(instrument.pitch).toBeCloseTo(440, -1);
});
