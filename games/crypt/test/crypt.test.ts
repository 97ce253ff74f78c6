// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { cutOff, useGame } from '../../../test/support/game.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

test('a player falls, rises and slays the king, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  // One who never strikes or dodges does not last.
  expect(await game.runBot(path('bot.ts'), '!game.knight.health', false)).toMatchObject({ health: 0 });
  expect(await endLeg()).toContain('You have fallen');
  for (const depth of [1, 2]) {
    await game.runBot(path('bot.ts'), `game.depth === ${depth}`);
    await endLeg();
  }
  expect(await game.runBot(path('bot.ts'), "state === 'end'")).toMatchObject({ depth: 2, state: 'end' });
  await game.step(5, 'none');
  expect(await endLeg()).toMatch(/The dead rest[\s\S]*Best time \d+:\d\d/);

  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['crypt:best']))).toBeGreaterThan(100);
  await zip.keyDown('KeyP');
  await zip.step(2, 'none');
  expect(await zip.text()).toMatch(/Crypt[\s\S]*Best time[\s\S]*\n0 gold/);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('touch runs, strikes and dodges, the map fills in, and a wide font fits in portrait', async () => {
  const game = await open('source', { touch: true, width: 180, height: 320, storage: { 'crypt:best': '{' } });
  await game.evaluate(() => (document.body.style.letterSpacing = '0.15em'));
  await game.step(2, 'none');
  expect(await game.evaluate(cutOff)).toBe(0);
  const charted = () => {
    const chart = document.querySelectorAll('canvas')[1];
    return chart.getContext('2d').getImageData(0, 0, chart.width, chart.height).data.filter(Boolean).length;
  };
  expect(await game.evaluate(charted)).toBe(0);
  await game.touch(40, 200);
  await game.step(2, 'none');
  const [start, chartedAtStart] = [await game.read('game.knight.position'), await game.evaluate(charted)];
  expect(chartedAtStart).toBeGreaterThan(0);
  await game.touch(40, 150);
  await game.step(120, 'none');
  expect(start.z - (await game.read('game.knight.position.z'))).toBeGreaterThan(10);
  expect(await game.evaluate(charted)).toBeGreaterThan(chartedAtStart * 1.3);
  await game.touch(160, 300, 1);
  await game.step(3, 'none');
  expect(await game.read('game.knight.attacking')).toBeGreaterThan(0);
  await game.touch(120, 277, 2);
  await game.step(3, 'none');
  expect(await game.read('game.dodging')).toBeGreaterThan(0);
  expect(game.errors).toEqual([]);
});

test('every sound is audible and none clips, and the choir is in tune', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(10);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
  expect(sounds.choir.pitch).toBeCloseTo(440, -1);
});
