// @module-tag browser
// Every example and template, as the zip that a user would get.

import { readdirSync } from 'node:fs';
import { buildGame, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { expectCheckPasses } from './support/game.ts';

const projectsIn = folder => readdirSync(folder).map(name => `${folder}/${name}`);

const buildWithinBudget = async project => {
  const build = await buildGame(project, 'zip');
  expect(readBudgets(), 'Record its size with `npm run prices`.').toHaveProperty([project]);
  expect(build.zip.length).toBeLessThanOrEqual(readBudgets()[project]);
  return build;
};

describe('examples', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser('chromium');
  });
  afterAll(() => browser.close());

  test.each(projectsIn('examples'))('%s keeps to its budget, and shows a picture', async project => {
    const game = await openGame(await buildWithinBudget(project), { browser, width: 200, height: 130 });
    await game.step(10);
    expect(new Set((await game.pixels()).data).size).toBeGreaterThan(3);
    expect([...game.errors, ...game.warnings]).toEqual([]);
    await game.close();
  });
});

// The starter has a test of its own. It and the games take the same features through Firefox.
test.each(projectsIn('templates').filter(project => project !== 'templates/walk'))(
  '%s keeps to its budget, and passes check',
  async project => {
    await expectCheckPasses(project, (await buildWithinBudget(project)).zip, 120, ['chromium']);
  },
);
