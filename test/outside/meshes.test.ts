// The random walker, on level meshes from Box3D. Each stands in a closed yard, so that the walker keeps coming back.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { expect, test } from 'vitest';
import { soak } from '../../engine/actors/soak.fixture.ts';
import { bake, cube, shapeFrom, times, vec } from '../../engine/index.ts';
import { DATA } from './folder.ts';

const FOLDER = join(DATA, 'meshes');
const files = readdirSync(FOLDER).filter(file => file.endsWith('.obj'));

test.each(files)('a random walker takes 100,000 ticks in %s, never inside or beyond a surface', file => {
  const { children } = new OBJLoader().parse(readFileSync(join(FOLDER, file), 'utf8'));
  const positions = children.flatMap(({ geometry }) => [...geometry.attributes.position.array]);
  const shape = shapeFrom(
    positions,
    times(positions.length / 3, index => index),
  );
  const reach = Math.max(...shape.vertices.flatMap(({ x, z }) => [Math.abs(x), Math.abs(z)])) + 2;
  const heights = shape.vertices.map(({ y }) => y);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const yard = cube(-reach * 2, -40, -reach * 2).move(0, low + 20, 0);
  const spawn = random => vec(random(1 - reach, reach - 1), random(low, high + 1), random(1 - reach, reach - 1));

  const { faults, travelled, groundedTicks } = soak(bake(shape.merge(yard)), spawn, 100_000, 11);
  expect(faults.slice(0, 3), `${faults.length} faults`).toEqual([]);
  expect(travelled).toBeGreaterThan(4000);
  expect(groundedTicks).toBeGreaterThan(30_000);
});
