// What every game must show, from one packing of it. Call `useGame` at the top of the game's test file.

import { basename } from 'node:path';
import { buildGame, checkGame, createRecording, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { unplugScreen } from '../../bench/games/unplug.ts';
import { readBudgets } from '../../bench/prices/budgets.ts';
import { monkeyRecording } from '../../tools/check/monkey.ts';
import { tapAudio } from './mix-tap.ts';
import { buildShipped } from './shipped.ts';

/** For `game.evaluate`: how many of the HUD's labels, and of a menu's texts and buttons, reach past the edge of the screen. */
export const cutOff = () =>
  [...document.querySelectorAll('div, nav :is(h1, p, button)')].filter(label => {
    const range = document.createRange();
    range.selectNodeContents(label);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  }).length;

/** Spares the page a layout and a painting after each change to the HUD. Its text can still be read. */
const leaveUnseen = () => {
  const canvas = document.querySelector('canvas');
  for (const size of ['clientWidth', 'clientHeight']) Object.defineProperty(canvas, size, { value: canvas[size] });
  document.documentElement.style.opacity = 0;
};

/** Presses Enter on a menu's first button, once the menu has waited its `waitTicks`. */
export const chooseFirst = async (game, waitTicks = 0) => {
  await game.step(waitTicks + 2);
  for (const type of ['keydown', 'keyup']) {
    await game.input({ type, code: 'Enter' });
    await game.step(1);
  }
};

/** The whole check, on a small page: drawing in software is most of its time. */
export const expectCheckPasses = async (project, zip, ticks, browsers, category?) => {
  const shrink = input =>
    'x' in input ? { ...input, x: Math.floor(input.x * 0.3), y: Math.floor(input.y * 0.3) } : input;
  const recording = createRecording(monkeyRecording(1, ticks).inputs.map(shrink), ticks, { width: 240, height: 150 });
  const report = await checkGame(project, { zip, recording, phone: false, out: false, browsers, category });
  expect(report.ok, JSON.stringify(report)).toBe(true);
  if (category) expect(report.rules[category], JSON.stringify(report)).toBe('passed');
};

export const useGame = project => {
  const shared = { browser: null, source: null, zip: null };
  beforeAll(async () => {
    shared.zip = await buildShipped(project);
    [shared.source, shared.browser] = await Promise.all([buildGame(project, 'source'), launchBrowser('chromium')]);
  });
  afterAll(() => shared.browser?.close());

  /** Opens the 'source' or the 'zip' until the running test ends. */
  const open = async (form, options = {}) => {
    const defaults = { browser: shared.browser, width: 240, height: 150, timeoutSeconds: 170 };
    const game = await openGame(shared[form], { ...defaults, ...options });
    onTestFinished(() => game.close());
    return game;
  };

  /**
   * Opens the source to be played, and the zip to follow it. `endLeg` gives the source's text, and sets the zip replaying
   * up to there while the next leg is played. `caughtUp` waits for it, and expects the same text after every leg.
   * The source's sound is noted, for `listenTo` in mix.ts.
   */
  const openBoth = async () => {
    const [game, zip] = await Promise.all([open('source', { prelude: tapAudio }), open('zip')]);
    // The check compares what is drawn, and a playthrough needs only the rules.
    for (const page of [game, zip]) for (const spare of [unplugScreen, leaveUnseen]) await page.evaluate(spare);
    const recording = game.recording();
    const [texts, replayedTexts] = [[], []];
    let replaying = Promise.resolve();
    const endLeg = async () => {
      const played = game.recording();
      texts.push(await game.text());
      replaying = replaying.then(async () => {
        await zip.replay(Object.assign(recording, played), played.ticks, 'none');
        replayedTexts.push(await zip.text());
      });
      return texts.at(-1);
    };
    const caughtUp = async () => {
      await replaying;
      expect(replayedTexts).toEqual(texts);
    };
    return { game, zip, endLeg, caughtUp };
  };

  test('the zip spends its bytes, and keeps to its recorded budget', () => {
    expect(shared.zip.zip.length).toBeGreaterThanOrEqual(12000);
    expect(shared.zip.zip.length).toBeLessThanOrEqual(13312);
    expect(shared.zip.zip.length).toBeLessThanOrEqual(readBudgets()[`games/${basename(project)}`] ?? 13312);
  });

  test('nothing keeps its shaders or pictures from shrinking', () => shared.zip.expectShrunk());

  test('pinch3d check passes', async () => {
    await expectCheckPasses(project, shared.zip.zip, 240, [shared.browser, 'firefox']);
  });

  test('the zip boots in WebKit', async () => {
    const game = await open('zip', { browser: 'webkit', width: 480 });
    await game.step(3);
    expect(await game.text()).not.toBe('');
    expect(game.errors).toEqual([]);
  });

  return { open, openBoth, shared };
};
