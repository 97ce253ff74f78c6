// The random walker and chasers, on level meshes from Box3D. Each stands in a closed yard, so that the walker keeps coming back.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { expect, test } from 'vitest';
import { strays } from '../../engine/actors/chase.fixture.ts';
import { soak } from '../../engine/actors/soak.fixture.ts';
import {
  addCollider,
  bake,
  createFlow,
  createRandom,
  createWalker,
  createWorld,
  cube,
  floorBelow,
  flowAt,
  length,
  shapeFrom,
  stepFlow,
  times,
  vec,
} from '../../engine/index.ts';
import { DATA } from './folder.ts';

const FOLDER = join(DATA, 'meshes');
const files = readdirSync(FOLDER).filter(file => file.endsWith('.obj'));

const readLevel = file => {
  const { children } = new OBJLoader().parse(readFileSync(join(FOLDER, file), 'utf8'));
  const positions = children.flatMap(({ geometry }) => [...geometry.attributes.position.array]);
  const shape = shapeFrom(
    positions,
    times(positions.length / 3, index => index),
  );
  const reach = Math.max(...shape.vertices.flatMap(({ x, z }) => [Math.abs(x), Math.abs(z)])) + 2;
  const heights = shape.vertices.map(({ y }) => y);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return { shape, reach, low, high };
};

test.each(files)('a random walker takes 100,000 ticks in %s, never inside or beyond a surface', file => {
  const { shape, reach, low, high } = readLevel(file);
  const yard = cube(-reach * 2, -40, -reach * 2).move(0, low + 20, 0);
  const spawn = random => vec(random(1 - reach, reach - 1), random(low, high + 1), random(1 - reach, reach - 1));

  const { faults, travelled, groundedTicks } = soak(bake(shape.merge(yard)), spawn, 100_000, 11);
  expect(faults.slice(0, 3), `${faults.length} faults`).toEqual([]);
  expect(travelled).toBeGreaterThan(4000);
  expect(groundedTicks).toBeGreaterThan(30_000);
});

test.each(files)('chasers in %s come to a goal from most places that have a way, and none falls', file => {
  const { shape, reach, low, high } = readLevel(file);
  const world = createWorld();
  addCollider(world, bake(shape.merge(cube(reach * 2, 1, reach * 2).move(0, low - 0.5, 0))));
  const random = createRandom(5);
  const span = Math.min(reach, 15);
  const spots = times(
    300,
    () => floorBelow(world, vec(random(-span, span), random(low + 1, high + 1), random(-span, span)))!.point,
  );
  // Some spots are on a roof or in a solid, so the goal is the best joined of a few.
  const [{ goal, starts }] = spots
    .slice(0, 3)
    .map(goal => {
      const flow = createFlow(createWalker(goal), 3000);
      stepFlow(flow, world, goal, 3000);
      return { goal, starts: spots.filter(spot => length(flowAt(flow, spot))).slice(0, 30) };
    })
    .sort((a, b) => b.starts.length - a.starts.length);
  const lost = strays(world, starts, goal, 20, 130);
  expect(starts.length).toBeGreaterThan(10);
  expect(lost.length).toBeLessThanOrEqual(starts.length / 10);
  expect(lost.filter(({ y }) => y < low - 1)).toEqual([]);
});
