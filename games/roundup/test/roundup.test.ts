// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { chooseFirst, cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo } from '../../../test/support/mix.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player clears a land and is blown away in the next, with a clear mix, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  const hear = await listenTo(game, ['eieio', 'welcome', 'horn', 'whoosh']);

  await chooseFirst(game);
  const { delivered, score } = await game.runBot(path('bot.ts'));
  expect(delivered).toBe(6);
  expect(await endLeg()).toMatch(new RegExp(`Safe and dry\\s+Land 1\\s+Score ${score}\\s+Best ${score}`));
  expectClearMix(await hear());

  await chooseFirst(game, 120);
  expect(await endLeg()).toMatch(new RegExp(`0/6 home\\s+${score}\\s+Land 2\\s+Ember Mesa`));
  // The second land gives a minute.
  await game.step(63 * 60, 'none');
  expect(await endLeg()).toMatch(/Blown away\s+Land 2.+Rank: Greenhorn/s);
  expect(await game.read('game.truck.position.y - game.twisters[0].position.y')).toBeGreaterThan(10);

  await chooseFirst(game);
  expect(await endLeg()).toMatch(/0\/6 home\s+0\s+Land 1\s+Clover Vale/);
  expect(await game.read('game.land.seed')).toBe(3);
  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['roundup:run']))).toBe(score);

  await zip.evaluate(() => (globalThis.drawCalls = 0));
  await zip.step(10, 'all');
  const calls = (await zip.evaluate(() => globalThis.drawCalls)) / 10;
  expect(calls).toBeGreaterThan(10);
  expect(calls).toBeLessThanOrEqual(25);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('on touch the gas is automatic, other saves are ignored, and the text fits a portrait screen', async () => {
  const storage = { 'roundup:run': '{', 'roundup:best0': '4000' };
  const game = await open('source', { touch: true, width: 180, height: 320, storage });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.15em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  expect(await game.text()).toContain('before the storm');
  expect(await game.text()).not.toContain('Best');
  const drive = await game.evaluate(() => document.querySelector('button').getBoundingClientRect().toJSON());
  await game.touch(drive.x + 5, drive.y + 5);
  await game.lift();
  await game.step(30, 'none');
  expect(await game.text()).toContain('Left thumb steers');
  expect(await game.evaluate(cutOff)).toBe(0);
  const { yaw, speed } = await game.read('game.truck');
  expect(speed).toBeGreaterThan(5);
  await game.touch(40, 200);
  await game.touch(60, 200);
  await game.step(30, 'none');
  const truck = await game.read('game.truck');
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
  for (const instrument of [sounds.banjo, sounds.bass, sounds.fiddle]) expect(instrument.pitch).toBeCloseTo(440, -1);
});
