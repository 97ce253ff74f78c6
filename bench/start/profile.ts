// From load to the end of a game's first frame, in Chromium, by its sampling profiler. JavaScript's time is every sample in
// script, decoder and garbage collection included. Time inside WebGL and canvas calls is the driver's, and is kept apart.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Browser, Protocol } from 'puppeteer-core';
import { launchBrowser } from '../../tools/browser/browsers.ts';

const SETTLING_MS = 1500;
/** The profiler charges a browser call to its caller, so each gets a caller of its own. The loop stops once it has drawn. */
const PRELUDE = `<script>window.took = new Promise(done => {
  const start = performance.now(), request = requestAnimationFrame;
  let drawn;
  for (const { prototype } of [HTMLCanvasElement, WebGL2RenderingContext, CanvasRenderingContext2D])
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
      if (typeof value === 'function' && name !== 'constructor') prototype[name] = function drawingCall(...args) {
        drawn ||= name === 'drawElements';
        return value.apply(this, args);
      };
  // Roadroller's page is timed only until it hands over its script.
  window.eval = () => done(performance.now() - start);
  window.requestAnimationFrame = frame => drawn ? done(performance.now() - start) : request(frame);
})</script>`;

/** In milliseconds. */
export interface Start {
  script: number;
  /** By the clock, with software rendering and all waiting. */
  total: number;
}

const scriptTime = ({ nodes, samples, timeDeltas }: Protocol.Profiler.Profile): number => {
  const outside = nodes.filter(({ callFrame }) =>
    /^(drawingCall|\((idle|program|root)\))$/.test(callFrame.functionName),
  );
  const ids = new Set(
    outside.flatMap(({ id, children = [], callFrame }) => (callFrame.lineNumber < 0 ? id : [id, ...children])),
  );
  return samples!.reduce((sum, id, index) => sum + (ids.has(id) ? 0 : (timeDeltas![index + 1] ?? 0)), 0) / 1000;
};

const profileStart = async (browser: Browser, folder: string, html: string): Promise<Start> => {
  writeFileSync(join(folder, 'blank.html'), '');
  writeFileSync(join(folder, 'game.html'), html);
  const tab = await browser.newPage();
  // The profiler follows a navigation only within one process.
  await tab.goto(pathToFileURL(join(folder, 'blank.html')).href);
  const client = await tab.createCDPSession();
  await client.send('Profiler.enable');
  await client.send('Profiler.start');
  await tab.goto(pathToFileURL(join(folder, 'game.html')).href, { timeout: 0 });
  const total = (await tab.evaluate('took')) as number;
  const { profile } = await client.send('Profiler.stop');
  return {
    script: scriptTime(profile),
    total,
  };
};

/** Loads a packed page in a new browser, so that nothing is cached. */
export const startTime = async (html: string): Promise<Start> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-bench-'));
  const browser = await launchBrowser('chromium');
  try {
    // A browser is busy for a while after it starts.
    await setTimeout(SETTLING_MS);
    return await profileStart(browser, folder, PRELUDE + html);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
