// How long ten minutes of play take to replay: `npm run bench:replay [project] [browser]`.
// The peer is the same zip with every tick drawn, timed over a short stretch.

import { type BrowserName, buildGame, checkGame, launchBrowser, openGame } from 'pinch3d/testing';
import { monkeyRecording } from '../../tools/check/monkey.ts';

const TICKS = 10 * 60 * 60;
const DRAWN_TICKS = 10;
const LIMIT_SECONDS = 60;

const [dir = 'templates/walk', ...names] = process.argv.slice(2);
const recording = monkeyRecording(1, TICKS);
const build = await buildGame(dir, 'zip');

const seconds = async (work: () => Promise<unknown>): Promise<number> => {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
};

for (const name of (names.length ? names : ['chromium', 'firefox']) as BrowserName[]) {
  const browser = await launchBrowser(name);
  try {
    const game = await openGame(build, { ...recording, browser });
    // A screenshot waits for the GPU to finish.
    const replay = await seconds(() => game.replay(recording).then(() => game.screenshot()));
    const drawn = await seconds(() => game.step(DRAWN_TICKS, 'all').then(() => game.screenshot()));
    if (game.errors.length) throw new Error(game.errors.join('\n'));
    await game.close();
    const ratio = Math.round(drawn / DRAWN_TICKS / (replay / TICKS));
    console.log(`${name}: replay ${replay.toFixed(1)} s, ${ratio} times as fast as drawing every tick`);
    const check = await seconds(async () => {
      const { failures } = await checkGame(dir, { zip: build.zip, browsers: [browser], recording, out: false });
      if (failures.length) throw new Error(JSON.stringify(failures));
    });
    console.log(`${name}: check ${check.toFixed(1)} s, which traces one replay of the zip and one of the source`);
    if (replay >= LIMIT_SECONDS) process.exitCode = 1;
  } finally {
    await browser.close();
  }
}
