// Rigid bodies as characters: driving them, leading them round things, and aiming at them.

import { expect, test } from 'vitest';
import {
  createRandom,
  createRoutes,
  distance,
  dot,
  driveRigid,
  helpAim,
  length,
  normalize,
  rigidBox,
  rotate,
  routeAt,
  scale,
  stepRigids,
  stepRoutes,
  subtract,
  times,
  UP,
  vec,
  withBodies,
  ZERO,
} from '../index.ts';
import { block, floor, worldOf } from '../physics/scenes.fixture.ts';

const GOAL = vec(0, 1, 12);
const chaserAt = (x, z) => rigidBox(vec(x, 1, z), vec(1, 2, 1), { friction: 0 });

/** How near the goal each chaser has come, after so many seconds. */
const chase = (world, things, chasers, seconds) => {
  const routes = createRoutes();
  const nearest = chasers.map(() => Infinity);
  times(seconds * 60, () => {
    stepRoutes(routes, withBodies(world, things), GOAL);
    for (const chaser of chasers) driveRigid(chaser, scale(routeAt(routes, chaser.position), 4), 0);
    // Apart, so that none stands in another's way.
    for (const chaser of chasers) stepRigids([...things, chaser], world);
    chasers.forEach(({ position }, index) => (nearest[index] = Math.min(nearest[index], distance(position, GOAL))));
  });
  return nearest;
};

test('a driven body gets up, faces its way and reaches its speed', () => {
  const world = worldOf(floor());
  const body = rigidBox(vec(0, 0.5, 0), vec(1, 2, 1), { friction: 0, roll: Math.PI / 2 });
  times(90, () => {
    driveRigid(body, vec(-3, 9, 0), Math.PI / 2);
    stepRigids([body], world);
  });
  expect(rotate(UP, body.orientation).y).toBeGreaterThan(0.99);
  expect(rotate(vec(0, 0, -1), body.orientation).x).toBeLessThan(-0.99);
  expect(distance(body.velocity, vec(-3, 0, 0))).toBeLessThan(0.05);
});

test('routes lead round a pit and a wall of bodies, from anywhere', () => {
  const world = worldOf(block(-16, -1, 4, 16, 0, 16), block(-16, -1, -16, 16, 0, -2), block(10, -1, -2, 16, 0, 4));
  const wall = rigidBox(vec(4, 1.5, -7), vec(16, 3, 1), { mass: Infinity });
  const random = createRandom(1);
  const chasers = times(6, () => chaserAt(random() * 28 - 14, -10 - random() * 4));
  expect(Math.max(...chase(world, [wall], chasers, 20))).toBeLessThan(2.5);
});

test('a chaser waits at a gap until a body bridges it', () => {
  const world = worldOf(block(-8, -1, 4, 8, 0, 16), block(-8, -1, -16, 8, 0, -2));
  const [waiting, crossing] = [chaserAt(-5, -10), chaserAt(-5, -10)];
  chase(world, [], [waiting], 3);
  expect(distance(waiting.position, vec(-5, 1, -10))).toBeLessThan(0.05);
  const bridge = rigidBox(vec(4, -0.5, 1), vec(6, 1, 6), { mass: Infinity });
  expect(chase(world, [bridge], [crossing], 12)[0]).toBeLessThan(2.5);
});

test('on an endless plain, routes follow a goal that moves', () => {
  const world = worldOf(block(-9000, -1, -9000, 9000, 0, 9000));
  const routes = createRoutes();
  for (const x of [-20, 20]) {
    times(400, () => stepRoutes(routes, world, vec(x, 1, 0)));
    expect(routeAt(routes, ZERO).x * Math.sign(x)).toBeGreaterThan(0.5);
  }
  expect(length(routeAt(routes, vec(500, 0, 0)))).toBe(0);
});

test('aim goes to the target at the least angle within the cone, and otherwise stays', () => {
  const random = createRandom(2);
  const [origin, ahead] = [vec(1, 2, 3), vec(0, 0, -1)];
  const outcomes = times(200, () => {
    const targets = times(4, () => ({ position: vec(random() * 20 - 9, random() * 10 - 3, random() * 40 - 30) }));
    const directions = targets.map(({ position }) => normalize(subtract(position, origin)));
    const [best] = directions.sort((a, b) => dot(b, ahead) - dot(a, ahead));
    const isWithin = Math.acos(dot(best, ahead)) < 0.2;
    expect(helpAim(origin, ahead, targets, 0.2)).toEqual(isWithin ? best : ahead);
    return isWithin;
  });
  expect(new Set(outcomes).size).toBe(2);
});
