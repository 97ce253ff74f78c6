// `npm run bench:collapse`: the JavaScript time of a frame while a whole arena of Breach falls, against a frame of Prowl.
// Both are compiled, and their WebGL calls are made but paint nothing. Exits 1 if the ratio is over the target.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withCopy } from '../../gallery/retake/subject.ts';
import { monkeyRecording } from '../../tools/check/monkey.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { type Build, buildGame, launchBrowser, openGame } from '../../tools/testing.ts';

const TARGET = 4;
const ROUNDS = 6;
/** A collapse is timed in this many spans of half a second. */
const [SPANS, SPAN_TICKS] = [10, 30];
const ROUND_TICKS = SPANS * SPAN_TICKS;
const ARENAS = { 'The temple': 4, Talos: 5 };

/** Over and over, the arena stands anew and all of its clay breaks at once. Its garrison is awake, and the hero cannot die. */
const stagedStep = (arena: number): string => `
import { CLAY } from './kinds.ts';
let stagedTicks = 0;
const stepStaged: typeof stepGame = (game, input) => {
  if (stagedTicks++ % ${ROUND_TICKS} === 0) {
    Object.assign(game, createGame(${arena}, 0), { calmTicks: -1 });
    for (const piece of game.pieces) if (piece.kind === CLAY) piece.life = 10;
  }
  game.hero.health = 100;
  stepGame(game, input);
  return undefined;
};`;

const buildStaged = (arena: number): Promise<Build> =>
  withCopy('games/breach', dir => {
    const main = join(dir, 'src/main.ts');
    const source = readFileSync(main, 'utf8');
    // Without the hit-stop, no tick is spared its rules.
    const staged = source.replace('if (hitStop.passes(input)) return stepGame(', 'return stepStaged(');
    if (staged === source)
      throw new Error("Breach's main.ts no longer calls stepGame as it did, so the collapse cannot be staged.");
    writeFileSync(main, staged + stagedStep(arena));
    return buildGame(dir, 'compiled');
  });

const timeTicks = async (ticks: number, run: () => Promise<unknown>): Promise<number> => {
  const start = performance.now();
  await run();
  return (performance.now() - start) / ticks;
};

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const prowlBuild = await buildGame(join(packageRoot, 'games/prowl'), 'compiled');
const browser = await launchBrowser('chromium');
try {
  for (const [name, arena] of Object.entries(ARENAS)) {
    const recording = monkeyRecording(1, ROUND_TICKS * (ROUNDS + 1));
    const { width, height } = recording;
    const breach = await openGame(await buildStaged(arena), { browser, width, height });
    const prowl = await openGame(prowlBuild, { ...recording, browser });
    await breach.step(1, 'none');
    await breach.input({ type: 'keydown', code: 'KeyP' }, { type: 'keydown', code: 'KeyF' });

    const prowlTimes: number[] = [];
    const spanTimes: number[][] = Array.from({ length: SPANS }, () => []);
    for (let round = 0; round <= ROUNDS; round++) {
      prowlTimes.push(await timeTicks(ROUND_TICKS, () => prowl.replay(recording, prowl.tick + ROUND_TICKS, 'none')));
      for (const times of spanTimes) times.push(await timeTicks(SPAN_TICKS, () => breach.step(SPAN_TICKS, 'none')));
    }
    if (!(await breach.text()).includes(name)) throw new Error(`Breach was not being played in ${name}.`);
    for (const game of [breach, prowl]) {
      if (game.errors.length) throw new Error(game.errors[0]);
      await game.close();
    }

    // The first round warms up the browser's compiler.
    const [peer, ...spans] = [prowlTimes, ...spanTimes].map(times => median(times.slice(1)));
    const worst = Math.max(...spans);
    if (worst / peer > TARGET) process.exitCode = 1;
    console.log(
      `${name}: ${worst.toFixed(2)} ms a frame at worst; Prowl ${peer.toFixed(2)} ms; ${(worst / peer).toFixed(2)}x`,
    );
  }
} finally {
  await browser.close();
}
