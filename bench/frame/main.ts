// JavaScript time per frame against three.js, on the same scenes in the same Chromium. Everything moves and turns on every
// frame. The GPU's work is waited for between frames, outside the timing. Exits 1 on a missed target.

import { fileURLToPath } from 'node:url';
import { buildGame, launchBrowser, openGame } from '../../tools/testing.ts';

const SCENES = [
  { name: '2,000 shadowed meshes', instanced: false, count: 2000, frames: 60 },
  { name: '50,000 shadowed instances', instanced: true, count: 50_000, frames: 14 },
];

/** The two sides take turns, and the fastest round of each counts. */
const ROUNDS = 3;

declare const createScene: (instanced: boolean, count: number) => (tick: number) => void;

/** Runs in the page. The first half of the frames warm up, and the median of the rest counts. */
const timeFrames = (instanced: boolean, count: number, frames: number): number => {
  const drawFrame = createScene(instanced, count);
  const gl = document.querySelector('canvas')!.getContext('webgl2')!;
  const times = Array.from({ length: frames }, (_, tick) => {
    const start = performance.now();
    drawFrame(tick);
    const took = performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return took;
  });
  return times.slice(frames / 2).sort((a, b) => a - b)[frames >> 2];
};

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const builds = [await buildGame(folder('pinch3d'), 'compiled'), await buildGame(folder('three'), 'source')];
const browser = await launchBrowser('chromium');
try {
  for (const { name, instanced, count, frames } of SCENES) {
    const times = [Infinity, Infinity];
    for (let turn = 0; turn < ROUNDS * 2; turn++) {
      const build = builds[turn % 2];
      const page = await openGame(build, { browser, live: true, width: 100, height: 100, timeoutSeconds: 300 });
      times[turn % 2] = Math.min(times[turn % 2], await page.evaluate(timeFrames, instanced, count, frames));
      if (page.errors.length) throw new Error(page.errors[0]);
      await page.close();
    }
    const [ours, theirs] = times;
    const missed = ours / theirs > 0.5;
    if (missed) process.exitCode = 1;
    console.log(
      `${name}: ${ours.toFixed(1)} ms against ${theirs.toFixed(1)}, ${(ours / theirs).toFixed(2)}x, target 0.5x${missed ? ', MISSED' : ''}`,
    );
  }
} finally {
  await browser.close();
}
