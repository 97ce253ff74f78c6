// @module-tag browser

import { fileURLToPath } from 'node:url';
import { buildGame, createRecording, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const fixture = name => fileURLToPath(new URL(`fixtures/check/${name}`, import.meta.url));
const probe = fixture('probe');
const hud = async game => Object.fromEntries((await game.text('#hud')).split('\n').map(line => line.split('=')));
const pixel = async (game, x, y) => (await game.pixels()).at(x, y);

let zip;
let compiled;
beforeAll(async () => {
  ({ zip } = await buildGame(probe, 'zip'));
  compiled = await buildGame(probe, 'compiled');
});

describe.each(['chromium', 'firefox'] as const)('the driver in %s', name => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  const opened = [];
  const open = async (target, options = {}) => {
    opened.push(await openGame(target, { ...options, browser }));
    return opened.at(-1);
  };
  beforeAll(async () => {
    browser = await launchBrowser(name);
  });
  afterEach(() => Promise.all(opened.splice(0).map(game => game.close())));
  afterAll(() => browser.close());

  test('plays source with every device, and the recording gives the same game on the zip', async () => {
    const game = await open(probe, { seed: 7 });
    for (let tick = 1; tick <= 20; tick++) {
      await game.step();
      expect((await hud(game)).steps).toBe(String(tick));
    }
    expect(await pixel(game, 250, 340)).toEqual([255, 0, 0]);

    await game.press('Space', 29);
    expect(await hud(game)).toMatchObject({ audio: '0.48', endings: '0' });
    await game.look(50, 0);
    await game.click();
    await game.look(12, 0);
    await game.gamepad({ axes: [0.5] });
    await game.touch(10, 10);
    await game.lift();
    await game.press('KeyW', 11);
    await game.input({ type: 'unplug' });
    expect(await hud(game)).toMatchObject({ endings: '1', looked: '12', stick: '5.5', fingers: '1', locked: 'true' });
    expect(await game.runBot(fixture('bot.ts'), 40)).toBe(89);
    expect(await game.text()).toContain('walked=40\n');
    expect(await game.read('[walked, ...held]')).toEqual([40]);

    await game.keyDown('KeyW');
    await game.input({ type: 'blur' }, { type: 'focus' });
    await game.step(3600 - 89);
    const end = await hud(game);
    expect(end).toMatchObject({ steps: '3600', walked: '40', timers: '60', locked: 'false' });
    expect(await pixel(game, 250, 340)).not.toEqual([255, 0, 0]);
    expect(game.errors).toEqual([]);

    const recording = game.recording();
    const again = await open(zip, { ...recording, hosting: 'iframe' });
    await again.replay(recording, 49);
    await again.replay(recording);
    expect(await hud(again)).toEqual(end);
    expect(again.errors).toEqual([]);
    await expect(again.replay(createRecording([], 9))).rejects.toThrow('another seed');
  });

  test('names the source line of an error, and follows a reload with its storage', async () => {
    const game = await open(compiled, { storage: { 'probe:saved': 'earlier' } });
    await game.press('KeyX', 5);
    expect(game.errors).toEqual(['Error: X was pressed (src/main.ts:13, tick 0)']);
    expect((await hud(game)).saved).toBe('earlier');
    await game.press('KeyS');
    await game.press('KeyR', 3);
    expect(await hud(game)).toMatchObject({ steps: '3', saved: '5' });
    expect(game.tick).toBe(9);
    await expect(game.press('w')).rejects.toThrow('a key code such as "KeyW"');
  });

  test('a live game hears trusted keys, and runs on the real clock', async () => {
    const prelude = () => addEventListener('keydown', event => (document.title = `${event.code} ${event.isTrusted}`));
    const game = await open(probe, { live: true, prelude, width: 200, height: 200 });
    await game.press('Space');
    expect(await game.page.title()).toBe('Space true');
    expect(Math.abs((await game.read('Date.now()')) - Date.now())).toBeLessThan(60_000);
    await expect(game.gamepad({})).rejects.toThrow('live');
    expect(game.errors).toEqual([]);
  });

  test('skips drawing only when asked, and runs from disk', async () => {
    const game = await open(zip, { hosting: 'file' });
    await game.step(10);
    await game.keyDown('KeyW');
    await game.step(50, 'none');
    expect(await pixel(game, 250, 340)).toEqual([255, 0, 0]);
    await game.step();
    expect(await pixel(game, 250, 340)).not.toEqual([255, 0, 0]);
    await game.press('KeyR', 2);
    expect((await hud(game)).steps).toBe('2');
  });
});

test('in WebKit, a zip boots, plays and reports its errors', async () => {
  const game = await openGame(zip, { browser: 'webkit' });
  try {
    await game.step(5);
    expect(await pixel(game, 250, 340)).toEqual([255, 0, 0]);
    await game.press('KeyW', 50);
    expect(await hud(game)).toMatchObject({ steps: '55', walked: '50' });
    await game.press('KeyX');
    expect(game.errors).toEqual(['Error: X was pressed (tick 55)']);
    expect(await game.evaluate(() => [innerWidth, innerHeight, document.compatMode])).toEqual([800, 500, 'CSS1Compat']);
  } finally {
    await game.close();
  }
});
