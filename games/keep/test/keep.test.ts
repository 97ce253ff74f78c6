// @module-tag browser
// Keep, as it ships: its size, the check, a whole playthrough, its mix and its looks.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measureSounds } from '../../../test/support/audio.ts';
import { chooseFirst, cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo } from '../../../test/support/mix.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const [PROJECT, BOT] = [path('..'), path('bot.ts')];

const { open, openBoth, shared } = useGame(PROJECT);

/** The share of the picture in which no channel reaches 24 of 255. */
const blackShare = ({ data }) =>
  data.filter((_, at) => at % 4 === 0 && Math.max(data[at], data[at + 1], data[at + 2]) < 24).length /
  (data.length / 4);

test('a bot is caught once, then frees her; the mix is clear; and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  const hear = await listenTo(game, ['wail', 'gasp', 'jingle', 'clank']);
  const choose = async waitTicks => {
    await chooseFirst(game, waitTicks);
    await endLeg();
  };
  await choose(0);
  await game.runBot(BOT, { legs: ['bridge', 'towers'], isCareless: true });
  await game.step(90, 'none');
  expect(await endLeg()).toContain('She has you');
  await choose(0);

  await game.runBot(BOT, { reads: true });
  await game.step(210, 'none');
  expect(await endLeg()).toMatch(/She is free\s+(\d:\d\d), 5 of 5 pages\s+Best \1\. Freed in \1/);
  await choose(0);
  expect(await game.text()).toContain('Find the way in');

  expectClearMix(await hear());
  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['pinch3d-keep:best']))).toBeGreaterThan(60);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('an old best time is kept, no text is cut off, and no room is mostly black', async () => {
  const game = await open('source', { storage: { 'pinch3d-keep:best': '98.5' } });
  await game.step(2, 'none');
  expect(await game.text()).toContain('Best 1:38');
  expect(await game.evaluate(cutOff)).toBe(0);
  await chooseFirst(game);
  await game.page.addStyleTag({ content: 'div { visibility: hidden }' });
  const rooms = { courtyard: '0, 0, 8', hall: '-8, 0, -13', chamber: '7, 6, -13', crypt: '-12, -6, 7' };
  for (const [room, place] of Object.entries(rooms)) {
    await game.read(`void (game.hero.position = vec(${place}), game.queen.restSeconds = 9)`);
    await game.step(40);
    expect(blackShare(await game.pixels()), room).toBeLessThan(0.3);
    expect(await game.evaluate(cutOff), room).toBe(0);
  }
});

test('every sound is audible, and none clips', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(8);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
});
