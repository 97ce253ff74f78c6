// @module-tag browser

import { length, normalize, rotateY, subtract, ZERO } from 'pinch3d';
import { openGame } from 'pinch3d/testing';
import { beforeAll, expect, test } from 'vitest';

import { readBudgets } from '../bench/prices/budgets.ts';
import { createGame, statusText, stepGame } from '../templates/walk/src/game.ts';
import { ISLAND_ROUTE } from './phones/routes.ts';
import { buildShipped } from './support/shipped.ts';

let build = null;
beforeAll(async () => {
  build = await buildShipped('templates/walk');
});

test('the starter keeps to its recorded size, and its shaders and pictures shrink', () => {
  build.expectShrunk();
  expect(build.zip.length).toBeLessThanOrEqual(readBudgets()['templates/walk']);
});

test.each([
  ['chromium', 'file'],
  ['firefox', 'file'],
  ['chromium', 'http'],
])('in %s from %s, real key presses walk the zip to a gem', async (browser, hosting) => {
  const game = await openGame(build.zip, { browser, hosting, live: true, width: 240, height: 160 });
  try {
    await expect.poll(() => game.text(), { timeout: 60_000 }).toContain('Gems: 0 / 8');
    await game.keyDown('KeyW');
    await expect.poll(() => game.text(), { timeout: 60_000 }).toMatch(/Gems: [1-8]/);
    expect(game.errors).toEqual([]);
  } finally {
    await game.close();
  }
});

test('walking and jumping reach every gem', () => {
  const game = createGame();
  const goTo = (target, jump = false) => {
    for (let tick = 0; tick < 900; tick++) {
      if (game.state === 'end') return;
      const way = { ...subtract(target, game.hero.position), y: 0 };
      if (length(way) < 0.3 && game.hero.grounded) return;
      const move = length(way) < 0.2 ? ZERO : rotateY(normalize(way), -game.camera.yaw);
      stepGame(game, { move, lookYaw: 0, lookPitch: 0, held: { Space: jump && tick > 2 && tick < 40 }, pressed: {} });
    }
    throw new Error(`Stuck at ${JSON.stringify(game.hero.position)} on the way to ${JSON.stringify(target)}`);
  };
  for (const { place, jumps } of ISLAND_ROUTE) goTo(place, jumps);
  expect(statusText(game)).toMatch(/Gems: 8 \/ 8\nYou found them all/);
});
