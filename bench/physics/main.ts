// Times the index, rays and the walker against three and three-mesh-bvh, on the same level and inputs.
// The two sides take turns, and each figure is the fastest of seven rounds. Development checks stay on. Exits 1 on a missed target.
// `npm run bench:physics -- 100000` runs one size. At a million triangles, three's Octree needs over 4 GB.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import type { Lap, Side, Task } from './contender.ts';

const ROUNDS = 7;
const RACES: { task: Task; name: string; target: number }[] = [
  { task: 'index', name: 'Index, per triangle (three-mesh-bvh)', target: 1 },
  { task: 'rays', name: 'Ray (three-mesh-bvh raycastFirst)', target: 0.5 },
  { task: 'walk', name: 'Walker tick (Octree and Capsule, 5 substeps)', target: 2 },
];

const startContender = async (side: Side, triangles: number): Promise<ChildProcess> => {
  const contender = fork(new URL('contender.ts', import.meta.url), [side, `${triangles}`]);
  contender.on('exit', (code, signal) => {
    if (code !== 0) throw new Error(`The process for ${side} ended with ${signal ?? code}.`);
  });
  await once(contender, 'message');
  return contender;
};

const fastestLaps = async (contenders: ChildProcess[], task: Task): Promise<Lap[]> => {
  const laps: Lap[][] = [[], []];
  for (let turn = 0; turn < ROUNDS * 2; turn++) {
    const contender = contenders[turn % 2];
    contender.send(task);
    laps[turn % 2].push((await once(contender, 'message'))[0]);
  }
  return laps.map(side => side.sort((a, b) => a.microseconds - b.microseconds)[0]);
};

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
const sizes = process.argv.slice(2).map(Number);
for (const triangles of sizes.length ? sizes : [100_000, 1_000_000]) {
  console.log(`${triangles.toLocaleString('en')} triangles`);
  const contenders = [await startContender('ours', triangles), await startContender('three', triangles)];
  for (const { task, name, target } of RACES) {
    const [ours, theirs] = await fastestLaps(contenders, task);
    const ratio = theirs.microseconds / ours.microseconds;
    if (ratio < target) process.exitCode = 1;
    const [ourTime, theirTime] = [ours, theirs].map(lap => lap.microseconds.toFixed(2).padStart(7));
    console.log(
      `  ${name.padEnd(44)} ${ourTime} us against ${theirTime}: ${ratio.toFixed(2)}x as fast,`,
      `target ${target}x${ratio < target ? ', MISSED' : ''} (counts ${ours.found}, ${theirs.found})`,
    );
  }
  for (const contender of contenders) contender.disconnect();
}
