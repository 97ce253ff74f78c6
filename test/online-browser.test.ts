// @module-tag browser
// The online template as it ships, with several players on the local relay.

import { launchBrowser, openGame, startRelay } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { bundledBuild } from './support/bundled.ts';
import { expectCheckPasses } from './support/game.ts';
import { buildShipped } from './support/shipped.ts';

const PROJECT = 'templates/online';
let [browser, zip] = [null, null];
beforeAll(async () => {
  [browser, zip] = [await launchBrowser('chromium'), await buildShipped(PROJECT)];
});
afterAll(() => browser.close());

const open = async (build, options) => {
  const game = await openGame(build, { browser, width: 320, height: 200, ...options });
  onTestFinished(() => game.close());
  return game;
};

/** Where across the picture the first of the other players stands. Nothing else near the fire is so green. */
const friendAt = async game => {
  await game.step();
  const picture = await game.pixels();
  const columns = [];
  for (let y = 60; y < 150; y++) {
    for (let x = 80; x < 240; x++) {
      const [red, green, blue] = picture.at(x, y);
      if (green > red * 1.5 && green > blue * 1.4) columns.push(x);
    }
  }
  return columns.length > 10 ? columns[columns.length >> 1] : undefined;
};

test('it keeps to its budget, and passes the check of its category', async () => {
  zip.expectShrunk();
  expect(zip.zip.length).toBeLessThanOrEqual(Math.min(readBudgets()[PROJECT], 8000));
  await expectCheckPasses(PROJECT, zip.zip, 120, [browser], 'online');
});

test('two copies of the zip see each other move, and share a night with the source when the host has gone', async () => {
  const relay = await startRelay({ delay: 150 });
  onTestFinished(() => relay.stop());
  const ann = await open(zip, { relay, seed: 1 });
  let games = [ann];
  // Turns of a tenth of a second are several times quicker than `stepTogether`.
  const run = async ticks => {
    for (let left = ticks; left > 0; left -= 6) for (const game of games) await game.step(6, 'none');
  };
  await run(60);
  expect(await friendAt(ann)).toBeUndefined();

  const bob = await open(zip, { relay, seed: 2 });
  games = [ann, bob];
  await run(60);
  for (const game of games) expect(await game.text()).toContain('2 by the fire');
  for (const [mover, watcher, key, way] of [
    [ann, bob, 'KeyD', 1],
    [bob, ann, 'KeyA', -1],
  ]) {
    const before = await friendAt(watcher);
    await mover.press('Enter');
    await mover.keyDown(key);
    await run(30);
    await mover.keyUp(key);
    await run(42);
    expect(((await friendAt(watcher)) - before) * way).toBeGreaterThan(10);
  }

  await ann.close();
  const source = await open(await bundledBuild(PROJECT), { relay, seed: 3 });
  games = [bob, source];
  await run(90);
  for (const game of games) expect(await game.text()).toMatch(/Dawn in 1:1[01]\s+Sunk 0\s+2 by the fire/);
  expect([ann, ...games].flatMap(game => [...game.errors, ...game.requests])).toEqual([]);
});

test('the zip plays where the page may not make a WebSocket', async () => {
  const prelude = () => {
    window.WebSocket = null;
  };
  const game = await open(zip, { prelude });
  await game.press('Enter', 130);
  expect(await game.text()).toMatch(/Dawn in 1:12\s+Sunk 0\s+Offline/);
  expect(game.errors).toEqual([]);
});
