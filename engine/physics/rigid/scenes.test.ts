// Named scenes that rigid bodies must get right: resting, stacking, seams, speed and moving ground.

import { describe, expect, test } from 'vitest';
import {
  add,
  addBox,
  createRandom,
  distance,
  length,
  moveCollider,
  raycast,
  rigidBall,
  rigidBox,
  rotateY,
  shapeFrom,
  stepRigids,
  subtract,
  TICK,
  times,
  vec,
  withBodies,
  ZERO,
} from '../../index.ts';
import { block, floor, incline, randomVec, sheet, worldOf } from '../scenes.fixture.ts';
import { axesOf, CUBE, cornersOf, driftOf, moving, randomRigid, run, stackOf } from './rigids.fixture.ts';

describe('stacks', () => {
  test.each([
    ['in line', stackOf(10)],
    ['askew', stackOf(10, 1, createRandom(2))],
    ['of 20 cm', stackOf(10, 0.2, createRandom(3))],
  ])('ten boxes %s stand for a minute, and sleep', (_, stack) => {
    expect(driftOf(stack, worldOf(floor(100)), 3600)).toBeLessThan(0.04);
    expect(stack.every(({ asleep }) => asleep)).toBe(true);
  });

  test('ten boxes stand for a minute though they are never let sleep', () => {
    const stack = stackOf(10, 1, createRandom(4));
    expect(driftOf(stack, worldOf(floor()), 3600, { before: () => (stack[0].velocity.y -= 1e-9) })).toBeLessThan(0.04);
    expect(stack.some(({ asleep }) => asleep)).toBe(false);
  });

  test('a pyramid stands', () => {
    const rows = times(7, row => times(7 - row, at => rigidBox(vec(at + row / 2, row + 0.5, 0), CUBE)));
    expect(driftOf(rows.flat(), worldOf(floor()), 300)).toBeLessThan(0.03);
  });

  test('a box holds up one a hundred times its mass', () => {
    const rigids = [rigidBox(vec(0, 0.5, 0), CUBE), rigidBox(vec(0.1, 1.5, 0), CUBE, { mass: 100 })];
    expect(driftOf(rigids, worldOf(floor()), 600)).toBeLessThan(0.05);
  });

  test('dominoes knock each other down, from their sleep', () => {
    const dominoes = times(12, at => rigidBox(vec(at * 0.6, 0.5, 0), vec(0.12, 1, 0.5)));
    const world = worldOf(floor());
    run(dominoes, world, 90);
    expect(dominoes.every(({ asleep }) => asleep)).toBe(true);
    moving(dominoes[0], vec(1, 0, 0), vec(0, 0, -2));
    run(dominoes, world, 420);
    expect(Math.max(...dominoes.map(domino => axesOf(domino)[1].y))).toBeLessThan(0.4);
  });
});

describe('faces, edges and corners', () => {
  const fixed = { mass: Infinity };
  const ridge = z => shapeFrom([-3, 1, z, 3, 1, z, 0, 0, z + 1, 0, 0, z - 1], [0, 2, 1, 0, 1, 3]);
  const spike = (x, z) =>
    shapeFrom([x, 1, z, x - 0.1, 0, z + 0.1, x + 0.1, 0, z + 0.1, x, 0, z - 0.1], [0, 1, 2, 0, 2, 3, 0, 3, 1]);
  const plank = () => rigidBox(vec(0, 1.1, 0), vec(1, 0.2, 4));

  test.each([
    ['a plank across two ridges', [plank()], [ridge(-1), ridge(1)]],
    ['a plank on three spikes', [plank()], [spike(-0.3, -1), spike(0.3, -1), spike(0, 1)]],
    ['a plank on a thin post', [plank()], [block(-0.1, 0, -0.1, 0.1, 1, 0.1)]],
    [
      'a plank across a beam, with no corner on the other',
      [plank(), rigidBox(vec(0, 0.5, 0), vec(6, 1, 0.3))],
      [floor()],
    ],
    [
      'a plank on the edges of two boxes',
      [
        plank(),
        ...[-1, 1].map(z => rigidBox(vec(0, 1 - Math.SQRT1_2, z), vec(3, 1, 1), { ...fixed, pitch: Math.PI / 4 })),
      ],
      [],
    ],
    [
      'a ball between two rails',
      [rigidBall(vec(0, 1.4, 0), 0.5)],
      [block(-1, 0, -5, -0.3, 1, 5), block(0.3, 0, -5, 1, 1, 5)],
    ],
    ['a ball on a box', [rigidBall(vec(0.3, 1.5, 0.2), 0.5), rigidBox(vec(0, 0.5, 0), CUBE)], [floor()]],
    [
      'a plank on three balls',
      [plank(), ...[vec(-0.3, 0.75, -1), vec(0.3, 0.75, -1), vec(0, 0.75, 1)].map(at => rigidBall(at, 0.25, fixed))],
      [],
    ],
    ['a box in a V', [rigidBox(vec(0, Math.SQRT1_2, 0), CUBE, { roll: Math.PI / 4 })], [incline(45), incline(-45)]],
    ['a box on the back of a sheet', [rigidBox(vec(0, 0.5, 0), CUBE)], [sheet().rotate(0, 0, -Math.PI / 2)]],
  ])('%s rests', (_, rigids, shapes) => {
    expect(driftOf(rigids, worldOf(...shapes), 240)).toBeLessThan(0.01);
    expect(rigids[0].asleep).toBe(true);
  });

  test('an edge that lands across an edge is stopped there, with no push sideways', () => {
    const beam = vec(4, 1, 1);
    const top = rigidBox(vec(0, 2, 0), beam, { yaw: Math.PI / 2, pitch: Math.PI / 4, friction: 0 });
    run([top, rigidBox(ZERO, beam, { ...fixed, pitch: Math.PI / 4 })], [], 40);
    expect(distance(top.position, vec(0, Math.SQRT2, 0))).toBeLessThan(0.02);
  });

  test('a box falls off a ledge only when its centre is beyond it', () => {
    const drift = x => driftOf([rigidBox(vec(x, 0.5, 0), CUBE)], worldOf(block(-5, -1, -5, 0, 0, 5)), 180);
    expect(drift(-0.04)).toBeLessThan(0.01);
    expect(drift(0.04)).toBeGreaterThan(3);
  });

  test('a box dropped any way ends on a face, and never sinks far', () => {
    const random = createRandom(8);
    const world = worldOf(floor(150));
    for (let trial = 0; trial < 20; trial++) {
      const box = rigidBox(add(randomVec(random, 1), vec(0, 3, 0)), vec(1, 0.6, 1.4), {
        pitch: random(0, 7),
        roll: random(0, 7),
      });
      let lowest = 0;
      run([box], world, 300, { after: () => (lowest = Math.min(lowest, ...cornersOf(box).map(({ y }) => y))) });
      expect(lowest).toBeGreaterThan(-0.02);
      expect(cornersOf(box).filter(({ y }) => Math.abs(y) < 0.002)).toHaveLength(4);
    }
  });

  test('bodies that start inside each other, or the floor, part gently', () => {
    const rigids = [rigidBox(ZERO, CUBE), rigidBox(ZERO, CUBE), rigidBall(ZERO, 0.5), rigidBall(ZERO, 0.5)];
    let fastest = 0;
    run(rigids, worldOf(floor()), 180, {
      after: () => (fastest = Math.max(fastest, ...rigids.map(({ velocity }) => length(velocity)))),
    });
    expect(fastest).toBeLessThan(8);
    for (const rigid of rigids) {
      expect(rigid.position.y).toBeGreaterThan(0.49);
      for (const other of rigids)
        if (other !== rigid) expect(distance(rigid.position, other.position)).toBeGreaterThan(0.98);
    }
  });
});

describe('seams', () => {
  const tiles = times(60, at => block(at - 30, -1, -30, at - 29, 0, 30));
  test.each([
    ['triangles', worldOf(floor(200))],
    ['boxes side by side', worldOf(...tiles)],
  ])('a floor of %s catches nothing that slides, rolls or lands on it', (_, world) => {
    const random = createRandom(6);
    for (let trial = 0; trial < 30; trial++) {
      const start = vec(random(-1, 1), trial % 3 ? 0.5 : random(0.6, 3), random(-1, 1));
      const rigid =
        trial % 2 ? rigidBall(start, 0.5, { friction: 0 }) : rigidBox(start, CUBE, { friction: 0, yaw: random(0, 7) });
      const velocity = rotateY(vec(random(0.5, 25), 0, 0), random(0, 7));
      run([moving(rigid, velocity)], world, 60);
      expect(distance(rigid.velocity, velocity), `trial ${trial}`).toBeLessThan(0.02);
    }
  });
});

describe('speed', () => {
  test.each([
    ['a wall of no thickness', () => [worldOf(sheet()), []]],
    ['a thin body', () => [[], [rigidBox(ZERO, vec(0.02, 100, 100), { mass: 1e6, gravity: 0 })]]],
  ])('nothing passes through %s', (_, scene) => {
    const random = createRandom(7);
    for (let trial = 0; trial < 150; trial++) {
      const [world, others] = scene();
      const side = trial % 2 ? 1 : -1;
      const speed = random(20, 400);
      const rigid = randomRigid(random, vec(side * random(1, 4), 0, 0), { bounce: random(0, 1) });
      moving(rigid, vec(-side * speed, random(-0.5, 0.5) * speed, random(-0.5, 0.5) * speed), randomVec(random, 10));
      run(trial % 4 > 1 ? [rigid, ...others] : [...others, rigid], world, 14);
      expect(rigid.position.x * side, `trial ${trial}`).toBeGreaterThan(0);
    }
  });

  test.each([0, 0.4, Math.PI / 4])('a post turned by %d stops what hits it, and nothing that passes it', yaw => {
    const random = createRandom(10);
    const halfWidth = (Math.cos(yaw) + Math.sin(yaw)) * 0.3;
    const post = { position: ZERO, size: vec(0.6, 9, 0.6), yaw };
    for (let trial = 0; trial < 120; trial++) {
      const [world, others] = [[], []];
      if (trial & 1) addBox(world, post);
      else others.push(rigidBox(ZERO, post.size, { yaw, mass: Infinity }));
      const clearance = random(0.03, 0.12) * (trial & 2 ? 1 : -1);
      const start = vec(halfWidth + 0.15 + clearance, 0, random(2, 4));
      const shot =
        trial & 4 ? rigidBall(start, 0.15, { gravity: 0 }) : rigidBox(start, vec(0.3, 0.3, 0.3), { gravity: 0 });
      const velocity = vec(0, 0, -random(10, 100));
      run([moving(shot, velocity), ...others], world, 30);
      expect(distance(shot.velocity, velocity) > 0.01, `trial ${trial}`).toBe(clearance < 0);
    }
  });

  test('a small fast ball hits a crate from any side', () => {
    const random = createRandom(9);
    for (let trial = 0; trial < 100; trial++) {
      const crate = rigidBox(ZERO, CUBE, { gravity: 0, yaw: random(0, 7), pitch: random(0, 7) });
      const start = rotateY(vec(random(2, 5), random(-3, 3), 0), random(0, 7));
      const aim = subtract(randomVec(random, 0.28), start);
      run([crate, moving(rigidBall(start, 0.05, { gravity: 0 }), add(ZERO, aim, random(10, 60)))], [], 10);
      expect(length(crate.velocity), `trial ${trial}`).toBeGreaterThan(1);
    }
  });
});

describe('moving colliders', () => {
  const ride = (poseAt, rigid, ticks) => {
    const world = [];
    const platform = addBox(world, { ...poseAt(0), size: vec(8, 1, 8) });
    run([rigid], world, 60);
    run([rigid], world, ticks, { before: tick => moveCollider(platform, poseAt((tick + 1) * TICK)) });
    return poseAt(ticks * TICK);
  };

  test('a box rides a lift that also goes sideways', () => {
    const box = rigidBox(vec(1, 1, 0), CUBE);
    const { position } = ride(
      time => ({ position: vec(1 - Math.cos(time), 2 - 2 * Math.cos(time * 1.5), 0) }),
      box,
      1800,
    );
    expect(distance(box.position, add(position, vec(1, 1, 0)))).toBeLessThan(0.01);
  });

  test('a box rides a turntable', () => {
    const box = rigidBox(vec(2, 1, 0), CUBE);
    const { yaw } = ride(time => ({ position: ZERO, yaw: time * 0.7 - Math.tanh(time) * 0.7 }), box, 1800);
    expect(distance(box.position, rotateY(vec(2, 1, 0), yaw))).toBeLessThan(0.02);
  });

  test.each([2, 25])('a thin paddle at %i m/s wakes a ball, and hits it away', speed => {
    const world = worldOf(floor());
    const paddle = addBox(world, { position: vec(-2, 1, 0), size: vec(0.05, 2, 4) });
    const ball = rigidBall(vec(0, 0.15, 0), 0.15, { bounce: 0.5, friction: 0 });
    run([ball], world, 90);
    run([ball], world, 70, {
      before: tick => moveCollider(paddle, { position: vec((tick + 1) * TICK * speed - 2, 1, 0) }),
    });
    expect(ball.velocity.x / speed).toBeCloseTo(1.5, 1);
  });

  test('a collider that has stopped carries nothing on', () => {
    const world = [];
    const belt = addBox(world, { position: ZERO, size: vec(8, 1, 8) });
    const box = rigidBox(vec(0, 1, 0), CUBE);
    run([box], world, 60, { before: tick => moveCollider(belt, { position: vec(tick * TICK, 0, 0) }) });
    run([box], world, 120);
    expect(box.asleep).toBe(true);
  });
});

test('the same start gives the same bits, whatever else is simulated in between', () => {
  const play = between => {
    const random = createRandom(3);
    const rigids = times(20, at => randomRigid(random, add(randomVec(random, 1), vec(0, at + 1, 0))));
    run(rigids, worldOf(floor()), 200, { after: between });
    return JSON.stringify(rigids);
  };
  const others = stackOf(3);
  expect(play(() => stepRigids(others, []))).toBe(play());
});

test('rays hit bodies where they now lie', () => {
  const rigids = [rigidBox(vec(0, 3, 0), CUBE, { yaw: Math.PI / 4 }), rigidBall(vec(0, 3, 4), 0.5)];
  const world = worldOf(floor());
  run(rigids, world, 120);
  [Math.SQRT1_2, 0.5].forEach((extent, at) => {
    const hit = raycast(withBodies(world, rigids), vec(-5, 0.5, at * 4), vec(1, 0, 0), 9);
    expect([hit.collider.body, hit.distance]).toEqual([rigids[at], expect.closeTo(5 - extent, 1)]);
  });
});
