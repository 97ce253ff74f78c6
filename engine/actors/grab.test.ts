import { expect, test } from 'vitest';
import {
  add,
  distance,
  type Grab,
  length,
  rigidBall,
  rigidBox,
  rotate,
  rotateY,
  rotationOf,
  stepGrab,
  stepRigids,
  TICK,
  UP,
  vec,
  worldPose,
  ZERO,
} from '../index.ts';
import { floor, sheet, worldOf } from '../physics/scenes.fixture.ts';

const START = vec(1, 1.5, 0);
const FORWARD = vec(0, 0, -1);

/** A closed hand at `START`, with the body that it has just taken. */
const holding = (rigid = rigidBall(START, 0.06), world = worldOf(floor()), rig = undefined) => {
  const grab: Grab = {};
  const rigids = [rigid];
  const step = (hand, isClosed = true) => {
    const thrown = stepGrab(grab, hand, isClosed, rigids, 0.1, rig);
    stepRigids(rigids, world);
    return thrown;
  };
  step({ position: START });
  return { grab, rigid, rigids, step };
};

test('a hand takes the body whose surface is nearest, within reach, and only as it closes', () => {
  const plank = rigidBox(vec(1, 0, 0), vec(0.1, 0.1, 1.94), { yaw: Math.PI / 2 });
  const ball = rigidBall(vec(0, 0.1, 0), 0.05);
  const taken = (position, rigids, grab: Grab = {}) => {
    stepGrab(grab, { position }, true, rigids);
    return grab.rigid;
  };
  expect(taken(ZERO, [ball, plank])).toBe(plank);
  expect(taken(ZERO, [plank, ball])).toBe(plank);
  expect(taken(ZERO, [ball])).toBe(ball);
  const fist = {};
  expect(taken(vec(0, 0.26, 0), [ball], fist)).toBeUndefined();
  expect(taken(ZERO, [ball], fist)).toBeUndefined();
});

test('a held body keeps its place in a hand that moves and turns', () => {
  const { rigid, step } = holding(rigidBox(add(START, FORWARD, 0.3), vec(0.6, 0.1, 0.1), { yaw: Math.PI / 2 }));
  let hand = null;
  for (let tick = 1; tick <= 90; tick++) {
    hand = { position: add(START, UP, tick / 100), orientation: rotationOf({ yaw: tick / 20, pitch: tick / 70 }) };
    step(hand);
  }
  expect(distance(rigid.position, add(hand.position, rotate(FORWARD, hand.orientation), 0.3))).toBeLessThan(0.005);
  expect(distance(rotate(vec(1, 0, 0), rigid.orientation), rotate(FORWARD, hand.orientation))).toBeLessThan(0.01);
});

test.each([45, 60, 72, 80, 90, 120, 144])(
  'a throw takes the velocity and spin of a hand that is tracked at %i Hz',
  rate => {
    for (let ticks = 20; ticks < 26; ticks++) {
      const { grab, rigid, rigids, step } = holding();
      const handAt = tick => {
        const seconds = Math.floor(tick * TICK * rate + 1e-9) / rate;
        const hand = { position: add(START, FORWARD, seconds * 8), orientation: rotationOf({ pitch: seconds * 10 }) };
        // At the ticks' own rate, it needs no time.
        return worldPose({ position: ZERO }, rate === 60 ? hand : { ...hand, time: seconds * 1000 });
      };
      for (let tick = 1; tick < ticks; tick++) expect(step(handAt(tick))).toBeUndefined();
      expect(stepGrab(grab, handAt(ticks), false, rigids)).toBe(rigid);
      expect(distance(rigid.velocity, vec(0, 0, -8))).toBeLessThan(0.001);
      expect(distance(rigid.spin, vec(10, 0, 0))).toBeLessThan(0.001);
      expect(grab.rigid).toBeUndefined();
    }
  },
);

test('a hand that stopped a moment ago throws nothing far', () => {
  const { rigid, step } = holding();
  for (let tick = 1; tick <= 20; tick++) step({ position: add(START, FORWARD, Math.min(tick, 10) / 10) }, tick < 20);
  expect(Math.abs(rigid.velocity.z)).toBeLessThan(0.01);
});

test.each([0.01, 0.2])('a wall of no thickness stops a held body at %f m a tick, until it slips out', stride => {
  const { grab, rigid, step } = holding(rigidBox(START, vec(0.1, 0.1, 0.1)), worldOf(floor(), sheet()));
  for (let x = 1; x > -1; x -= stride) {
    step({ position: { ...START, x } });
    expect(rigid.position.x).toBeGreaterThan(0.04);
    if (x > -0.5) expect(grab.rigid).toBe(rigid);
  }
  expect(grab.rigid).toBeUndefined();
});

test('a held body knocks another away', () => {
  const { rigids, step } = holding();
  const other = rigidBall(add(START, FORWARD, 0.5), 0.1, { gravity: 0 });
  rigids.push(other);
  for (let tick = 1; tick < 12; tick++) step({ position: add(START, FORWARD, tick / 20) });
  expect(other.velocity.z).toBeLessThan(-2);
});

test.each(['before', 'after'])('a body passes to a hand that is stepped %s the first, and stays there', order => {
  const { grab, rigid, rigids, step } = holding();
  const second: Grab = {};
  for (let tick = 0; tick < 30; tick++) {
    const stepSecond = () => stepGrab(second, { position: add(START, UP, tick / 50) }, true, rigids);
    if (order === 'before') stepSecond();
    expect(step({ position: START }, tick < 15)).toBeUndefined();
    if (order === 'after') stepSecond();
  }
  expect([grab.rigid, second.rigid]).toEqual([undefined, rigid]);
  expect(rigid.position.y).toBeGreaterThan(2);
});

test('a lost hand drops its body straight down, and does not take it back', () => {
  const { grab, rigid, step } = holding();
  for (let tick = 1; tick <= 10; tick++) step({ position: add(START, FORWARD, tick / 10) });
  expect(step(undefined)).toBeUndefined();
  step({ position: rigid.position });
  expect(grab.rigid).toBeUndefined();
  expect(rigid.velocity.z).toBeCloseTo(0);
  expect(rigid.velocity.y).toBeLessThan(0);
});

test('a body that leaves the list leaves the hand', () => {
  const { grab, rigids, step } = holding();
  rigids.pop();
  step({ position: START });
  expect(grab.rigid).toBeUndefined();
});

test.each([
  ['a teleport', vec(9, 0, 0), 0],
  ['a snap turn', ZERO, Math.PI / 6],
])('%s takes the body along, and is no part of a throw', (_, position, yaw) => {
  const rig = { position: ZERO, yaw: 0 };
  const { rigid, step } = holding(undefined, undefined, rig);
  Object.assign(rig, { position, yaw });
  const hand = { position: add(position, rotateY(START, yaw)), yaw };
  step(hand);
  expect(step(hand, false)).toBe(rigid);
  expect(distance(rigid.position, hand.position)).toBeLessThan(0.01);
  expect(length(rigid.velocity) + length(rigid.spin)).toBeLessThan(0.2);
});

test('misuse names its fix', () => {
  const anvil = rigidBall(ZERO, 1, { mass: Infinity });
  expect(() => stepGrab({}, { position: ZERO }, true, [anvil])).toThrow('Pass only the bodies that may be picked up');
  expect(() => stepGrab({}, { position: vec(NaN, 0, 0) }, true, [])).toThrow('stepGrab: hand is (NaN');
});
