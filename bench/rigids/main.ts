// Times 200 and 2,000 falling boxes against cannon-es and Rapier, and weighs cannon-es. The engines take turns, half a
// second of the scene at a time. Development checks stay on. Exits 1 on a missed target.
// `npm run bench:rigids -- 500` runs one count.

import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { minify } from 'terser';
import { build, type Rolldown } from 'vite';
import { ENGINES } from './engines.ts';
import { sceneOf } from './scene.ts';

const TICKS = 600;
const TURN_TICKS = 30;
/** The first part of the scene, in which every box is still moving. */
const FALLING_TICKS = 180;
const TARGET = 3;

const zippedCannon = async (): Promise<number> => {
  const entry = fileURLToPath(new URL('cannon-parts.js', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib: { entry, formats: ['es'] }, minify: false, write: false },
  })) as Rolldown.RolldownOutput[];
  const { code } = await minify(output[0].code, { module: true });
  return zipSync({ 'a.js': strToU8(code!) }, { level: 9 }).length;
};

const race = (count: number, ticks: number) => {
  const scene = sceneOf(count);
  const runs = Object.entries(ENGINES).map(([name, create]) => ({
    name,
    simulation: create(scene),
    falling: 0,
    all: 0,
  }));
  for (let tick = 0; tick < ticks; tick += TURN_TICKS)
    for (const run of runs) {
      const start = performance.now();
      for (let step = 0; step < TURN_TICKS; step++) run.simulation.step();
      const milliseconds = performance.now() - start;
      run.all += milliseconds / ticks;
      if (tick < FALLING_TICKS) run.falling += milliseconds / FALLING_TICKS;
    }
  return runs;
};

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
console.log(`cannon-es, with only boxes, balls and meshes, minified and zipped: ${await zippedCannon()} bytes`);
// Lets all three get compiled.
race(100, FALLING_TICKS);
const counts = process.argv.slice(2).map(Number);
for (const count of counts.length ? counts : [200, 2000]) {
  const runs = race(count, TICKS);
  const cannon = runs.find(({ name }) => name === 'cannon-es')!;
  console.log(`${count} boxes: ms a tick, and times as fast as cannon-es`);
  for (const { name, falling, all, simulation } of runs) {
    const heights = simulation.positions().map(({ y }) => y);
    console.log(
      `  ${name.padEnd(10)} first 3 s ${falling.toFixed(2).padStart(7)} (${(cannon.falling / falling).toFixed(2)}x)`,
      ` all 10 s ${all.toFixed(2).padStart(7)} (${(cannon.all / all).toFixed(2)}x)`,
      ` mean height ${(heights.reduce((sum, y) => sum + y) / count).toFixed(2)}, lowest ${Math.min(...heights).toFixed(2)}`,
    );
  }
  if (cannon.all / runs[0].all < TARGET) {
    console.log(`  MISSED the target of ${TARGET}x`);
    process.exitCode = 1;
  }
}
