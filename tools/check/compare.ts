// Source against zip. Each run keeps one hash for each tick; only when they differ are both run again, to list the calls
// of that one tick.

import type { Build } from '../browser/builds.ts';
import { locate } from '../browser/locate.ts';
import { shareChanged } from '../browser/picture.ts';
import { type Finding, failure } from './findings.ts';
import { type Run, runBuild, type Stage } from './run.ts';

/** Shortened shaders may round differently, which moves a few pixels on edges. */
const MOST_CHANGED = 0.002;

type Pair<Value> = { source: Value; zip: Value };

const describeTick = async (stage: Stage, builds: Pair<Build>, runs: Pair<Run>, tick: number): Promise<Finding> => {
  const plan = { trace: true, describeTick: tick, until: tick };
  const source = await runBuild(stage, builds.source, plan);
  if (!source.lost && source.hashes.some((hash, index) => hash !== runs.source.hashes[index])) {
    const cause = 'Something that cannot be injected decides what it does, such as a worker or its own address.';
    return failure('same', `Two runs of the source differ from each other, so it cannot be compared. ${cause}`, {
      tick,
    });
  }
  const zip = await runBuild(stage, builds.zip, plan);
  const differing = source.calls.findIndex((call, index) => call.hash !== zip.calls[index]?.hash);
  const index = differing < 0 ? source.calls.length : differing;
  const [expected, found] = [source, zip].map(({ calls }) => calls[index]?.text ?? 'no more calls');
  const message = `They first differ at tick ${tick}, call ${index + 1}.\nsource: ${expected}\nzip:    ${found}`;
  return failure('same', message, { tick, source: locate(source.calls[index]?.stack, builds.source) });
};

/** A screenshot can catch a busy browser between frames, so a difference in pixels alone has to show twice. */
const differsAgain = async (stage: Stage, builds: Pair<Build>, tick: number): Promise<boolean> => {
  const plan = { trace: true, shots: [tick], until: tick };
  const [source] = (await runBuild(stage, builds.source, plan)).shots;
  const [zip] = (await runBuild(stage, builds.zip, plan)).shots;
  return !source || !zip || shareChanged(source.picture, zip.picture) > MOST_CHANGED;
};

/** The first difference between two traced runs, in calls or in pixels. */
export const compareRuns = async (stage: Stage, builds: Pair<Build>, runs: Pair<Run>): Promise<Finding[]> => {
  const tick = runs.source.hashes.findIndex((hash, index) => hash !== (runs.zip.hashes[index] ?? hash));
  for (const [index, shot] of runs.source.shots.entries()) {
    const other = runs.zip.shots[index];
    if (!other || (tick >= 0 && shot.tick >= tick)) break;
    const changed = shareChanged(shot.picture, other.picture);
    if (changed <= MOST_CHANGED || !(await differsAgain(stage, builds, shot.tick))) continue;
    const message =
      `At tick ${shot.tick}, ${(changed * 100).toFixed(1)}% of the pixels differ, though every call is the same. ` +
      'Look at shaders, SVG and CSS, and compare the saved screenshots.';
    return [failure('same', message, { tick: shot.tick })];
  }
  return tick < 0 ? [] : [await describeTick(stage, builds, runs, tick)];
};
