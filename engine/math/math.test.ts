import fc from 'fast-check';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { multiply, poseMatrix, transformPoint, untransformPoint } from './matrix.ts';
import { noise2, noise3 } from './noise.ts';
import { createRandom } from './random.ts';
import { clamp, mixAngle, TAU, times } from './scalar.ts';
import { ahead, cross, distance, length, normalize, rotateY, triangleNormal, vec, ZERO } from './vec.ts';

const seeded = { seed: 13, numRuns: 200 };
const number = fc.integer({ min: -7000, max: 7000 }).map(value => value / 1000);
const vector = fc.record({ x: number, y: number, z: number });
const pose = fc.record({ position: vector, yaw: number, pitch: number, roll: number, scale: number });

const threeMatrix = ({ position, yaw, pitch, roll, scale }) =>
  new Matrix4().compose(
    new Vector3().copy(position),
    new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ')),
    new Vector3(scale, scale, scale),
  );

const expectClose = (actual, expected) => actual.forEach((value, at) => expect(value).toBeCloseTo(expected[at], 8));

describe('vectors', () => {
  test('are right-handed, and counter-clockwise is the front', () => {
    expect(cross(vec(1, 0, 0), vec(0, 1, 0))).toEqual(vec(0, 0, 1));
    expect(triangleNormal(ZERO, vec(2, 0, 0), vec(0, 3, 0))).toEqual(vec(0, 0, 6));
  });

  test('normalize gives length 1, and leaves zero alone', () => {
    expect(length(normalize(vec(3, -4, 12)))).toBeCloseTo(1, 12);
    expect(normalize(ZERO)).toEqual(ZERO);
  });

  test('rotateY agrees with a pose of that yaw', () =>
    fc.assert(
      fc.property(vector, number, (point, yaw) => {
        expect(distance(rotateY(point, yaw), transformPoint(poseMatrix({ position: ZERO, yaw }), point))).toBeLessThan(
          1e-9,
        );
      }),
      seeded,
    ));
});

describe('matrices', () => {
  test('poses and their products agree with three.js', () =>
    fc.assert(
      fc.property(pose, pose, (outer, inner) => {
        expectClose(poseMatrix(outer), threeMatrix(outer).elements);
        expectClose(
          multiply(poseMatrix(outer), poseMatrix(inner)),
          threeMatrix(outer).multiply(threeMatrix(inner)).elements,
        );
      }),
      seeded,
    ));

  test('untransformPoint undoes transformPoint', () =>
    fc.assert(
      fc.property(pose, vector, (anyPose, point) => {
        const matrix = poseMatrix({ ...anyPose, scale: 1 });
        expect(distance(untransformPoint(matrix, transformPoint(matrix, point)), point)).toBeLessThan(1e-9);
      }),
      seeded,
    ));
});

test('clamp holds a range, and mixAngle goes the short way', () => {
  expect([-5, 0.5, 5].map(value => clamp(value, 0, 1))).toEqual([0, 0.5, 1]);
  expect(mixAngle(0.1, TAU - 0.1, 0.5)).toBeCloseTo(0);
});

describe('random', () => {
  const draw = (seed, count) => {
    const random = createRandom(seed);
    return times(count, () => random());
  };

  test('a seed always gives the same numbers, and neighbouring seeds share none', () => {
    expect(draw(7, 50)).toEqual(draw(7, 50));
    expect(new Set([...draw(0, 500), ...draw(1, 500), ...draw(2, 500)]).size).toBe(1500);
  });

  test('pairs fill a grid evenly', () => {
    const random = createRandom(0);
    const counts = Array(100).fill(0);
    for (let pair = 0; pair < 100_000; pair++) counts[Math.floor(random(0, 10)) * 10 + Math.floor(random(0, 10))]++;
    expect(counts).toHaveLength(100);
    // Chi-squared with 99 degrees of freedom passes 149 one time in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(149);
  });
});

describe('noise', () => {
  test('tiles with its period, in every octave and on both sides of zero', () =>
    fc.assert(
      fc.property(vector, fc.integer({ min: 1, max: 9 }), ({ x, y, z }, period) => {
        expect(noise2(x + period, y - period, 4, 3, period)).toBeCloseTo(noise2(x, y, 4, 3, period), 9);
        expect(noise3(x - period, y + period, z + period, 4, 3, period)).toBeCloseTo(noise3(x, y, z, 4, 3, period), 9);
      }),
      seeded,
    ));

  test('in two dimensions is exactly the slice of three at z = 0', () => {
    const random = createRandom(1);
    for (let sample = 0; sample < 500; sample++) {
      const [x, y] = [random(-99, 99), random(-99, 99)];
      expect(noise2(x, y, 3, sample, 16)).toBe(noise3(x, y, 0, 3, sample, 16));
    }
  });

  test('is 0 at whole coordinates, and refuses a place that is not finite', () => {
    expect(noise3(3, -2, 7, 4)).toBe(0);
    expect(() => noise2(NaN, 0)).toThrow('at NaN, 0, 0');
    expect(() => noise3(0, 0, Infinity)).toThrow('finite');
  });

  test('has no jumps at the borders of cells', () =>
    fc.assert(
      fc.property(vector, ({ x, y, z }) => {
        const border = Math.round(x);
        expect(noise3(border - 1e-7, y, z, 3)).toBeCloseTo(noise3(border + 1e-7, y, z, 3), 5);
        expect(noise2(y, border - 1e-7, 3)).toBeCloseTo(noise2(y, border + 1e-7, 3), 5);
      }),
      seeded,
    ));

  test('stays within -1 and 1, centres on 0, and changes with the seed', () => {
    const random = createRandom(1);
    const samples = times(20_000, () => noise3(random(-50, 50), random(-50, 50), random(-50, 50), 5));
    expect(Math.max(...samples.map(Math.abs))).toBeLessThan(1);
    expect(Math.max(...samples)).toBeGreaterThan(0.4);
    expect(Math.abs(samples.reduce((sum, value) => sum + value) / samples.length)).toBeLessThan(0.01);
    expect(noise2(0.3, 0.6, 1, 1)).not.toBe(noise2(0.3, 0.6, 1, 2));
  });
});

test('ahead is along -Z at no yaw, and to the left after a quarter turn', () => {
  expect(distance(ahead(vec(1, 2, 3), 0, 5), vec(1, 2, -2))).toBeCloseTo(0, 9);
  expect(distance(ahead(vec(1, 2, 3), TAU / 4, 5, 1), vec(-4, 3, 3))).toBeCloseTo(0, 9);
});

test('times rounds its count down, and refuses one that would never end', () => {
  expect([2.9, 0.5, -1].map(count => times(count, index => index))).toEqual([[0, 1], [], []]);
  expect(() => times(Infinity, () => 0)).toThrow('The most is 100,000,000');
});
