// @module-tag browser
// A built game under the browser's own trusted events, with none of our driver in the page.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from 'pinch3d/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';

const UPRIGHT = { width: 390, height: 844, isMobile: true, hasTouch: true };
const SIDEWAYS = { ...UPRIGHT, width: 844, height: 390 };

const out = mkdtempSync(join(tmpdir(), 'pinch3d-devices-'));
let browser;
let page;
let errors;

beforeAll(async () => {
  [browser] = await Promise.all([
    launchBrowser('chromium'),
    buildProject('test/fixtures/devices', { out, quick: true }),
  ]);
});
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  rmSync(out, { recursive: true });
});

const open = async (viewport, hash = '') => {
  page = await browser.newPage();
  errors = [];
  page.on('pageerror', error => errors.push(error.message));
  await page.setViewport(viewport);
  await page.goto(pathToFileURL(join(out, 'index.html')).href + hash);
  // A phone's page gets its zoom with its first frames. A finger that lands sooner seems to jump.
  await page.screenshot();
  for (let frame = 0; frame < 2; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
};
const send = type => page.evaluate(name => dispatchEvent(new Event(name)), type);
const tick = (count = 1) =>
  page.evaluate(async ticks => {
    // The browser holds moves back until a frame starts, and on a busy machine one may miss the next frame.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    for (let index = 0; index < ticks; index++) dispatchEvent(new Event('tick'));
    return JSON.parse(document.title);
  }, count);
const isLocked = () => page.evaluate(() => !!document.pointerLockElement);

describe('on a phone', () => {
  const land = (x, y) => page.touchscreen.touchStart(x, y);
  const tap = async ({ x, y }) => {
    await page.touchscreen.tap(x, y);
    return (await tick()).state;
  };
  /** The round things on the screen, by label. The stick has none. */
  const discs = () =>
    page.$$eval('div', elements =>
      Object.fromEntries(
        elements
          .filter(element => element.style.borderRadius)
          .map(element => {
            const { left, top, width, height } = element.getBoundingClientRect();
            return [element.textContent || 'stick', { x: left + width / 2, y: top + height / 2, radius: width / 2 }];
          }),
      ),
    );
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius;
  const anywhere = { x: 250, y: 150 };

  test.each([UPRIGHT, SIDEWAYS])('fingers start, pause, resume and restart at $width by $height', async viewport => {
    await open(viewport);
    expect(await discs()).toEqual({});
    expect(await tap(anywhere)).toBe('play');
    const { Jump, Pause } = await discs();
    expect(gap(Jump, Pause)).toBeGreaterThan(200);
    expect([await tap(Pause), await tap(Pause), await tap(Pause), await tap(anywhere)]).toEqual([
      'pause',
      'play',
      'pause',
      'play',
    ]);
    await send('finish');
    expect([await tap(anywhere), await tap(Jump), await tap(Pause), await tap(Jump)]).toEqual([
      'end',
      'end',
      'title',
      'play',
    ]);
    expect(await isLocked()).toBe(false);
  });

  test('with no buttons, a tap leaves the ending once the player has stopped hammering', async () => {
    await open(UPRIGHT, '#none');
    await tap(anywhere);
    await send('finish');
    for (let round = 0; round < 3; round++) {
      await tick(20);
      expect(await tap(anywhere)).toBe('end');
    }
    await tick(30);
    expect(await tap(anywhere)).toBe('title');
  });

  test('the first finger keeps the stick, which is drawn, and hands it on as it lifts', async () => {
    await open(UPRIGHT);
    const first = await land(80, 300);
    await first.move(80, 220);
    expect(await tick()).toMatchObject({ right: 0, back: -1 });
    await (await land(30, 100)).end();
    expect(await tick(2)).toMatchObject({ right: 0, back: -1, held: ['Touch'] });
    const second = await land(100, 600);
    await second.move(125, 600);
    expect(await tick()).toMatchObject({ right: 0, back: -1, yaw: 0 });
    expect((await discs()).stick).toMatchObject({ x: expect.closeTo(80, 0), y: expect.closeTo(250, 0) });
    await first.end();
    expect(await tick()).toMatchObject({ right: 0.5, back: 0, held: ['Touch'] });
    await second.end();
    expect(await tick()).toMatchObject({ right: 0, back: 0, held: [] });
    expect((await discs()).stick).toBeUndefined();
  });

  test('a thumb on a button aims, and the button is held until its last finger lifts', async () => {
    await open(SIDEWAYS);
    await tap(anywhere);
    const { x, y } = (await discs()).Jump;
    const thumb = await land(Math.round(x), y);
    await thumb.move(Math.round(x) - 100, y);
    expect(await tick()).toMatchObject({ yaw: expect.closeTo(0.8), right: 0, held: ['Space'] });
    const other = await land(x, y);
    await thumb.end();
    expect((await tick(2)).held).toEqual(['Space']);
    await other.end();
    expect((await tick()).held).toEqual([]);
  });

  test('a touch that the system cancels, or a loss of focus, lets go of the stick', async () => {
    await open(UPRIGHT);
    const session = await page.createCDPSession();
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const interrupt of [() => touch('touchCancel'), () => send('blur')]) {
      await touch('touchStart', { x: 80, y: 300 });
      await touch('touchMove', { x: 80, y: 220 });
      expect((await tick()).back).toBe(-1);
      await interrupt();
      expect(await tick()).toMatchObject({ back: 0, held: [] });
    }
  });

  test.each([UPRIGHT, SIDEWAYS])('six buttons and Pause fit the right half of $width by $height', async viewport => {
    await open(viewport, '#many');
    await tap(anywhere);
    const buttons = Object.values(await discs());
    expect(buttons).toHaveLength(7);
    for (const [index, button] of buttons.entries()) {
      const { x, y, radius } = button;
      expect(radius * 2).toBeGreaterThan(44);
      expect(Math.min(x - viewport.width / 2, viewport.width - x, y, viewport.height - y)).toBeGreaterThan(radius);
      for (const other of buttons.slice(0, index)) expect(gap(button, other)).toBeGreaterThan(8);
    }
  });

  test('a button goes where its style says, and does not steer from the left half', async () => {
    await open(UPRIGHT, '#placed');
    await tap(anywhere);
    const { x, y, radius } = (await discs()).Pause;
    expect([x - radius, y - radius]).toEqual([20, 10]);
    await (await land(x, y)).move(x, y + 80);
    expect(await tick()).toMatchObject({ state: 'pause', back: 0 });
  });

  test('nothing can be selected or zoomed', async () => {
    await open(UPRIGHT);
    await tap(anywhere);
    const selectable = () =>
      page.$$eval('div', all => all.filter(div => getComputedStyle(div).userSelect !== 'none').length);
    expect(await selectable()).toBe(0);
    expect(await page.$eval('html', root => getComputedStyle(root).touchAction)).toBe('none');
  });
});

describe('with a mouse', () => {
  const lock = async () => {
    await open({ width: 400, height: 300 });
    await page.mouse.click(200, 150);
    await expect.poll(isLocked).toBe(true);
    expect((await tick()).state).toBe('play');
  };

  test('losing the lock pauses', async () => {
    await lock();
    // An injected Esc does not reach the part of the browser that ends a lock.
    await page.evaluate(() => document.exitPointerLock());
    await expect.poll(isLocked).toBe(false);
    expect((await tick()).state).toBe('pause');
    await page.keyboard.press('Space');
    expect((await tick(20)).state).toBe('play');
  });
});
