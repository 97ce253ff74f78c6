import { describe, expect, it } from 'vitest';
import {
  add,
  type Body,
  createRandom,
  createWalker,
  distance,
  dot,
  keepApart,
  length,
  normalize,
  scale,
  stepBody,
  stepWalker,
  subtract,
  TICK,
  times,
  UP,
  type Vec,
  vec,
  type Walker,
  type World,
  ZERO,
} from '../index.ts';
import { block, ground, worldOf } from './chase.fixture.ts';

const closest = (things: { position: Vec }[]): number =>
  Math.min(...things.flatMap((a, at) => things.slice(0, at).map(b => distance(a.position, b.position))));

/** Gives the longest move of the last half second that the next tick took back. */
const press = (walkers: Walker[], world: World, ticks: number, target?: Vec): number => {
  const trails = walkers.map((): Vec[] => []);
  for (let tick = 0; tick < ticks; tick++)
    walkers.forEach((walker, at) => {
      const { position } = walker;
      // The one who gets there slows down, or it would overshoot even if it were alone.
      const wish = target
        ? scale(normalize(subtract(target, position)), Math.min(distance(target, position) * 10, 4))
        : ZERO;
      stepWalker(walker, world, keepApart(walker, walkers, wish));
      if (tick >= ticks - 30) trails[at].push(walker.position);
    });
  const turnsBack = (trail: Vec[]): number[] =>
    trail.slice(2).map((point, at) => {
      const [before, after] = [subtract(trail[at + 1], trail[at]), subtract(point, trail[at + 1])];
      return dot(before, after) < 0 ? Math.min(length(before), length(after)) : 0;
    });
  return Math.max(...trails.flatMap(turnsBack));
};
const scattered = (count: number): Walker[] => {
  const random = createRandom(3);
  return times(count, () => createWalker(vec(random(1, 9), 0, random(1, 9))));
};

describe('keepApart', () => {
  it('keeps a crowd apart and calm on one point', () => {
    const walkers = scattered(30);
    const jitter = press(walkers, worldOf([ground(40)]), 300, vec(5, 0, 5));
    expect(jitter).toBeLessThan(0.001);
    expect(closest(walkers)).toBeGreaterThan(0.74);
  });

  it('keeps a crowd apart and calm in a corner of thin walls', () => {
    const walkers = scattered(30);
    const jitter = press(
      walkers,
      worldOf([ground(40), block(0, 0, 40, 0.01), block(0, 0, 0.01, 40)]),
      300,
      vec(-1, 0, -1),
    );
    expect(jitter).toBeLessThan(0.001);
    expect(closest(walkers)).toBeGreaterThan(0.74);
    for (const { position } of walkers) expect(Math.min(position.x, position.z)).toBeGreaterThan(0.4);
  });

  it('parts walkers at one spot, the same way each time', () => {
    const [first, second] = times(2, () => {
      const walkers = times(20, () => createWalker(ZERO));
      press(walkers, worldOf([ground(40)]), 60);
      return walkers.map(({ position }) => ({ position }));
    });
    expect(Math.max(...first.map(({ position }) => distance(position, ZERO)))).toBeLessThan(4);
    expect(closest(first)).toBeGreaterThan(0.74);
    expect(first).toEqual(second);
  });

  it('ignores those on another floor', () => {
    const [below, above] = [createWalker(ZERO), createWalker(vec(0.2, 1.9, 0))];
    expect(keepApart(below, [below, above], vec(5, 0, 0))).toEqual(vec(5, 0, 0));
    expect(keepApart(above, [below, above], ZERO)).toEqual(ZERO);
  });

  it('lets balls heap up in a bin, and come to rest', () => {
    const world = worldOf([
      ground(9),
      ...[-1, 1].flatMap(side => [block(side, 0, 0.01, 2, 20), block(0, side, 2, 0.01, 20)]),
    ]);
    const random = createRandom(1);
    const balls: Body[] = times(16, at => ({
      position: vec(random(-0.6, 0.6), 1 + at * 0.3, random(-0.6, 0.6)),
      velocity: ZERO,
      radius: 0.3,
    }));
    let before: Vec[] = [];
    for (let tick = 0; tick < 300; tick++) {
      before = balls.map(({ position }) => position);
      for (const ball of balls) {
        ball.velocity = keepApart(ball, balls, add(ball.velocity, UP, -10 * TICK));
        stepBody(ball, world);
      }
    }
    expect(closest(balls)).toBeGreaterThan(0.55);
    expect(Math.max(...balls.map((ball, at) => distance(ball.position, before[at])))).toBeLessThan(0.002);
    for (const { position } of balls) expect(Math.max(Math.abs(position.x), Math.abs(position.z))).toBeLessThan(0.7);
  });

  it('stops a fast ball at the end of a capsule', () => {
    const log = { position: vec(3, 0, 0), radius: 0.2, axis: vec(1, 0, 0) };
    expect(keepApart({ position: ZERO, radius: 0.3 }, [log], vec(300, 0, 0)).x * TICK).toBeCloseTo(1.5, 2);
    expect(() => keepApart(log, [{ position: ZERO, radius: 0 }], ZERO)).toThrow(/withBodies/);
  });
});
