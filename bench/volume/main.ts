// Times marching cubes against isosurface and three, whole chunks against their density, and a long journey's memory.
// Contenders take turns, and each figure is the fastest round. Development checks stay on. Exits 1 on a missed target.
// `npm run bench:volume -- mesh` runs one part: mesh, chunks, travel or bytes.

import { cpus } from 'node:os';
import isosurface from 'isosurface';
import { MeshBasicMaterial } from 'three';
import { MarchingCubes } from 'three/addons/objects/MarchingCubes.js';
import type { Density } from '../../engine/index.ts';
import { engine } from '../physics/engine.ts';
import { marchingCubesBytes, modelBytes } from './bytes.ts';
import { travel } from './travel.ts';

const { distanceField, marchingCubes, noise3, times, vec, ZERO } = engine;

const CELLS = vec(32, 32, 128);
const caves: Density = (x, y, z) => noise3(x / 16 + 0.3, y / 16 + 0.3, z / 16 + 0.3, 3);

const report = (name: string, figure: string, met: boolean): void => {
  if (!met) process.exitCode = 1;
  console.log(`  ${name.padEnd(34)} ${figure}${met ? '' : ', MISSED'}`);
};

/** Milliseconds for each contender. */
const race = (rounds: number, ...contenders: (() => unknown)[]): number[] => {
  const laps = times(rounds, () =>
    contenders.map(run => {
      const start = performance.now();
      run();
      return performance.now() - start;
    }),
  );
  return contenders.map((_, side) => Math.min(...laps.map(lap => lap[side])));
};

/** Samples a chunk's grid, and `pad` more points on each side. */
const sampleInto = (samples: Float32Array, density: Density, left: number, bottom: number, pad: number): void => {
  for (let z = -pad, at = 0; z <= CELLS.z + pad; z++)
    for (let y = -pad; y <= CELLS.y + pad; y++)
      for (let x = -pad; x <= CELLS.x + pad; x++) samples[at++] = density(left + x, bottom + y, z);
};

const raceMeshers = (name: string, density: Density, isTarget: boolean): void => {
  // three meshes only cubes, and wants a border for its normals. Four cubes read one array, so it samples nothing twice.
  const samples = new Float32Array(35 * 35 * 131);
  const blocks = times(4, block => {
    const cubes = new MarchingCubes(35, new MeshBasicMaterial(), false, false, 100_000);
    cubes.isolation = 0;
    cubes.field = samples.subarray(block * 32 * 35 * 35, (block * 32 + 35) * 35 * 35);
    return cubes;
  });
  const [ours, theirs, three] = race(
    9,
    () => marchingCubes(density, ZERO, CELLS, 1),
    () => isosurface.marchingCubes([33, 33, 129], density),
    () => {
      sampleInto(samples, density, 0, 0, 1);
      for (const block of blocks) block.update();
    },
  );
  const { positions, indices } = marchingCubes(density, ZERO, CELLS, 1);
  const threeTriangles = blocks.reduce((sum, block) => sum + block.geometry.drawRange.count / 3, 0);
  console.log(`${name}: ${ours.toFixed(1)} ms for ${indices.length / 3} triangles (three makes ${threeTriangles})`);
  const compare = (peer: string, time: number, target: number): void =>
    report(
      peer,
      `${(time / ours).toFixed(2)}x as fast${isTarget ? `, target ${target}x` : ''}`,
      !isTarget || time / ours >= target,
    );
  compare('Against isosurface', theirs, 5);
  compare("Against three's MarchingCubes", three, 1);
  const share = positions.length / 3 / indices.length;
  if (isTarget) report('Vertices, of an unshared mesh', `${share.toFixed(3)}, target 0.2`, share <= 0.2);
};

const PARTS: Record<string, () => void | Promise<void>> = {
  mesh: () => {
    raceMeshers('32x32x128 cells of three octaves of noise', caves, true);
    const stored = new Float32Array(35 * 35 * 131);
    sampleInto(stored, caves, 0, 0, 1);
    raceMeshers('The same, read from an array', (x, y, z) => stored[x + 1 + (y + 1 + (z + 1) * 35) * 35], false);
  },
  chunks: () => {
    const samples = new Float32Array(33 * 33 * 129);
    // The two sides take turns chunk by chunk, so that a busy machine slows both alike.
    const laps = times(49, chunk => {
      const origin = vec((chunk % 7) * 32, Math.floor(chunk / 7) * 32, 0);
      return race(
        1,
        () => [marchingCubes(caves, origin, CELLS, 1), distanceField(caves, origin, CELLS, 1)],
        () => sampleInto(samples, caves, origin.x, origin.y, 0),
      );
    });
    const [whole, sampling] = [0, 1].map(side => laps.reduce((sum, lap) => sum + lap[side], 0));
    console.log(`7x7 chunks with meshes and distance fields: ${whole.toFixed(0)} ms`);
    report('Against sampling alone', `${(whole / sampling).toFixed(2)}x the time, target 3x`, whole <= sampling * 3);
  },
  travel: async () => {
    console.log('Ten minutes in one direction, in Chromium');
    const minutes = await travel();
    for (const measure of ['chunks', 'colliders', 'buffers', 'vertexArrays', 'heapKilobytes'] as const) {
      const counts = minutes.map(minute => minute[measure]);
      const isFlat = Math.max(...counts.slice(5)) <= Math.max(...counts.slice(0, 5)) * 1.1;
      report(measure, counts.join(' '), isFlat);
    }
  },
  bytes: async () => {
    const bytes = await marchingCubesBytes();
    console.log('Packed size');
    report('marchingCubes', `${bytes} bytes, target 650`, bytes <= 650);
    const { triangles, imported, plain } = await modelBytes();
    report(
      `A boat of ${triangles} triangles`,
      `${imported} bytes, or ${plain} as plain lists with no colours or edges`,
      true,
    );
  },
};

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
const chosen = process.argv.slice(2);
for (const part of chosen.length ? chosen : Object.keys(PARTS)) {
  if (!PARTS[part]) throw new Error(`There is no part named ${part}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[part]();
}
