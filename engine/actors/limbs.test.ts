import { expect, test } from 'vitest';
import { poseMatrix, transformPoint } from '../math/matrix.ts';
import { createRandom } from '../math/random.ts';
import { add, cross, DOWN, distance, dot, normalize, subtract, UP, vec, ZERO } from '../math/vec.ts';
import { poseLimb } from './limbs.ts';

/** Where the joint and the tip are drawn, having checked that the bones meet. */
const reach = (root, target, bend, upperLength, lowerLength) => {
  const [upper, lower] = [{ position: root }, { position: ZERO }];
  const tip = poseLimb(upper, lower, target, bend, upperLength, lowerLength);
  expect(distance(transformPoint(poseMatrix(upper), vec(0, 0, -upperLength)), lower.position)).toBeLessThan(1e-9);
  expect(distance(transformPoint(poseMatrix(lower), vec(0, 0, -lowerLength)), tip)).toBeLessThan(1e-9);
  return { joint: lower.position, tip };
};

test('bones of 3 and 4 reach 5 with a right angle', () => {
  const { joint, tip } = reach(ZERO, vec(0, -5, 0), vec(0, 0, -1), 3, 4);
  expect(distance(joint, vec(0, -1.8, -2.4))).toBeLessThan(1e-9);
  expect(distance(tip, vec(0, -5, 0))).toBeLessThan(1e-9);
});

test('the tip comes as near as it can, and the joint points toward the bend', () => {
  const random = createRandom(2);
  const any = () => vec(random(-2, 2), random(-2, 2), random(-2, 2));
  const seen = new Set();
  for (let trial = 0; trial < 500; trial++) {
    const [root, target, bend, upper, lower] = [any(), any(), any(), random(0.2, 3), random(0.2, 3)];
    const { joint, tip } = reach(root, target, bend, upper, lower);
    const misses = [0, distance(root, target) - upper - lower, Math.abs(upper - lower) - distance(root, target)];
    seen.add(misses.indexOf(Math.max(...misses)));
    expect(distance(tip, target)).toBeCloseTo(Math.max(...misses), 6);
    const line = normalize(subtract(target, root));
    const side = normalize(cross(cross(line, bend), line));
    const offset = subtract(joint, root);
    expect(distance(joint, add(add(root, line, dot(offset, line)), side, Math.abs(dot(offset, side))))).toBeLessThan(
      1e-6,
    );
  }
  expect(seen.size).toBe(3);
});

test.each([
  ['a target at the root', ZERO, UP],
  ['a bend along the limb', DOWN, UP],
  ['no bend', DOWN, ZERO],
])('%s is still reached', (_, target, bend) => {
  expect(distance(reach(ZERO, target, bend, 1, 1).tip, target)).toBeLessThan(1e-9);
});

test('a bone of no length is refused', () => {
  expect(() => reach(ZERO, UP, UP, 1, 0)).toThrow('length above zero');
});
