import { expect, test } from 'vitest';
import * as engine from './index.ts';

const { add, createSubmarine, scale, TICK, UP, vec, ZERO } = engine;
const constants = Object.entries(engine).filter(([, value]) => typeof value === 'object');

test('no exported object can be changed, and the error names it', () => {
  expect(constants.map(([name]) => name)).toEqual(expect.arrayContaining(['ZERO', 'UP', 'DOWN']));
  for (const [name, constant] of constants)
    for (const key in constant) expect(() => (constant[key] += 5)).toThrow(`would change ${name}, which is shared`);
});

test('a constant is guarded wherever it ends up, and stays as it was', () => {
  const sub = createSubmarine(ZERO);
  sub.velocity.y -= 10 * TICK;
  expect(() => (sub.position.y -= 1)).toThrow('Use vec(0, 0, 0) for a vector that will change');
  expect(scale(UP, 2)).toEqual(vec(0, 2, 0));
});

test('constants still read, copy and save as plain vectors, and a write that changes nothing is allowed', () => {
  ZERO.y *= -1;
  for (const copy of [{ ...UP }, structuredClone(UP), JSON.parse(JSON.stringify(UP)), add(UP, ZERO)]) {
    copy.x = 3;
    expect(copy).toEqual(vec(3, 1, 0));
  }
});
