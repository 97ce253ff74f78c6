// WebKitGTK, on Linux, through plain WebDriver calls. Each game gets a browser of its own. WebDriver cannot inject a
// script, so the page is served with one more script element, which removes itself.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'parse5';
import { UserError } from '../shared/errors.ts';
import type { Files } from '../shared/unzip.ts';
import { startDisplay } from './display.ts';
import type { Tab, TabOptions } from './tab.ts';

const MISSING =
  'Cannot find WebKitWebDriver, which runs on Linux only. Install it with `sudo apt install webkit2gtk-driver xvfb`.';
const SCRIPT_NAME = 'pinch3d-driver.js';
const EVALUATE = `const [expression, done] = arguments;
  (async () => (0, eval)(expression))().then(value => done(JSON.stringify({ value })), error => done(JSON.stringify({ error: String(error) })));`;

const freePort = async (): Promise<number> => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
};

/** After the byte order mark and the doctype, which count only when they come first. */
const withScript = (page: Uint8Array): Uint8Array => {
  const text = Buffer.from(page).toString('latin1');
  const mark = text.startsWith('\xef\xbb\xbf') ? 3 : 0;
  const { childNodes } = parse(text.slice(mark), { sourceCodeLocationInfo: true });
  const at = mark + (childNodes.find(node => node.nodeName === '#documentType')?.sourceCodeLocation?.endOffset ?? 0);
  return Buffer.from(`${text.slice(0, at)}<script src="${SCRIPT_NAME}"></script>${text.slice(at)}`, 'latin1');
};

const startDriver = async (): Promise<{ address: string; stop: () => Promise<void> }> => {
  if (process.platform !== 'linux') throw new UserError(MISSING);
  const port = await freePort();
  const display = await startDisplay();
  const scratch = mkdtempSync(join(tmpdir(), 'pinch3d-'));
  const folders = { TMPDIR: scratch, XDG_CACHE_HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
  // Without a bus address GTK starts a message bus, which outlives the browser.
  const desktop = {
    DISPLAY: display.name,
    GDK_BACKEND: 'x11',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  const env = { ...process.env, ...folders, ...desktop };
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  const kill = (): void => {
    try {
      // The whole group: the driver, the browser and the browser's helpers.
      if (driver.pid) process.kill(-driver.pid, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  };
  process.once('exit', kill);
  const stop = async (): Promise<void> => {
    process.off('exit', kill);
    kill();
    await display.stop();
  };
  const address = `http://127.0.0.1:${port}`;
  try {
    await once(driver, 'spawn').catch(() => Promise.reject(new UserError(MISSING)));
    for (let tries = 0; !(await fetch(`${address}/status`).catch(() => false)); tries++) {
      if (driver.exitCode !== null || tries > 600) throw new UserError('WebKitWebDriver did not start.');
      await sleep(50);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { address, stop };
};

/** `files` are the ones that the site serves, and are changed. */
export const openWebKitTab = async (files: Files, { site, width, height }: TabOptions): Promise<Tab> => {
  if (site.hosting !== 'http') throw new UserError("In WebKit, `hosting` can only be 'http'.");
  const { address, stop } = await startDriver();
  let base = `${address}/session`;
  const call = async <Value>(path: string, body?: object): Promise<Value> => {
    const response = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  const evaluate = async (expression: string): Promise<unknown> => {
    const { value, error } = JSON.parse(await call('/execute/async', { script: EVALUATE, args: [expression] }));
    if (error) throw new Error(error);
    return value;
  };
  const resize = async (): Promise<void> => {
    const inner = (): Promise<number[]> => evaluate('[innerWidth, innerHeight]') as Promise<number[]>;
    // The window has a toolbar, and takes a moment to follow.
    for (let tries = 0; tries < 50; tries++) {
      const [across, down] = await inner();
      if (across === width && down === height) return;
      const outer = await call<{ width: number; height: number }>('/window/rect');
      await call('/window/rect', { width: outer.width + width - across, height: outer.height + height - down });
      await sleep(100);
    }
    throw new UserError(
      `WebKit's page cannot be ${width} by ${height}. The nearest is ${(await inner()).join(' by ')}.`,
    );
  };
  try {
    const proxy = { proxyType: 'manual', httpProxy: site.proxy, sslProxy: site.proxy };
    // A script's time limit would run on the injected clock.
    const alwaysMatch = { proxy, timeouts: { script: null } };
    base += `/${(await call<{ sessionId: string }>('', { capabilities: { alwaysMatch } })).sessionId}`;
    await resize();
  } catch (error) {
    await stop();
    throw error;
  }
  files.set('index.html', withScript(files.get('index.html')!));
  return {
    load: async (url, script) => {
      files.set(SCRIPT_NAME, Buffer.from(`\ufeffdocument.currentScript.remove();${script}`));
      await call('/url', { url });
    },
    evaluate,
    screenshot: async () => Buffer.from(await call<string>('/screenshot'), 'base64'),
    close: stop,
  };
};
