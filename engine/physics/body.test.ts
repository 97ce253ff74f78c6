import { expect, test } from 'vitest';
import {
  add,
  capsuleContacts,
  createRandom,
  cube,
  distance,
  length,
  normalize,
  respond,
  scale,
  stepBody,
  subtract,
  TICK,
  times,
  UP,
  vec,
  ZERO,
} from '../index.ts';
import { floor, incline, randomVec, sheet, worldOf } from './scenes.fixture.ts';

const fall = (body, world, ticks) =>
  times(ticks, () => {
    body.velocity = add(body.velocity, UP, -10 * TICK);
    stepBody(body, world);
    return body.position;
  });

test.each([
  [{}, vec(3, 0, 0)],
  [{ bounce: 0.5 }, vec(3, 2, 0)],
  [{ friction: 0.5 }, vec(1, 0, 0)],
  [{ friction: 5 }, vec(0, 0, 0)],
])('respond with %o', (material, velocity) => {
  const body = { position: ZERO, velocity: vec(3, -4, 0), ...material };
  expect(respond(body, { normal: UP, depth: 0.1 })).toBe(4);
  expect(body.position.y).toBe(0.1);
  expect(distance(body.velocity, velocity)).toBeLessThan(1e-9);
});

test('a body that is already leaving keeps its velocity', () => {
  const body = { position: ZERO, velocity: vec(3, 4, 0), bounce: 1, friction: 1 };
  respond(body, { normal: UP, depth: 0.1 });
  expect(body.velocity).toEqual(vec(3, 4, 0));
});

test('a ball rebounds to the square of its bounce, and comes to rest', () => {
  const ball = { position: vec(1, 5.5, 2), velocity: ZERO, radius: 0.5, bounce: 0.6 };
  const heights = fall(ball, worldOf(floor()), 600).map(({ y }) => y - 0.5);
  expect(Math.max(...heights.slice(62)) / 5).toBeCloseTo(0.36, 1);
  expect(Math.max(...heights.slice(500).map(Math.abs))).toBeLessThan(1e-3);
});

test('friction stops a slide where it should, and seams do not', () => {
  const slide = friction =>
    fall({ position: vec(0, 0.5, 0), velocity: vec(5, 0, 0), radius: 0.5, friction }, worldOf(floor(40)), 180).at(-1).x;
  expect(slide(0)).toBeCloseTo(15, 3);
  expect(Math.abs(slide(0.5) - 2.5)).toBeLessThan(0.1);
});

test('friction holds a body on a gentle slope, and not on a steep one', () => {
  const slip = degrees => {
    const path = fall(
      { position: vec(0, 0.7, 0), velocity: ZERO, radius: 0.5, friction: 0.6 },
      worldOf(incline(degrees)),
      200,
    );
    return distance(path[60], path.at(-1));
  };
  expect(slip(20)).toBeLessThan(1e-3);
  expect(slip(40)).toBeGreaterThan(3);
});

test('a fast ball reports the wall of no thickness that stopped it', () => {
  const ball = { position: vec(-1, 1, 2), velocity: vec(300, 0, 0), radius: 0.1 };
  const world = worldOf(sheet());
  expect(stepBody(ball, world)).toMatchObject({ speed: 300, collider: world[0] });
  expect(ball.position.x).toBeCloseTo(-0.1, 6);
  expect(stepBody(ball, world)).toBeUndefined();
});

test('a turning capsule thrown about a narrowing room stays in it, sides and ends', () => {
  const random = createRandom(4);
  const world = worldOf(cube(-12, -12, -12, 3, 3, 3).each(vertex => (vertex.y *= (vertex.x + 6) / 12)));
  const body = { position: vec(3, 0, 0), velocity: ZERO, radius: 0.5, axis: vec(1, 0, 0), bounce: 0.5 };
  let impacts = 0;
  for (let tick = 0; tick < 4000; tick++) {
    if (tick % 20 === 0) body.velocity = scale(randomVec(random, 1), random(0, 80));
    body.axis = normalize(add(body.axis, randomVec(random, 0.03)));
    if (stepBody(body, world)) impacts++;
    const { position, axis } = body;
    const depths = capsuleContacts(world, subtract(position, axis), add(position, axis), 0.5).map(({ depth }) => depth);
    expect(Math.max(0, ...depths)).toBeLessThan(0.05);
    expect(Math.abs(position.y)).toBeLessThan((position.x + 6) / 2);
    expect(Math.max(position.x, Math.abs(position.z))).toBeLessThan(6);
    expect(length(body.velocity)).toBeLessThan(140);
  }
  expect(impacts).toBeGreaterThan(300);
});

test('a bad number is named', () => {
  expect(() => stepBody({ position: ZERO, velocity: vec(NaN, 0, 0), radius: 1 }, [])).toThrow(/stepBody: velocity/);
  expect(() => stepBody({ position: ZERO, velocity: UP, radius: 0 }, [])).toThrow(/radius above zero/);
});
