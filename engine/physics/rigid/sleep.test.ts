// When rigid bodies sleep, and all that must wake them.

import { expect, test } from 'vitest';
import {
  addCollider,
  bake,
  distance,
  length,
  moveCollider,
  removeCollider,
  rigidBall,
  rigidBox,
  times,
  vec,
} from '../../index.ts';
import { block, floor, worldOf } from '../scenes.fixture.ts';
import { CUBE, driftOf, moving, run, stackOf } from './rigids.fixture.ts';

const asleep = () => {
  const world = worldOf(block(-9, -6, -9, 9, -5, 9));
  const shelf = addCollider(world, bake(block(-2, -1, -2, 2, 0, 2)));
  const stack = stackOf(3);
  run(stack, world, 120);
  expect(stack.map(({ asleep, velocity }) => [asleep, length(velocity)])).toEqual(times(3, () => [true, 0]));
  return { world, shelf, stack, top: stack[2] };
};

test('a sleeping body does not move at all', () => {
  const { world, stack } = asleep();
  expect(driftOf(stack, world, 600)).toBe(0);
});

test.each([
  ['is given a velocity', ({ top }) => (top.velocity = vec(0, 5, 0))],
  ['has its velocity changed in place', ({ top }) => (top.velocity.z = 5)],
  ['has its position changed in place', ({ top }) => (top.position.y += 3)],
  ['is given a spin', ({ top }) => (top.spin.x = 20)],
  ['loses its gravity to a lift', ({ top }) => (top.gravity = -5)],
  ['has a body taken from under it', ({ stack }) => stack.shift()],
  ['has a body moved from under it', ({ stack }) => (stack[0].position = vec(7, 0, 0))],
  ['has a body shrink under it', ({ stack }) => (stack[0].size = vec(1, 0.5, 1))],
  ['has its floor removed', ({ world, shelf }) => removeCollider(world, shelf)],
  ['has its floor moved away', ({ shelf }) => moveCollider(shelf, { position: vec(50, 0, 0) })],
  ['is struck', ({ stack }) => stack.push(moving(rigidBall(vec(-3, 2.7, 0), 0.3, { mass: 3 }), vec(20, 0, 0)))],
])('a body wakes when it %s', (_, disturb) => {
  const scene = asleep();
  disturb(scene);
  expect(driftOfOne(scene)).toBeGreaterThan(0.3);
});

const driftOfOne = ({ top, stack, world }) => {
  const start = { ...top.position };
  run(stack, world, 40);
  return distance(top.position, start);
};

test('a body of infinite mass keeps a slow speed, hangs where it is, and falls once it has a mass', () => {
  const world = worldOf(floor());
  const lift = rigidBox(vec(0, 3, 0), CUBE);
  lift.mass = Infinity;
  run([moving(lift, vec(0, 0.01, 0))], world, 600);
  expect(lift.position.y).toBeCloseTo(3.1, 6);
  run([moving(lift, vec(0, 0, 0))], world, 60);
  expect(lift.asleep).toBe(true);
  lift.mass = 1;
  run([lift], world, 120);
  expect(lift.position.y).toBeCloseTo(0.5, 2);
});

test('one pile sleeps on while another moves', () => {
  const { world, stack } = asleep();
  run([...stack, moving(rigidBall(vec(6, -4.5, 0), 0.5), vec(0, 0, 1))], world, 60);
  expect(stack.every(({ asleep }) => asleep)).toBe(true);
});

test('a tall slab that barely overhangs its ledge falls when its prop goes, however long it has slept', () => {
  const world = worldOf(floor(), block(-3, 0, -1, 3, 1, -0.2));
  const [prop, slab] = [
    rigidBox(vec(0, 0.5, 0.6), vec(4, 1, 1), { mass: 20 }),
    rigidBox(vec(0, 9, 0), vec(6, 16, 1), { mass: 300 }),
  ];
  run([prop, slab], world, 1200);
  expect(slab.asleep).toBe(true);
  run([slab], world, 480);
  expect(slab.position.y).toBeLessThan(2);
});
