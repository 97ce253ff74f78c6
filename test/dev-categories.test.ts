// @module-tag browser
// The development server's relay, two players and emulated headset.

import { once } from 'node:events';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { startRelay } from '../tools/browser/relay.ts';
import { startDevServer } from '../tools/dev/server.ts';
import { pinch3d } from '../tools/vite.ts';
import { makeProject } from './compile/project.fixture.ts';
import { headsetPage, onlinePage } from './fixtures/check/categories.fixture.ts';
import { soon } from './workbench.fixture.ts';

let browser;
/** Plays the part of the competition's relay, which no page may reach. */
let real;
beforeAll(async () => {
  [browser, real] = await Promise.all([launchBrowser('chromium'), startRelay()]);
});
afterAll(() => Promise.all([browser?.close(), real?.stop()]));

const chat = () => makeProject({ 'index.html': onlinePage({ address: `${real.address}/chat` }) });
const serve = async dir => {
  const server = await startDevServer(dir, { port: 0, relayAddress: real.address, relayDelay: 20 });
  onTestFinished(server.close);
  return server.urls[0];
};
const visit = async url => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.setViewport({ width: 640, height: 400 });
  await page.goto(url);
  return page;
};

test("the relay takes only this server's own pages", async () => {
  const url = await serve(chat());
  const greeting = async headers => {
    const socket = new WebSocket(`${url}__workbench/relay?room=/chat`, { headers });
    return String((await once(socket, 'message').finally(() => socket.terminate()))[0]);
  };
  expect(await greeting({ origin: new URL(url).origin })).toMatch(/^@/);
  await expect(greeting({ origin: 'http://other.invalid' })).rejects.toThrow('403');
  await expect(greeting({ origin: 'http://other.invalid', host: 'other.invalid' })).rejects.toThrow('403');
  expect((await fetch(`${url}__workbench/relay`)).status).toBe(426);
});

test('two players meet, keep their own saves, and neither learns that it lost the keyboard', async () => {
  const page = await visit(`${await serve(chat())}__workbench/players`);
  await soon(() => page.frames().length).toBe(3);
  const [ann, bob] = page.mainFrame().childFrames();
  for (const player of [ann, bob]) await player.waitForFunction("window.log?.some(line => line[0] === '@')");
  await page.mouse.click(100, 300);
  await page.keyboard.down('KeyA');
  await soon(() => bob.evaluate('log')).toContain('KeyA');
  await page.keyboard.press('F4');
  await soon(() => ann.evaluate('[held, blurs, document.hasFocus()]')).toEqual([{}, 0, true]);
  await page.keyboard.press('KeyB');
  await soon(() => ann.evaluate('log')).toContain('KeyB');
  expect(real.clients()).toEqual([]);

  await ann.evaluate("localStorage.name = 'Ann'; localStorage.setItem('best', 3)");
  const saves = '[{ ...localStorage }, localStorage.length, localStorage.getItem("name")]';
  expect(await ann.evaluate(saves)).toEqual([{ name: 'Ann', best: '3' }, 2, 'Ann']);
  expect(await bob.evaluate(saves)).toEqual([{}, 0, null]);
  expect(await page.evaluate(saves)).toEqual([{}, 0, null]);
});

test('the Vite plugin has the relay too', async () => {
  const plugins = [pinch3d({ relayAddress: real.address })];
  const listening = { host: '127.0.0.1', port: 0 };
  const config = { root: chat(), base: '/game/', configFile: false, logLevel: 'silent', plugins, server: listening };
  const server = await (await createServer(config)).listen();
  onTestFinished(() => server.close());
  const page = await visit(server.resolvedUrls.local[0]);
  await soon(() => page.evaluate('log')).toEqual(['open', expect.stringMatching(/^@/)]);
  expect(real.clients()).toEqual([]);
});

test('the headset comes only when asked for, and is worn with the mouse and keys', async () => {
  const url = await serve(makeProject({ 'index.html': headsetPage() }));
  const page = await visit(url);
  const isNative = () => page.evaluate("String(navigator.xr.requestSession).includes('[native code]')");
  expect(await isNative()).toBe(true);
  await page.goto(`${url}?headset`);
  expect(await isNative()).toBe(false);
  await page.locator('#enter').click();
  const seen = () => page.evaluate('seen');
  await soon(seen).toMatchObject({ head: [0, 1.6, 0], right: { at: [0.2, 1.35, -0.4] } });
  expect(await page.$eval('pinch3d-overlay >>> dl', list => list.textContent)).toContain('Turn the head');

  await page.mouse.click(500, 100);
  await soon(() => page.evaluate('!!document.pointerLockElement')).toBe(true);
  await page.mouse.down();
  for (const key of ['KeyW', 'KeyX', 'KeyE']) await page.keyboard.down(key);
  await page.mouse.move(550, 100);
  await soon(seen).toMatchObject({
    left: { stick: [0, -1], buttons: [0, 1, 0, 0, 0, 0, 0] },
    right: { at: [0.3, 1.35, -0.4], buttons: [1, 0, 0, 0, 0, 0, 0] },
  });
  // Space swings the hand forward, opens it on the way, and brings it back.
  await page.evaluate(`(function watch() {
    if (seen.right.buttons[0]) requestAnimationFrame(watch);
    else window.openedAt = seen.right.at[2];
  })()`);
  await page.keyboard.press('Space');
  await soon(() => page.evaluate('window.openedAt ?? 0')).toBeLessThan(-0.9);
  await soon(seen).toMatchObject({ right: { at: [0.3, 1.35, -0.4] } });
  await page.keyboard.down('KeyI');
  await soon(async () => (await seen()).head[2]).toBeLessThan(-0.05);
  await page.keyboard.press('Backspace');
  await soon(() => page.evaluate('log')).toContain('end');
  expect(await page.$('pinch3d-overlay >>> dl')).toBeNull();
});
