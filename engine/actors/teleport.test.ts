import { expect, test } from 'vitest';
import { createWalker, distance, stepTeleport, stepWalker, type Teleport, vec, ZERO } from '../index.ts';
import { block, floor, incline, sheet, worldOf } from '../physics/scenes.fixture.ts';

/** Aims toward +X from a walker at `x`, and lets go. */
const jump = (world, pitch, x = -3, handX = x) => {
  const walker = createWalker(vec(x, 0, 0));
  const teleport: Teleport = { arc: [] };
  const pointer = { position: vec(handX, 1.2, 0), yaw: -Math.PI / 2, pitch };
  expect(stepTeleport(teleport, walker, world, pointer, true)).toBe(false);
  expect(walker.position).toEqual(vec(x, 0, 0));
  const aim = { ...teleport };
  const moved = stepTeleport(teleport, walker, world, pointer, false);
  expect(moved).toBe(!!aim.target);
  expect(walker.position).toEqual(aim.target ?? vec(x, 0, 0));
  expect(teleport).toEqual({ arc: [] });
  return { ...aim, walker };
};

test('the arc falls as a thrown thing does, and the walker stands where it lands', () => {
  const world = worldOf(floor());
  const { arc, target, walker } = jump(world, Math.PI / 4);
  expect(arc[0]).toEqual(vec(-3, 1.2, 0));
  // The range of 8 m, and about 1 m more on the way down from the hand's height.
  expect(target.x + 3).toBeGreaterThan(9);
  expect(target.x + 3).toBeLessThan(9.5);
  expect(distance(arc.at(-1), target)).toBeLessThan(0.6);
  stepWalker(walker, world, ZERO);
  expect(walker.grounded).toBe(true);
  expect(distance(walker.position, target)).toBeLessThan(0.001);
});

test('it lands on a ledge and on a gentle slope', () => {
  expect(jump(worldOf(floor(), block(0, 0, -5, 9, 2, 5)), 1).target.y).toBeCloseTo(2);
  expect(jump(worldOf(floor(), incline(30)), 0.5).target.y).toBeGreaterThan(0.5);
});

test.each([
  ['a wall', [floor(), sheet()], 0.3],
  ['a cliff', [floor(), incline(60)], 0.5],
  ['a ceiling', [floor(), block(-9, 2, -9, 9, 3, 9)], 1],
  ['the floor under a table', [floor(), block(-0.9, 1, -5, 9, 1.1, 5)], -0.2],
  ['nothing', [block(-4, -1, -1, -2, 0, 1)], 0.5],
])('%s is no target', (_, shapes, pitch) => {
  const { arc, target } = jump(worldOf(...shapes), pitch);
  expect(arc.length).toBeGreaterThan(2);
  expect(target).toBeUndefined();
});

test('a target beside a wall leaves room for the walker', () => {
  expect(jump(worldOf(floor(), sheet()), -1, -0.9).target.x).toBeCloseTo(-0.4);
});

test.each([true, false])('a lost hand cancels, and does not teleport once it is back (still held: %s)', isAiming => {
  const [world, walker, pointer] = [worldOf(floor()), createWalker(ZERO), { position: vec(0, 1.2, 0) }];
  const teleport: Teleport = { arc: [] };
  stepTeleport(teleport, walker, world, pointer, true);
  expect(teleport.target).toBeDefined();
  expect(stepTeleport(teleport, walker, world, undefined, isAiming)).toBe(false);
  expect(teleport).toEqual({ arc: [] });
  expect(stepTeleport(teleport, walker, world, pointer, false)).toBe(false);
  expect(walker.position).toEqual(ZERO);
});

test('a hand that is put through a wall cannot aim', () => {
  expect(jump(worldOf(floor(), sheet()), 0.5, -0.5, 0.2).target).toBeUndefined();
});
