// @module-tag browser
// Breach, as it ships: its size, the check, a whole playthrough, its mix and its words.

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { chooseFirst, cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo } from '../../../test/support/mix.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const BOT = path('bot.ts');

const { open, openBoth } = useGame(path('..'));

test('a player drowns, and then fells Talos; the mix is clear; and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  const hear = await listenTo(game, ['warning', 'groan', 'chime', 'boom']);
  await chooseFirst(game);
  await game.keyDown('KeyA');
  while ((await game.read('front.state')) === 'play' && game.tick < 3000) await game.step(60, 'none');
  await game.keyUp('KeyA');
  await game.step(60, 'none');
  expect(await endLeg()).toContain('Broken');

  // A lost try may have scored more than the one that wins.
  const scores = [];
  for (let lives = 0; lives < 6 && (await game.read('front.state')) === 'lost'; lives++) {
    await chooseFirst(game);
    // A little later each time, or it would fall in just the same way.
    await game.step(lives * 9, 'none');
    for (let arena = 0; arena < 6; arena++) {
      await game.runBot(BOT, 'wrecker', `game.arena > ${arena}`);
      await endLeg();
    }
    await game.step(200, 'none');
    scores.push(Number((await game.text()).match(/Score (\d+)/)[1]));
  }
  const best = Math.max(...scores);
  expect(await endLeg()).toMatch(new RegExp(`Talos falls\\s+Score \\d{5,}\\s+Best ${best}\\s`));
  await chooseFirst(game);
  await endLeg();
  expect(await game.read('[game.arena, game.score]')).toEqual([0, 0]);

  expectClearMix(await hear());
  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['pinch3d-breach:best']))).toBe(best);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('the collapse behind the title scores nothing and teaches nothing, and no text is cut off', async () => {
  const game = await open('source', { width: 195, height: 422, storage: { 'pinch3d-breach:best': '50' } });
  await game.step(300, 'none');
  expect(await game.read('[game.chain > 0, game.score]')).toEqual([true, 0]);
  expect(await game.evaluate(cutOff)).toBe(0);
  await chooseFirst(game);
  expect(await game.text()).toContain('shoot an orange pillar');
  expect(await game.evaluate(cutOff)).toBe(0);
  await game.input({ type: 'keydown', code: 'KeyP' });
  await game.step(2, 'none');
  expect(await game.text()).toMatch(/Score 0\s+Best 50\s/);
});
