import { expect, test } from 'vitest';
import {
  createWalker,
  distance,
  hingeJoint,
  length,
  rigidBall,
  rigidBox,
  shoveRigids,
  stepRigids,
  stepWalker,
  vec,
  withBodies,
  ZERO,
} from '../index.ts';
import { block, floor, worldOf } from '../physics/scenes.fixture.ts';

const CUBE = vec(1, 1, 1);

const walk = (walker, rigids, wish, ticks, { world = worldOf(floor()), joints, force } = {}) => {
  for (let tick = 0; tick < ticks; tick++) {
    stepRigids(rigids, world, joints);
    shoveRigids(walker, rigids, wish, force);
    stepWalker(walker, withBodies(world, rigids), wish);
  }
};

test.each([
  ['a crate', () => rigidBox(vec(2, 0.5, 0), CUBE)],
  ['a ball', () => rigidBall(vec(2, 0.5, 0), 0.5)],
])('a walker pushes %s along', (_, make) => {
  const [walker, rigid] = [createWalker(ZERO), make()];
  walk(walker, [rigid], vec(3, 0, 0), 180);
  expect(walker.position.x).toBeGreaterThan(7);
  expect(rigid.position.x).toBeGreaterThan(walker.position.x + 0.85);
  expect(rigid.position.y).toBeCloseTo(0.5, 1);
});

test('a crate that is too heavy stops a walker, until it is stronger', () => {
  const [walker, crate] = [createWalker(ZERO), rigidBox(vec(2, 0.5, 0), CUBE, { mass: 50 })];
  walk(walker, [crate], vec(3, 0, 0), 120);
  expect([walker.position.x, crate.position.x]).toEqual([expect.closeTo(1.1, 1), expect.closeTo(2, 1)]);
  walk(walker, [crate], vec(3, 0, 0), 120, { force: 700 });
  expect(crate.position.x).toBeGreaterThan(5);
});

test('a crate is not pushed into a wall', () => {
  const [walker, crate] = [createWalker(ZERO), rigidBox(vec(2, 0.5, 0), CUBE)];
  walk(walker, [crate], vec(3, 0, 0), 240, { world: worldOf(floor(), block(4, 0, -5, 5, 3, 5)), force: 700 });
  expect([crate.position.x, walker.position.x]).toEqual([expect.closeTo(3.5, 1), expect.closeTo(2.6, 1)]);
});

test('a walker stands still on a stack', () => {
  const stack = [0.5, 1.5].map(y => rigidBox(vec(0, y, 0), CUBE));
  const walker = createWalker(vec(0.2, 2.3, 0.1));
  walk(walker, stack, ZERO, 600);
  expect(walker.ground.collider.body).toBe(stack[1]);
  expect(distance(walker.position, vec(0.2, 2, 0.1))).toBeLessThan(0.03);
  expect(length(walker.velocity)).toBeLessThan(0.01);
});

test('a crate that falls on a walker is reported once, and neither passes through it nor lifts it', () => {
  const [walker, crate] = [createWalker(ZERO), rigidBox(vec(0.1, 3.5, 0), CUBE)];
  const world = worldOf(floor());
  const blows = [];
  for (let tick = 0; tick < 180; tick++) {
    stepRigids([crate], world);
    blows.push(shoveRigids(walker, [crate], ZERO));
    stepWalker(walker, withBodies(world, [crate]), ZERO);
    expect(walker.position.y).toBeLessThan(0.01);
  }
  expect(crate.position.y).toBeGreaterThan(2.29);
  expect(blows.filter(Boolean).map(({ rigid, speed }) => [rigid === crate, speed])).toEqual([
    [true, expect.closeTo(4.7, 0)],
  ]);
});

test('a walker rides a sliding raft', () => {
  const raft = rigidBox(vec(0, 0.25, 0), vec(3, 0.5, 3), { mass: 20, friction: 0 });
  const walker = createWalker(vec(1, 0.5, 0));
  walk(walker, [raft], ZERO, 20);
  raft.velocity = vec(0, 0, 2);
  walk(walker, [raft], ZERO, 300);
  expect(distance(walker.position, vec(1, 0.5, 10))).toBeLessThan(0.1);
});

test("a walker's weight tips a seesaw", () => {
  const plank = rigidBox(vec(0, 1, 0), vec(6, 0.2, 2), { mass: 5 });
  const hinge = hingeJoint(plank, undefined, plank.position, vec(0, 0, 1), { min: -0.2, max: 0.2 });
  const walker = createWalker(vec(2, 1.1, 0));
  walk(walker, [plank], ZERO, 120, { joints: [hinge] });
  expect([hinge.angle, walker.grounded]).toEqual([expect.closeTo(-0.2, 1), true]);
});
