import { expect, test } from 'vitest';
import {
  addBox,
  addCollider,
  bake,
  createDoor,
  cube,
  distance,
  length,
  moveCollider,
  rotateY,
  stepBody,
  stepDoor,
  TICK,
  times,
  vec,
} from '../index.ts';

const ballAt = (x, y, z, more) => ({ position: vec(x, y, z), velocity: vec(0, 0, 0), radius: 0.5, ...more });

/** Moves one box along `poseAt(seconds)`, leaving it alone when that gives nothing. Gives the hardest impact. */
const play = (size, poseAt, bodies, ticks, gravity = 0) => {
  const world = [];
  const box = addBox(world, { size, ...poseAt(0) });
  let hardest = 0;
  for (let tick = 1; tick <= ticks; tick++) {
    const pose = poseAt(tick * TICK);
    if (pose) moveCollider(box, pose);
    for (const body of bodies) {
      body.velocity.y -= gravity * TICK;
      hardest = Math.max(hardest, stepBody(body, world)?.speed ?? 0);
    }
  }
  return hardest;
};
const PADDLE = vec(0.2, 4, 4);
const FLOOR = vec(80, 1, 80);

test.each([
  // Paddle speed, ball speed, radius, bounce, and the ball's speed afterwards.
  [6, 0, 0.5, 1, 12],
  [6, 0, 0.5, 0.5, 9],
  [6, 0, 0.5, 0, 6],
  [6, -10, 0.1, 1, 22],
  [40, 0, 0.05, 1, 80],
  [-2, -10, 0.5, 1, 6],
])('a paddle at %d m/s meets balls at %d m/s, of radius %d and bounce %d', (speed, start, radius, bounce, end) => {
  const balls = times(5, at => ballAt(2 + at * 0.037, 0, 0, { radius, bounce, velocity: vec(start, 0, 0) }));
  const hardest = play(PADDLE, time => ({ position: vec(speed * time, 0, 0) }), balls, 40);
  expect(hardest).toBeCloseTo(speed - start, 3);
  for (const ball of balls) {
    expect(distance(ball.velocity, vec(end, 0, 0))).toBeLessThan(1e-3);
    expect(ball.position.x).toBeGreaterThan(speed * 40 * TICK);
  }
});

test('a position that is changed in place counts as a move', () => {
  const ball = ballAt(2, 0, 0, { bounce: 1 });
  const pose = { position: vec(0, 0, 0) };
  const slide = time => {
    pose.position.x = 6 * time;
    return pose;
  };
  play(PADDLE, slide, [ball], 40);
  expect(ball.velocity.x).toBeCloseTo(12, 3);
});

test('a turning bat hits harder further out, at any scale', () => {
  for (const scale of [1, 2]) {
    const balls = [2, 4].map(x => ballAt(x, 0, 0, { bounce: 1, radius: 0.2 }));
    const world = [];
    const bat = addCollider(world, bake(cube(10 / scale, 1, 0.1)));
    for (let tick = 0; tick < 20; tick++) {
      moveCollider(bat, { position: vec(0, 0, 0), yaw: 3 * tick * TICK - 0.5, scale });
      for (const ball of balls) stepBody(ball, world);
    }
    expect(Math.abs(length(balls[0].velocity) - 12)).toBeLessThan(0.3);
    expect(Math.abs(length(balls[1].velocity) - 24)).toBeLessThan(0.3);
  }
});

test('a sliding floor drags by friction alone, and lets go when it is left still', () => {
  const slide = time => (time <= 2 ? { position: vec(3 * time, -0.5, 0) } : undefined);
  const after = (ticks, friction) => {
    const ball = ballAt(0, 0.5, 0, { friction });
    play(FLOOR, slide, [ball], ticks, 10);
    return ball.velocity.x;
  };
  expect(after(100, 0)).toBeCloseTo(0, 6);
  expect(Math.abs(after(18, 0.5) - 0.5 * 10 * 0.3)).toBeLessThan(0.1);
  expect(after(100, 0.5)).toBeCloseTo(3, 6);
  expect(after(200, 0.5)).toBeCloseTo(0, 6);
});

test.each([4, -2])('a ball rides a lift at %d m/s without a gap', speed => {
  const ball = ballAt(0, 0.2, 0, { radius: 0.2, bounce: 0.3 });
  play(FLOOR, time => ({ position: vec(0, speed * time - 0.5, 0) }), [ball], 180, 10);
  expect(ball.position.y).toBeCloseTo(speed * 3 + 0.2, 3);
  expect(ball.velocity.y).toBeCloseTo(speed, 3);
});

test('a turntable carries a ball round, and throws off one with too little friction', () => {
  const balls = [1, 0.1].map(friction => ballAt(3, 0.5, 0, { friction, velocity: vec(0, 0, -3) }));
  play(FLOOR, time => ({ position: vec(0, -0.5, 0), yaw: time }), balls, 300, 10);
  expect(distance(balls[0].position, rotateY(vec(3, 0.5, 0), 5))).toBeLessThan(0.1);
  expect(length(balls[1].position)).toBeGreaterThan(6);
});

test('a collider that is put somewhere else launches nothing', () => {
  const ball = ballAt(5.4, 0, 0, { bounce: 1 });
  play(PADDLE, time => ({ position: vec(time > 0.1 ? 5 : 0, 0, 0) }), [ball], 20);
  expect(length(ball.velocity)).toBe(0);
  expect(ball.position.x).toBeCloseTo(5.6, 3);
});

test('a door carries a ball, and a move that is taken back does not', () => {
  const world = [];
  const door = createDoor(world, bake(cube(4, 1, 4)), { position: vec(0, -0.5, 0) }, { slide: vec(5, 0, 0) });
  const ball = ballAt(0, 0.5, 0, { friction: 2 });
  const run = move =>
    times(150, () => {
      move();
      ball.velocity.y -= 10 * TICK;
      stepBody(ball, world);
    });
  door.open = true;
  run(() => stepDoor(door, world));
  run(() => [5.1, 5].map(x => moveCollider(door.collider, { position: vec(x, -0.5, 0) })));
  expect(ball.position.x).toBeCloseTo(5, 1);
});
