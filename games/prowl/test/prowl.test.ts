// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { chooseFirst, cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo } from '../../../test/support/mix.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player loses, wakes and finishes in a growing light and a clear mix, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  const hear = await listenTo(game, ['kindle', 'yelp', 'squash', 'crack', 'boing', 'bell', 'eventSounds.cub']);
  await game.runBot(path('bot.ts'), 1);
  await game.gamepad({});
  // Five walks off the edge use up the fox's health.
  await game.keyDown('KeyD');
  while ((await game.read('front.state')) === 'play' && game.tick < 6000) await game.step(30, 'none');
  await game.keyUp('KeyD');
  await game.step(60, 'none');
  expect(await endLeg()).toContain('The dark closes in');
  expect(await game.read('[game.health, game.lit, look.daylight < 0]')).toEqual([0, 1, true]);
  await chooseFirst(game);
  expect(await game.read('[game.health, game.heartsLost, game.refuge === game.checkpoint]')).toEqual([5, 5, true]);

  let daylight = 0;
  for (let lit = 2; lit <= 13; lit++) {
    expect(await game.runBot(path('bot.ts'), lit)).toMatchObject({ lit });
    expect(await game.read('look.daylight')).toBeGreaterThan(daylight + 0.02);
    daylight = await game.read('look.daylight');
    await endLeg();
  }
  await game.gamepad({});
  await game.step(245, 'none');
  expect(await endLeg()).toMatch(/The sky is lit[\s\S]*cubs 4 \/ 4[\s\S]*Best score \d+, best time \d+:\d\d/);
  expectClearMix(await hear());

  await caughtUp();
  const saved = await zip.evaluate(() => ['prowl:best', 'prowl:score'].map(key => Number(localStorage[key])));
  expect(saved).toEqual(await game.read('[game.age, scoreOf(game)]'));
  await chooseFirst(zip);
  expect(await zip.text()).toContain('0 / 13');
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('touch plays it, an old best time shows, and the text fits a portrait screen with a font 30% wider', async () => {
  const game = await open('source', {
    touch: true,
    width: 180,
    height: 320,
    storage: { 'prowl:best': '251.5', 'prowl:score': '{' },
  });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.15em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  expect(await game.text()).toContain('4:11');
  await game.keyDown('KeyP');
  await game.step(2, 'none');
  const start = await game.read('game.fox.position');
  await game.touch(40, 200);
  await game.step(1, 'none');
  expect(await game.text()).toContain('Left thumb to run');
  await game.touch(40, 150);
  await game.step(30, 'none');
  expect(await game.text()).toContain('Tap Jump to jump');
  expect(await game.evaluate(cutOff)).toBe(0);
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
