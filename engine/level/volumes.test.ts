import { describe, expect, test } from 'vitest';
import {
  add,
  createChunks,
  createRandom,
  densityCast,
  densityProbe,
  distance,
  distanceField,
  dot,
  length,
  marchingCubes,
  noise3,
  normalize,
  probeDensity,
  streamChunks,
  times,
  touchChunks,
  UP,
  vec,
  ZERO,
} from '../index.ts';

/** A ball of radius 5 whose density is not in metres. */
const ball = (x, y, z) => (25 - x * x - y * y - z * z) * 40;

describe('density probes', () => {
  test('depth is in metres, whatever the scale of the density', () => {
    for (const steepness of [0.001, 1, 1000]) {
      const { normal, depth } = probeDensity((x, y) => -(3 * x + 4 * y) * steepness, vec(3, 4, 9));
      expect(depth).toBeCloseTo(-5);
      expect(distance(normal, vec(0.6, 0.8, 0))).toBeLessThan(1e-6);
    }
    expect(probeDensity(ball, vec(0, 4.8, 0)).depth).toBeCloseTo(0.2, 1);
  });

  test("a capsule's middle collides, and a level density gives finite answers", () => {
    const probe = densityProbe(ball);
    const overlap = probe(vec(-9, 5.5, 0), vec(9, 5.5, 0), 1);
    expect(overlap.depth).toBeCloseTo(0.5, 1);
    expect(overlap.normal.y).toBeGreaterThan(0.99);
    expect(probe(vec(-9, 6.3, 0), vec(9, 6.3, 0), 1)).toBeUndefined();
    expect(densityProbe(() => -1)(ZERO, ZERO, 1)).toBeUndefined();
    expect(densityProbe(() => 1)(ZERO, ZERO, 1)).toEqual({ normal: ZERO, depth: 1 });
    expect(() => probeDensity(() => Number.NaN, ZERO)).toThrow(/is NaN/);
  });

  test('a cast stops just short of the surface', () => {
    const cast = densityCast((_x, y) => y - 10);
    expect(cast(ZERO, UP, 20, 0.4).distance).toBeCloseTo(9.5, 0.6);
    expect(cast(ZERO, UP, 9, 0.4)).toBeUndefined();
    expect(() => cast(ZERO, UP, Infinity, 1)).toThrow(/100,000 radii/);
  });
});

describe('distance fields', () => {
  const random = createRandom(1);
  const within = reach => vec(random(-reach, reach), random(-reach, reach), random(-reach, reach));

  test('a ball is measured to a fifth of a cell, inside and out', () => {
    const field = distanceField(ball, vec(-8, -8, -8), vec(32, 32, 32), 0.5);
    for (const point of times(2000, () => within(8)).filter(point => length(point) > 2))
      expect(Math.abs(field(point.x, point.y, point.z) - (5 - length(point)))).toBeLessThan(0.1);
  });

  test('caves agree with the nearest vertex of a fine mesh', () => {
    const caves = (x, y, z) => noise3(x / 9 + 0.3, y / 9 + 0.3, z / 9 + 0.3);
    const field = distanceField(caves, vec(-8, -8, -8), vec(16, 16, 16), 1, 4);
    const { positions } = marchingCubes(caves, vec(-12, -12, -12), vec(60, 60, 60), 0.4);
    const surface = times(positions.length / 3, at => vec(...positions.slice(at * 3, at * 3 + 3)));
    const errors = times(150, () => {
      const { x, y, z } = within(8);
      const nearest = surface.reduce((least, vertex) => Math.min(least, distance(vertex, { x, y, z })), Infinity);
      return Math.abs(field(x, y, z) - nearest * Math.sign(caves(x, y, z)));
    });
    expect(Math.max(...errors)).toBeLessThan(0.7);
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.12);
  });

  test('a wall just past the border is felt, and an empty box is far from everything', () => {
    const slope = normalize(vec(5, 1, 2));
    const wall = (x, y, z) => (dot(vec(x, y - 4, z - 4), slope) - 8.3) * 7;
    expect(distanceField(wall, ZERO, vec(8, 8, 8), 1)(7.9, 4, 4)).toBeCloseTo(wall(7.9, 4, 4) / 7, 0.8);
    const empty = distanceField(() => -1, ZERO, vec(4, 4, 4), 1);
    expect(densityProbe(empty)(UP, vec(99, 1, 1), 1)).toBeUndefined();
    expect(empty(1, 1, 1)).toBeLessThan(-1e8);
  });
});

describe('chunks', () => {
  const watch = () => {
    const [made, alive] = [[], new Set()];
    const make = origin => {
      made.push(origin);
      alive.add(origin);
      return origin;
    };
    const chunks = createChunks(vec(10, 10, 10), 25, make, origin => expect(alive.delete(origin)).toBe(true));
    const settle = position => {
      while (streamChunks(chunks, position));
      return made.splice(0);
    };
    return { chunks, made, alive, settle };
  };

  test('one is made in each call, nearest first, until all in reach exist', () => {
    const { chunks, made, settle } = watch();
    streamChunks(chunks, vec(-1, 5, 5));
    expect(made).toEqual([vec(-10, 0, 0)]);
    const gaps = settle(vec(-1, 5, 5)).map(origin => distance(origin, vec(-10, 0, 0)));
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
    // The whole-number points within 2.5 of the origin.
    expect(gaps.length).toBe(81);
  });

  test('a long journey drops all that it leaves, and a border causes no churn', () => {
    const { chunks, alive, settle } = watch();
    for (let tick = 0; tick < 5000; tick++) {
      streamChunks(chunks, add(ZERO, vec(0.2, -0.03, 0.1), tick));
      expect(alive.size).toBeLessThan(180);
    }
    expect(alive.size).toBe(chunks.loaded.size);
    settle(vec(-0.1, 5, 5));
    settle(vec(0.1, 5, 5));
    expect([...settle(vec(-0.1, 5, 5)), ...settle(vec(0.1, 5, 5))]).toEqual([]);
  });

  test('an edit makes again only the chunks that it touches', () => {
    const { chunks, alive, settle } = watch();
    settle(ZERO);
    touchChunks(chunks, vec(5, 5, 5), 4);
    expect(settle(ZERO)).toEqual([ZERO]);
    touchChunks(chunks, vec(8, 8, 5), 2.5);
    expect(new Set(settle(ZERO))).toEqual(new Set([ZERO, vec(10, 0, 0), vec(0, 10, 0)]));
    expect(alive.size).toBe(81);
  });

  test('bad input names its cause', () => {
    expect(() => createChunks(16, 50, () => 0)).toThrow(/size in metres on each axis/);
    expect(() => createChunks(vec(1, 1, 1), 500, () => 0)).toThrow(/0 to 20 chunks/);
    expect(() => streamChunks(watch().chunks, vec(Number.NaN, 0, 0))).toThrow(/not finite/);
  });
});
