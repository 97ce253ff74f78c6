import { expect, test } from 'vitest';
import { intoPose, poseMatrix, transformPoint } from './matrix.ts';
import { createRandom } from './random.ts';
import { lookAlong, mixRotation, rotate, rotationOf, turn } from './rotation.ts';
import { times } from './scalar.ts';
import { add, cross, DOWN, distance, dot, length, normalize, scale, UP, vec, ZERO } from './vec.ts';

const random = createRandom(1);
const anyVec = () => vec(random(-3, 3), random(-3, 3), random(-3, 3));
const anyAngles = () => ({ yaw: random(-7, 7), pitch: random(-7, 7), roll: random(-7, 7) });
const sizeOf = ({ x, y, z, w }) => Math.hypot(x, y, z, w);
const FORWARD = vec(0, 0, -1);
const apart = (a, b) => Math.max(...[UP, FORWARD].map(axis => distance(rotate(axis, a), rotate(axis, b))));

test('an orientation gives the matrix that its angles give, with any scales', () => {
  times(100, () => {
    const angles = anyAngles();
    const rest = { position: anyVec(), scale: random(0.1, 3) };
    const axisScale = vec(random(0.1, 3), random(0.1, 3), random(0.1, 3));
    const pose = { ...rest, yaw: 1, orientation: rotationOf(angles), axisScale };
    const point = anyVec();
    const stretched = vec(point.x * axisScale.x, point.y * axisScale.y, point.z * axisScale.z);
    const placed = transformPoint(poseMatrix(pose), point);
    expect(distance(placed, transformPoint(poseMatrix({ ...rest, ...angles }), stretched))).toBeLessThan(1e-12);
    expect(distance(intoPose(poseMatrix(pose), pose, placed), point)).toBeLessThan(1e-12);
  });
});

test("turn follows Rodrigues' formula, about the world's axis", () => {
  times(100, () => {
    const [start, axis, angle, point] = [rotationOf(anyAngles()), anyVec(), random(-9, 9), anyVec()];
    const [unit, before] = [normalize(axis), rotate(point, start)];
    const across = add(scale(before, Math.cos(angle)), cross(unit, before), Math.sin(angle));
    const expected = add(across, unit, dot(unit, before) * (1 - Math.cos(angle)));
    expect(distance(rotate(point, turn(start, axis, angle)), expected)).toBeLessThan(1e-12);
  });
});

test('an axis of zero turns nothing', () => {
  const start = rotationOf(anyAngles());
  expect(turn(start, ZERO, 2)).toEqual(start);
});

test('a million turns stay a rotation, and add up', () => {
  const axis = vec(1, 2, 3);
  let steady = rotationOf({});
  let wandering = steady;
  for (let step = 0; step < 1e6; step++) {
    steady = turn(steady, axis, 0.01);
    wandering = turn(wandering, rotate(axis, steady.w > 0 ? wandering : steady), steady.x);
  }
  expect(sizeOf(steady)).toBeCloseTo(1, 9);
  expect(sizeOf(wandering)).toBeCloseTo(1, 9);
  expect(apart(steady, turn(rotationOf({}), axis, 1e4))).toBeLessThan(1e-8);
});

test('lookAlong faces forward, with its top in the plane of up and on its side', () => {
  const special = [UP, DOWN, FORWARD, vec(0, 0, 1), vec(1, 0, 0)].map(forward => [forward, anyVec()]);
  for (const [forward, up] of [...special, ...times(100, () => [anyVec(), anyVec()]), [FORWARD, DOWN]]) {
    const look = lookAlong(forward, up);
    expect(distance(rotate(FORWARD, look), normalize(forward))).toBeLessThan(1e-9);
    expect(distance(rotate(UP, look), normalize(cross(cross(forward, up), forward)))).toBeLessThan(1e-9);
  }
});

test('with no up to go by, lookAlong does not roll, and with no forward it still gives a rotation', () => {
  expect(apart(lookAlong(UP), rotationOf({ pitch: Math.PI / 2 }))).toBeLessThan(1e-3);
  expect(apart(lookAlong(DOWN), rotationOf({ pitch: -Math.PI / 2 }))).toBeLessThan(1e-3);
  times(100, () => {
    const forward = anyVec();
    for (const up of [forward, scale(forward, -1), ZERO])
      expect(apart(lookAlong(forward, up), lookAlong(forward))).toBeLessThan(0.01);
    expect(apart(lookAlong(ZERO, forward), rotationOf({}))).toBe(0);
  });
});

test('mixRotation goes the short way at an even rate', () => {
  times(200, trial => {
    const [from, axis, amount] = [rotationOf(anyAngles()), anyVec(), random(0, 1)];
    const angle = [random(-3.14, 3.14), 0, 1e-9][trial % 3];
    const to = turn(from, axis, angle + (trial % 2) * 2 * Math.PI);
    expect(apart(mixRotation(from, to, amount), turn(from, axis, angle * amount))).toBeLessThan(1e-12);
  });
});

test('half way through an exact half turn is a quarter turn', () => {
  const half = mixRotation(rotationOf({}), { x: 0, y: 1, z: 0, w: 0 }, 0.5);
  expect(length(cross(rotate(FORWARD, half), vec(1, 0, 0)))).toBeCloseTo(0);
  expect(sizeOf(half)).toBeCloseTo(1);
});
