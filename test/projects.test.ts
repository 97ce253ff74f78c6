// @module-tag browser
// Every example and template, as the zip that a user would get.

import { readdirSync } from 'node:fs';
import { launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { expectCheckPasses } from './support/game.ts';
import { expectPictureOf, PICTURE_SIZE, pose, recordPicture } from './support/pictures.ts';
import { buildShipped } from './support/shipped.ts';

const projectsIn = folder => readdirSync(folder).map(name => `${folder}/${name}`);

const buildWithinBudget = async project => {
  const build = await buildShipped(project);
  build.expectShrunk();
  expect(readBudgets(), 'Record its size with `npm run prices`.').toHaveProperty([project]);
  expect(build.zip.length).toBeLessThanOrEqual(readBudgets()[project]);
  return build;
};

let browser = null;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

describe('examples', () => {
  const open = async (example, prelude?) => {
    const game = await openGame(await buildWithinBudget(`examples/${example}`), { browser, prelude, ...PICTURE_SIZE });
    onTestFinished(() => game.close());
    return game;
  };

  test.each(readdirSync('examples').filter(example => example !== 'synth'))(
    '%s keeps to its budget, and shows its picture',
    async example => {
      const game = await open(example);
      await pose(game);
      if (process.env.PINCH3D_RECORD) await recordPicture(game, example);
      await expectPictureOf(game, example);
      expect([...game.errors, ...game.warnings]).toEqual([]);
    },
  );

  test('synth, which has no canvas, keeps to its budget and shows its buttons', async () => {
    const game = await open('synth');
    await game.step(10);
    expect(await game.text()).toMatch(/Pluck\s*Bell[\s\S]*Tune/);
    expect([...game.errors, ...game.warnings]).toEqual([]);
  });

  const drawNoMeshes = () => {
    WebGL2RenderingContext.prototype.drawElements = () => {};
  };
  test.each([
    ['a sky alone', 'night-sky', 'night-sky', drawNoMeshes],
    ['a blank canvas with HUD text', 'menu', 'menu', drawNoMeshes],
    ['the picture of another project', 'maze', 'doors', undefined],
  ])('%s does not pass for the picture', async (_, shown, expected, prelude) => {
    const game = await open(shown, prelude);
    await pose(game);
    await expect(expectPictureOf(game, expected)).rejects.toThrow(`This is not the picture of ${expected}`);
  });
});

// The starter and the online and xr templates have tests of their own. The starter and the games take the same features through Firefox.
test.each(projectsIn('templates').filter(project => !/walk|online|xr/.test(project)))(
  '%s keeps to its budget, and passes check',
  async project => {
    const { zip } = await buildWithinBudget(project);
    if (/racer|marble/.test(project)) expect(zip.length).toBeLessThanOrEqual(8000);
    await expectCheckPasses(project, zip, 120, [browser]);
  },
);

test('the lit cube fits in 1,800 bytes, and passes check with no render feature', async () => {
  const { zip } = await buildWithinBudget('examples/cube');
  expect(zip.length).toBeLessThanOrEqual(1800);
  await expectCheckPasses('examples/cube', zip, 20, [browser]);
});
