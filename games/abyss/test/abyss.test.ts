// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { unplugScreen } from '../../../bench/games/unplug.ts';
import { measureSounds } from '../../../test/support/audio.ts';
import { chooseFirst, cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo, tapAudio } from '../../../test/support/mix.ts';
import { voyage } from './voyage.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

/** Moves the focus to the menu's button that starts with `words`, and presses it. */
const choose = async (game, words) => {
  const tap = async code => {
    for (const type of ['keydown', 'keyup']) {
      await game.input({ type, code });
      await game.step(1, 'none');
    }
  };
  const index = await game.evaluate(
    words => [...document.querySelectorAll('button')].findIndex(button => button.textContent.startsWith(words)),
    words,
  );
  for (let moves = 0; moves < index; moves++) await tap('ArrowRight');
  await tap('Enter');
};

test('a player wrecks the hull, dives again, takes a beacon and spends pearls, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  await chooseFirst(game);
  expect(await game.runBot(path('wreck.ts'))).toBeLessThanOrEqual(0);
  expect(await endLeg()).toContain('Hull breached');
  await chooseFirst(game, 120);
  await game.runBot(path('bot.ts'));
  await game.step(55, 'none');
  expect(await endLeg()).toContain('to spend');
  const { pearls, ammo } = await game.read('({ pearls: game.pearls, ammo: game.ammo | 0 })');
  await choose(game, '8 torpedoes');
  await choose(game, 'Dive on');
  expect(await endLeg()).toMatch(new RegExp(`1 / 7 beacons\\s${pearls - 2} pearl[\\s\\S]*Torpedoes: ${ammo + 8}`));
  await caughtUp();
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('the leviathan and the escape have a clear mix, and the ending keeps an older best time', async () => {
  const game = await open('source', { prelude: tapAudio, storage: { 'abyss:best': '1.5' } });
  await game.evaluate(unplugScreen);
  const hear = await listenTo(game, ['ping', 'launch', 'blast', 'sting', 'roar', 'gulp', 'chime', 'bells']);
  await chooseFirst(game);
  await game.read(
    'void Object.assign(game, { found: 6, ammo: 40, pearls: 9, sub: createSubmarine(add(chambers[6].position, UP, 20)) })',
  );
  await voyage({
    sail: () => game.runBot(path('bot.ts')),
    choose: words => choose(game, words),
    read: expression => game.read(expression),
    step: ticks => game.step(ticks, 'none'),
  });
  expect(await game.text()).toMatch(/Daylight[\s\S]*Best time 0:01/);
  expect(await game.evaluate(() => Number(localStorage['abyss:pearls'] ?? 0))).toBe(await game.read('game.pearls'));
  expectClearMix(await hear());
  await chooseFirst(game, 180);
  expect(await game.text()).toContain('0 / 7');
  expect(game.errors).toEqual([]);
});

test('every chamber is shown without an error', async () => {
  const game = await open('source');
  await game.evaluate(unplugScreen);
  await chooseFirst(game);
  for (let found = 1; found < 6; found++) {
    await game.read(`void (game.found = ${found}, game.sub.position = add(chambers[${found}].position, UP, 18))`);
    await game.step(3, 'none');
  }
  expect(game.errors).toEqual([]);
});

test('touch steers, dives and fires, and the HUD fits a portrait screen with a font 30% wider', async () => {
  const game = await open('source', { touch: true, width: 320, height: 560, storage: { 'abyss:best': '{' } });
  await game.evaluate(unplugScreen);
  await game.evaluate(() => (document.body.style.letterSpacing = '0.25em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  await chooseFirst(game);
  await game.touch(40, 200);
  await game.touch(40, 150);
  await game.touch(220, 100, 1);
  await game.touch(220, 150, 1);
  await game.step(60, 'none');
  await game.touch(280, 520, 2);
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  const { z, pitch, ammo } = await game.read('({ z: game.sub.position.z, pitch: game.sub.pitch, ammo: game.ammo })');
  expect(z).toBeLessThan(-5);
  expect(pitch).toBeLessThan(-0.2);
  expect(ammo).toBe(11);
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
