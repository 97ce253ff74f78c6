// Rigid bodies against results that can be worked out on paper.

import { describe, expect, test } from 'vitest';
import {
  applyImpulse,
  blast,
  createRandom,
  distance,
  dot,
  length,
  poseMatrix,
  rigidBall,
  rigidBox,
  rotateY,
  stepRigids,
  times,
  vec,
  ZERO,
} from '../../index.ts';
import { floor, incline, randomVec, worldOf } from '../scenes.fixture.ts';
import {
  angularMomentumOf,
  axesOf,
  CUBE,
  closedRoom,
  energyOf,
  GRAVITY,
  momentumOf,
  moving,
  randomRigid,
  run,
} from './rigids.fixture.ts';

const radians = degrees => (degrees * Math.PI) / 180;
const onIncline = (degrees, height) =>
  vec(-Math.sin(radians(degrees)) * height, Math.cos(radians(degrees)) * height, 0);

test('a body starts with the pose that its angles give', () => {
  const pose = { position: vec(1, 2, 3), yaw: 0.4, pitch: -1.1, roll: 2.5 };
  poseMatrix(rigidBox(pose.position, CUBE, pose)).forEach((value, at) =>
    expect(value).toBeCloseTo(poseMatrix(pose)[at], 12),
  );
});

test('everything falls alike', () => {
  const rigids = [rigidBall(vec(0, 0, 0), 1), rigidBox(vec(9, 0, 0), CUBE, { mass: 500, roll: 1 })];
  run(rigids, [], 60);
  for (const { position, velocity } of rigids) {
    expect(velocity.y).toBeCloseTo(-GRAVITY, 9);
    expect(position.y).toBeCloseTo(-GRAVITY / 2, 1);
  }
});

describe('on a slope', () => {
  test.each([5, 20, 40])('a ball rolls down %i degrees at 5/7 g sin θ', degrees => {
    const ball = rigidBall(onIncline(degrees, 0.5), 0.5);
    run([ball], worldOf(incline(degrees, 40)), 120);
    expect(length(ball.velocity) / 2 / (GRAVITY * Math.sin(radians(degrees)))).toBeCloseTo(5 / 7, 2);
    expect(length(ball.spin) * 0.5).toBeCloseTo(length(ball.velocity), 2);
  });

  // A friction of 0.6 holds up to 31 degrees.
  test.each([
    [29, 0],
    [29, 0.8],
    [33, 0],
    [33, 0.8],
    [45, 2],
  ])('a box on %i degrees, facing %d, keeps to the friction cone', (degrees, yaw) => {
    const start = rotateY(onIncline(degrees, 0.2), yaw);
    const box = rigidBox(start, vec(1, 0.4, 1), { roll: radians(degrees), yaw });
    run([box], worldOf(incline(degrees, 40).rotate(0, yaw, 0)), 120);
    const acceleration = Math.max(GRAVITY * (Math.sin(radians(degrees)) - 0.6 * Math.cos(radians(degrees))), 0);
    expect(length(box.velocity) / 2).toBeCloseTo(acceleration, 1);
    if (!acceleration) expect(distance(box.position, start)).toBeLessThan(0.002);
  });

  test('a tall box tips over only when its centre is beyond its edge', () => {
    // That is at 14 degrees.
    const uprightness = degrees => {
      const box = rigidBox(onIncline(degrees, 1), vec(0.5, 2, 0.5), { roll: radians(degrees), friction: 1 });
      run([box], worldOf(incline(degrees)), 240);
      return axesOf(box)[1].y;
    };
    expect(uprightness(12)).toBeGreaterThan(0.97);
    expect(uprightness(16)).toBeLessThan(0.4);
  });
});

test.each([0, 0.5, 2.2])('a box sliding along heading %d stops after v²/2μg, in a straight line', heading => {
  const box = moving(rigidBox(vec(0, 0.25, 0), vec(1, 0.5, 1), { friction: 0.3 }), rotateY(vec(6, 0, 0), heading));
  run([box], worldOf(floor(100)), 180);
  expect(distance(box.position, rotateY(vec(36 / (2 * 0.3 * GRAVITY), 0.25, 0), heading))).toBeLessThan(0.06);
});

test('a ball that slides ends up rolling at 5/7 of its speed', () => {
  const ball = moving(rigidBall(vec(0, 0.5, 0), 0.5), vec(7, 0, 0));
  run([ball], worldOf(floor(100)), 120);
  expect(ball.velocity.x).toBeCloseTo(5, 2);
});

test.each([0, 0.5, 0.8, 1])('with a bounce of %d, a ball and a box come back to its square of their height', bounce => {
  for (const rigid of [rigidBall(vec(0, 5.5, 0), 0.5, { bounce }), rigidBox(vec(0, 5.5, 0), CUBE, { bounce })]) {
    const world = worldOf(floor());
    let top = 0;
    run([rigid], world, 65);
    run([rigid], world, 70, { after: () => (top = Math.max(top, rigid.position.y - 0.5)) });
    expect(Math.abs(top / 5 - bounce ** 2)).toBeLessThan(0.035);
  }
});

test('a ball that also moves along keeps nearly all of its height, bounce after bounce', () => {
  const ball = moving(rigidBall(vec(-90, 2.5, 0), 0.5, { bounce: 1, friction: 0 }), vec(12, 0, 0));
  const peaks = [2];
  let rise = 0;
  run([ball], worldOf(floor(100)), 800, {
    after: () => {
      if (rise > 0 && ball.velocity.y <= 0) peaks.push(ball.position.y - 0.5);
      rise = ball.velocity.y;
    },
  });
  expect(peaks.length).toBeGreaterThan(9);
  for (let at = 1; at < peaks.length; at++) expect(Math.abs(peaks[at] / peaks[at - 1] - 0.985)).toBeLessThan(0.015);
});

describe('in empty space', () => {
  test('equal balls trade velocities head on, and part at a right angle otherwise', () => {
    const strike = (offset, speed) => {
      const options = { gravity: 0, bounce: 1, friction: 0 };
      const balls = [
        moving(rigidBall(vec(-3, 0, offset), 0.5, options), vec(speed, 0, 0)),
        rigidBall(ZERO, 0.5, options),
      ];
      run(balls, [], 60);
      return balls.map(({ velocity }) => velocity);
    };
    expect(strike(0, 5).map(({ x }) => x)).toEqual([expect.closeTo(0, 6), expect.closeTo(5, 6)]);
    for (const speed of [4, 30, 200]) {
      const [striker, struck] = strike(0.5, speed);
      expect(dot(striker, struck) / speed ** 2).toBeCloseTo(0, 3);
      expect(Math.atan2(-struck.z, struck.x)).toBeCloseTo(radians(30), 1);
    }
  });

  test('a near miss at speed is a miss', () => {
    for (const target of [rigidBall(ZERO, 0.5, { gravity: 0 }), rigidBox(ZERO, CUBE, { gravity: 0 })]) {
      run([moving(rigidBall(vec(-3.3, 0, 1.03), 0.5, { gravity: 0 }), vec(90, 0, 0)), target], [], 10);
      expect(length(target.velocity)).toBe(0);
    }
  });

  test('collisions keep momentum, and angular momentum', () => {
    const random = createRandom(5);
    for (let trial = 0; trial < 40; trial++) {
      const options = { gravity: 0, bounce: random(0, 1), yaw: random(0, 7), pitch: random(0, 7) };
      const rigids = [
        moving(
          rigidBox(vec(-2, random(-0.4, 0.4), random(-0.4, 0.4)), CUBE, { ...options, mass: random(1, 9) }),
          vec(3, 0, 0),
        ),
        trial % 2 ? rigidBall(ZERO, 0.5, options) : rigidBox(ZERO, CUBE, { ...options, roll: 1 }),
      ];
      const [linear, angular] = [momentumOf(rigids), angularMomentumOf(rigids)];
      run(rigids, [], 60);
      expect(length(rigids[1].velocity)).toBeGreaterThan(0.1);
      expect(distance(momentumOf(rigids), linear)).toBeLessThan(1e-9);
      expect(distance(angularMomentumOf(rigids), angular) / length(linear)).toBeLessThan(0.03);
    }
  });

  test('an impulse at the end of a rod turns it as its inertia says', () => {
    const rod = rigidBox(ZERO, vec(2, 0.2, 0.4), { mass: 3, gravity: 0, yaw: Math.PI / 2 });
    applyImpulse(rod, vec(0, 6, 0), vec(0, 0, -1));
    stepRigids([rod], []);
    expect(rod.velocity.y).toBeCloseTo(2, 9);
    expect(rod.spin.x).toBeCloseTo(6 / ((3 * (4 + 0.04)) / 12), 9);
  });

  test('a blast throws things straight out, less with distance and mass, and not at all beyond its reach', () => {
    const rigids = [
      rigidBox(vec(1.5, 0, 0), CUBE),
      rigidBall(vec(0, 0, -4), 1, { mass: 2 }),
      rigidBox(vec(0, 5.6, 0), CUBE),
    ];
    blast(rigids, ZERO, 5, 10);
    [vec(8, 0, 0), vec(0, 0, -2), ZERO].forEach((velocity, at) =>
      expect(distance(rigids[at].velocity, velocity)).toBeLessThan(1e-9),
    );
    const post = rigidBox(vec(2, 2, 0), vec(0.2, 4, 0.2));
    blast([post], ZERO, 5, 1);
    expect(post.spin.z).toBeGreaterThan(0);
  });
});

test.each([0, 0.8, 1])('with a bounce of %d, a shaken room never has more energy than it began with', bounce => {
  const random = createRandom(11);
  for (let trial = 0; trial < 18; trial++) {
    // One body alone cannot hide a gain behind the losses of others.
    const rigids = times(trial % 6 ? 1 : 6, at =>
      moving(
        randomRigid(random, vec((at % 3) * 2 - 2, at > 2 ? 1.5 : -1, random(-1, 1)), { bounce, friction: trial / 17 }),
        randomVec(random, 4),
        randomVec(random, 3),
      ),
    );
    const floorEnergy = rigids.reduce((total, { mass }) => total - mass * GRAVITY * 3, 0);
    const start = energyOf(rigids) - floorEnergy;
    let most = 0;
    run(rigids, closedRoom(), 400, { after: () => (most = Math.max(most, energyOf(rigids) - floorEnergy)) });
    expect(most / start).toBeLessThan(1.005);
  }
});
