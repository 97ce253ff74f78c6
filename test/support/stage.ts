// Runs a function in a real browser with the whole engine, uncompiled, plus `createCanvas` and `draw`.
// The function cannot use the test's variables; what it returns travels as JSON.

import { fileURLToPath } from 'node:url';
import { launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, expect } from 'vitest';
import { bundledBuild } from './bundled.ts';

const folder = fileURLToPath(new URL('../fixtures/stage', import.meta.url));

/** Call at the top of a test file or a `describe`. */
export const useStage = (browserName = 'chromium') => {
  let browser;
  let build;
  beforeAll(async () => {
    [browser, build] = await Promise.all([launchBrowser(browserName), bundledBuild(folder)]);
  });
  afterAll(() => browser.close());

  const open = (options = {}) => openGame(build, { browser, live: true, width: 320, height: 200, ...options });
  const runIn = (page, scene, ...args) =>
    page.evaluate((code, rest) => new Function(`return ${code}`)()(globalThis.stage, ...rest), String(scene), args);
  const run = async (scene, ...args) => {
    const page = await open();
    try {
      const result = await runIn(page, scene, ...args);
      expect(page.errors).toEqual([]);
      return result;
    } finally {
      await page.close();
    }
  };
  return { open, run, runIn };
};
