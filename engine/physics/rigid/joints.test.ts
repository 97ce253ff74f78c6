import { describe, expect, test } from 'vitest';
import {
  add,
  ballJoint,
  createRandom,
  distance,
  hingeJoint,
  length,
  poseMatrix,
  rigidBall,
  rigidBox,
  ropeJoint,
  stepRigids,
  TICK,
  times,
  transformPoint,
  UP,
  vec,
  ZERO,
} from '../../index.ts';
import { floor, randomVec, worldOf } from '../scenes.fixture.ts';
import { axesOf, CUBE, energyOf, GRAVITY, moving, run } from './rigids.fixture.ts';

const pointOn = (rigid, x, y, z) => transformPoint(poseMatrix(rigid), vec(x, y, z));
const Z = vec(0, 0, 1);

/** The seconds between the first and the third time that a body passes x = 0. */
const periodOf = (rigid, joint) => {
  const crossings = [];
  let last = rigid.position.x;
  run([rigid], [], 600, {
    joints: [joint],
    after: tick => {
      const { x } = rigid.position;
      if (x * last < 0) crossings.push((tick + last / (last - x)) * TICK);
      last = x;
    },
  });
  return crossings[2] - crossings[0];
};

describe('pendulums keep the textbook period', () => {
  const swung = metres => vec(Math.sin(0.15) * metres, -Math.cos(0.15) * metres, 0);
  test.each([
    ['a rope', bob => ropeJoint(bob, undefined, bob.position, ZERO)],
    ['a ball joint', bob => ballJoint(bob, undefined, ZERO)],
    ['a hinge', bob => hingeJoint(bob, undefined, ZERO, Z)],
  ])('a small ball on %s', (_, tie) => {
    const bob = rigidBall(swung(2), 0.1);
    expect(periodOf(bob, tie(bob)) / (2 * Math.PI * Math.sqrt(2 / GRAVITY))).toBeCloseTo(1, 2);
    expect(length(bob.position)).toBeCloseTo(2, 2);
  });

  test('a rod on a hinge', () => {
    const rod = rigidBox(swung(1), vec(0.05, 2, 0.05), { roll: 0.15 });
    expect(periodOf(rod, hingeJoint(rod, undefined, ZERO, Z)) / (2 * Math.PI * Math.sqrt(4 / 3 / GRAVITY))).toBeCloseTo(
      1,
      2,
    );
  });
});

test('a wide swing gains no energy, and keeps most of it', () => {
  const bob = rigidBall(vec(3, 0, 0), 0.3);
  const energies = [];
  run([bob], [], 240, {
    joints: [ropeJoint(bob, undefined, bob.position, ZERO)],
    after: () => energies.push(energyOf([bob]) / (3 * GRAVITY)),
  });
  expect(Math.max(...energies)).toBeLessThan(0.002);
  expect(energies.at(-1)).toBeGreaterThan(-0.2);
});

test('a rope is slack until it is taut, can be wound in, and lets go when it leaves the list', () => {
  const bob = rigidBall(vec(0, -1, 0), 0.2);
  const joints = [ropeJoint(bob, undefined, bob.position, ZERO, 3)];
  run([bob], [], 30, { joints });
  expect(bob.velocity.y).toBeCloseTo(-GRAVITY / 2, 6);
  run([bob], [], 120, { joints });
  expect([bob.position.y, bob.asleep]).toEqual([expect.closeTo(-3, 2), true]);
  joints[0].length = 2;
  run([bob], [], 180, { joints });
  expect([bob.position.y, bob.asleep]).toEqual([expect.closeTo(-2, 2), true]);
  run([bob], [], 60, { joints: [] });
  expect(bob.position.y).toBeLessThan(-6);
});

test('a joint lets go when its other body leaves the list', () => {
  const [hook, load] = [rigidBall(ZERO, 0.1, { mass: Infinity }), rigidBox(vec(0, -3, 0), CUBE)];
  const joints = [ballJoint(hook, load, ZERO)];
  run([hook, load], [], 90, { joints });
  expect([load.position.y, load.asleep]).toEqual([expect.closeTo(-3, 2), true]);
  run([load], [], 60, { joints });
  expect(load.position.y).toBeLessThan(-7);
});

test('a door turns only about its hinge, and stops at its limits', () => {
  const door = rigidBox(vec(0.5, 1, 0), vec(1, 2, 0.1), { mass: 10 });
  const hinge = hingeJoint(door, undefined, vec(0, 1, 0), UP, { min: -0.5, max: 1.2 });
  for (const [push, angle] of [
    [-4, 1.2],
    [4, -0.5],
  ]) {
    const angles = [];
    run([moving(door, vec(0, 0, push), vec(3, 0, 3))], [], 60, {
      joints: [hinge],
      after: () => angles.push(hinge.angle),
    });
    expect(push < 0 ? Math.max(...angles) : Math.min(...angles)).toBeCloseTo(angle, 2);
    // It struck at about 6 radians a second.
    expect(Math.abs(door.spin.y)).toBeLessThan(0.4);
    expect(axesOf(door)[1].y).toBeGreaterThan(0.9999);
    expect(distance(pointOn(door, -0.5, 0, 0), vec(0, 1, 0))).toBeLessThan(0.005);
  }
});

test('a motor gains speed as its torque allows, holds it for many turns, and stalls under too much load', () => {
  const wheel = rigidBall(ZERO, 1, { mass: 5 });
  const joints = [hingeJoint(wheel, undefined, ZERO, Z, { speed: -6, torque: 4 })];
  run([wheel], [], 60, { joints });
  expect(wheel.spin.z).toBeCloseTo(-4 / (0.4 * 5), 2);
  run([wheel], [], 600, { joints });
  expect(wheel.spin.z).toBeCloseTo(-6, 2);
  const angleWith = torque => {
    const arm = rigidBox(vec(1, 0, 0), vec(2, 0.1, 0.1));
    const hinge = hingeJoint(arm, undefined, ZERO, Z, { speed: 0.5, torque });
    run([arm], [], 60, { joints: [hinge] });
    return hinge.angle;
  };
  expect(angleWith(GRAVITY * 3)).toBeCloseTo(0.5, 1);
  expect(angleWith(GRAVITY * 1.2)).toBeGreaterThan(0.3);
  expect(angleWith(GRAVITY * 0.8)).toBeLessThan(-0.3);
});

test('a slow motor never sleeps', () => {
  const bar = rigidBox(ZERO, vec(0.5, 0.1, 0.1));
  const hinge = hingeJoint(bar, undefined, ZERO, UP, { speed: 0.05, torque: 5 });
  run([bar], [], 300, { joints: [hinge] });
  expect(hinge.angle).toBeCloseTo(0.25, 2);
});

test('a chain swings a ball fifty times as heavy as a link, and stretches by under a tenth', () => {
  const links = times(10, at => rigidBox(vec(at / 2 + 0.25, 0, 0), vec(0.5, 0.1, 0.1)));
  const rigids = [...links, rigidBall(vec(5.4, 0, 0), 0.4, { mass: 50 })];
  const joints = rigids.map((rigid, at) => ballJoint(rigid, rigids[at - 1], vec(at / 2, 0, 0)));
  let longest = 0;
  run(rigids, [], 240, { joints, after: () => (longest = Math.max(longest, length(rigids[10].position))) });
  expect(longest / 5.4).toBeLessThan(1.1);
});

test('a flipper wakes, and throws a ball', () => {
  const flipper = rigidBox(vec(1, 0, 0), vec(2, 0.2, 1), { mass: 3 });
  const ball = rigidBall(vec(1.6, 0.35, 0), 0.25, { mass: 0.3 });
  const hinge = hingeJoint(flipper, undefined, ZERO, Z, { min: 0, max: 0.7, torque: 900 });
  run([flipper, ball], [], 60, { joints: [hinge] });
  hinge.speed = 10;
  run([flipper, ball], [], 20, { joints: [hinge] });
  expect(hinge.angle).toBeCloseTo(0.7, 1);
  expect(length(ball.velocity)).toBeGreaterThan(10);
  expect(distance(pointOn(flipper, -1, 0, 0), ZERO)).toBeLessThan(0.01);
});

test('a swinging bridge holds a dropped crate, and swings less and less', () => {
  const planks = times(10, at => rigidBox(vec(at + 0.5, 0, 0), vec(0.95, 0.15, 2)));
  const joints = times(11, at => hingeJoint(planks[at] ?? planks[9], planks[at] && planks[at - 1], vec(at, 0, 0), Z));
  const crate = rigidBox(vec(4.6, 2, 0.2), CUBE, { mass: 4 });
  run([...planks, crate], [], 600, { joints });
  expect(crate.position.y).toBeGreaterThan(-0.3);
  expect(length(crate.velocity)).toBeLessThan(0.2);
  for (let at = 0; at < 9; at++)
    expect(distance(pointOn(planks[at], 0.5, 0, 0), pointOn(planks[at + 1], -0.5, 0, 0))).toBeLessThan(0.02);
});

test('a thrown rag doll keeps together, and lies still', () => {
  const random = createRandom(4);
  for (let trial = 0; trial < 5; trial++) {
    const torso = rigidBox(vec(0, 2.3, 0), vec(0.45, 0.6, 0.25), { mass: 4 });
    const rigids = [torso, rigidBox(vec(0, 2.75, 0), vec(0.25, 0.25, 0.25))];
    const joints = [hingeJoint(rigids[1], torso, vec(0, 2.6, 0), UP, { min: -1, max: 1, torque: 0.2 })];
    for (const root of [vec(-0.32, 2.55, 0), vec(0.32, 2.55, 0), vec(-0.13, 2, 0), vec(0.13, 2, 0)]) {
      const [upper, lower] = [0.2, 0.6].map(drop => rigidBox(add(root, UP, -drop), vec(0.14, 0.4, 0.14)));
      rigids.push(upper, lower);
      joints.push(
        ballJoint(upper, torso, root),
        hingeJoint(lower, upper, add(root, UP, -0.4), vec(1, 0, 0), { min: -2, max: 0, torque: 0.2 }),
      );
    }
    moving(torso, randomVec(random, 15), randomVec(random, 10));
    let widest = 0;
    run(rigids, worldOf(floor()), 420, {
      joints,
      after: () => {
        for (let at = 2; at < 10; at += 2)
          widest = Math.max(widest, distance(pointOn(rigids[at], 0, -0.2, 0), pointOn(rigids[at + 1], 0, 0.2, 0)));
      },
    });
    expect(widest).toBeLessThan(0.08);
    expect(Math.max(...rigids.map(({ velocity }) => length(velocity)))).toBeLessThan(0.05);
  }
});

test.each([
  [ball => ballJoint(ball, ball, ZERO), 'ties a body to itself'],
  [ball => hingeJoint(ball, undefined, ZERO, ZERO), 'the axis is zero'],
  [ball => hingeJoint(ball, undefined, ZERO, UP, { min: -45, max: 45 }), 'radians from -π to π'],
  [ball => hingeJoint(ball, undefined, ZERO, UP, { speed: 3 }), 'Give it a torque'],
  [ball => ropeJoint(ball, undefined, ZERO, ZERO), 'use ballJoint'],
])('misuse names its fix: %#', (tie, message) => {
  const ball = rigidBall(ZERO, 1);
  expect(() => stepRigids([ball], [], [tie(ball)])).toThrow(message);
});
