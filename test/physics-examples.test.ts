// @module-tag browser
// The two examples, played in a browser as a person would.

import { launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser?.close());

test('the collision yard can be walked from its first scene to its last', async () => {
  const game = await openGame('examples/collision', { browser, width: 480, height: 270 });
  const names = [];
  await game.step(1);
  await game.press(['KeyW', 'ShiftLeft'], 20);
  await game.press('KeyS', 90);
  await game.step(60);
  // Facing along the row, since running sideways would circle the camera.
  await game.click();
  for (let turn = 0; turn < 4; turn++) await game.look(131, 0);
  for (let scene = 0; scene < 7; scene++) {
    names.push((await game.text()).split(':')[0]);
    await game.press('KeyW', 144);
  }
  expect(names).toEqual(['Paper wall', 'Seams', 'Corner', 'V', 'Slopes', 'Stacked floors', 'Lift and turntable']);
  expect(game.errors).toEqual([]);
  await game.close();
});

test('a click picks the crate under it, and its label stands over it', async () => {
  const game = await openGame('examples/picking', { browser, width: 480, height: 270 });
  await game.step(1);
  await game.click(240, 135);
  await game.step(1);
  expect(await game.text()).toBe('Crate 5');
  const { left, right, bottom } = await game.evaluate(() =>
    document.querySelector('p').getBoundingClientRect().toJSON(),
  );
  expect((left + right) / 2).toBeCloseTo(240, 0);
  expect(135 - bottom).toBeGreaterThan(10);
  expect(135 - bottom).toBeLessThan(25);
  await game.click(5, 5);
  await game.step(1);
  expect(await game.text()).toBe('Click a crate');
  expect(game.errors).toEqual([]);
  await game.close();
});
