// `npm run bench:games -- [minutes] [names]`: each game's compiled script, played by the monkey for 30 minutes of game time.
// Half a minute near the start is timed: its WebGL calls are made but paint nothing, so the time is JavaScript's, with the
// driver's own included. The rest runs with the screen unplugged. Exits 1 on growth.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { monkeyRecording } from '../../tools/check/monkey.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { buildGame, type Game, launchBrowser, openGame } from '../../tools/testing.ts';
import { type Census, installCensus } from './census.ts';
import { unplugScreen } from './unplug.ts';

declare const takeCensus: () => Census;

const TICKS_A_MINUTE = 3600;
const TIMED = { from: 300, ticks: 1800 };
/** What a game holds varies with where it is. Growth is more than this share, and more than these amounts. */
const WOBBLE = { share: 0.25, heapMegabytes: 2, glObjects: 50, audioNodes: 100 };

const holdings = async (game: Game): Promise<Census & { heapMegabytes: number }> => {
  const client = await game.page.createCDPSession();
  await client.send('HeapProfiler.collectGarbage');
  const census = await game.evaluate(() => takeCensus());
  await client.send('HeapProfiler.collectGarbage');
  const { usedSize } = await client.send('Runtime.getHeapUsage');
  await client.detach();
  return { heapMegabytes: Math.round(usedSize / 1e5) / 10, ...census };
};

const [minutesText = '30', ...names] = process.argv.slice(2);
const ticks = Number(minutesText) * TICKS_A_MINUTE;
const browser = await launchBrowser('chromium');
try {
  for (const name of names.length ? names : readdirSync(join(packageRoot, 'games'))) {
    const recording = monkeyRecording(1, ticks);
    const build = await buildGame(join(packageRoot, 'games', name), 'compiled');
    const game = await openGame(build, { ...recording, browser, prelude: installCensus, timeoutSeconds: 600 });
    await game.replay(recording, TIMED.from, 'none');
    const start = performance.now();
    await game.replay(recording, TIMED.from + TIMED.ticks, 'none');
    const frameTime = (performance.now() - start) / TIMED.ticks;
    await game.evaluate(unplugScreen);
    await game.replay(recording, Math.max(ticks / 5, game.tick), 'none');
    const early = await holdings(game);
    await game.replay(recording, ticks, 'none');
    const late = await holdings(game);
    if (game.errors.length) throw new Error(game.errors[0]);
    await game.close();

    const changes = (['heapMegabytes', 'glObjects', 'audioNodes'] as const).map(kind => {
      const grew = late[kind] - early[kind] > Math.max(early[kind] * WOBBLE.share, WOBBLE[kind]);
      if (grew) process.exitCode = 1;
      return `${kind} ${early[kind]} to ${late[kind]}${grew ? ' GREW' : ''}`;
    });
    console.log(`${name}: ${frameTime.toFixed(2)} ms a frame; ${changes.join(', ')}`);
  }
} finally {
  await browser.close();
}
