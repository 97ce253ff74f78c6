import { describe, expect, test } from 'vitest';
import {
  accelerate,
  add,
  addBox,
  distance,
  jumpWalker,
  masked,
  movePlatform,
  removeCollider,
  rotateY,
  stepWalker,
  TAU,
  TICK,
  times,
  vec,
  ZERO,
} from '../index.ts';
import { block, floor, sheet, worldOf } from '../physics/scenes.fixture.ts';
import { allGrounded, EAST, landed, top, walk } from './walks.fixture.ts';

describe('platforms', () => {
  const ride = (poseAt, ticks) => {
    const world = worldOf();
    const platform = addBox(world, { ...poseAt(0), size: vec(8, 0.2, 8) });
    const walker = landed(world, add(poseAt(0).position, vec(3, 0.2, 0)));
    const path = walk(walker, world, ZERO, ticks, tick => movePlatform(platform, poseAt(tick + 1), walker));
    allGrounded(path);
    const placeAt = ({ position, yaw = 0 }) => add(position, rotateY(vec(3, 0.1, 0), yaw));
    expect(Math.max(...path.map((point, tick) => distance(point, placeAt(poseAt(tick + 1)))))).toBeLessThan(0.01);
    return walker;
  };

  test('100 cycles on a lift', () =>
    void ride(tick => ({ position: vec(0, Math.sin((tick * TAU) / 120) * 5, 0) }), 12_000));
  test('100 cycles on a lift that turns back at once', () =>
    void ride(tick => ({ position: vec(tick / 50, Math.abs((tick % 60) - 30) / 2, 0) }), 6000));
  test('100 turns on a turntable, which turns the rider too', () =>
    expect(ride(tick => ({ position: vec(70, 3, 9), yaw: (tick * TAU) / 120 }), 12_000).yaw).toBeCloseTo(100 * TAU));

  test('a wall scrapes a rider off, and a moving wall pushes a bystander', () => {
    const world = worldOf(block(-99, -9, -9, 99, -3, 9), sheet());
    const platform = addBox(world, { position: vec(-3, -0.1, 0), size: vec(2, 0.2, 2) });
    const rider = landed(world, vec(-3, 0, 0));
    walk(rider, world, ZERO, 120, tick => movePlatform(platform, { position: vec(tick / 10 - 3, -0.1, 0) }, rider));
    expect(rider.position.x).toBeLessThan(-0.399);
    expect(rider.position.y).toBeCloseTo(-3, 3);

    const wall = addBox(world, { position: vec(-0.1, 0, 0), size: vec(0, 9, 9) });
    walk(rider, world, ZERO, 100, tick => movePlatform(wall, { position: vec(-tick / 10, 0, 0) }, rider));
    expect(rider.position.x).toBeCloseTo(-10.3, 2);
  });

  test.each([0.2, 1, 3])('a press %f m thick never drives it through the floor', thickness => {
    const world = worldOf(block(-9, 0, -9, 9, 0, 9));
    const poseAt = tick => ({ position: vec(0, thickness / 2 + Math.abs(100 - tick) / 50, 0) });
    const press = addBox(world, { ...poseAt(0), size: vec(3, thickness, 3) });
    const walker = landed(world, ZERO);
    const path = walk(walker, world, ZERO, 200, tick => movePlatform(press, poseAt(tick), walker));
    expect(Math.min(...path.map(({ y }) => y))).toBeGreaterThan(-1e-3);
  });

  test('falls when its ground is removed or masked out', () => {
    const world = worldOf(floor());
    const bridge = addBox(world, { position: vec(0, 3, 0), size: vec(2, 0, 2) }, { category: 2, surface: 'wood' });
    const walker = landed(world, vec(0, 4, 0));
    expect(walker.ground.surface).toBe('wood');
    expect(landed(masked(world, 1), vec(0, 4, 0)).position.y).toBeCloseTo(0, 3);
    removeCollider(world, bridge);
    expect(walk(walker, world, ZERO, 60).at(-1).y).toBeCloseTo(0, 3);
  });
});

describe('jumping', () => {
  const world = worldOf(floor(), block(-9, 0, 5, 1, 9, 15));
  const hop = (walker, wish, ticks, held) => {
    const takeOffs = [];
    const path = walk(walker, world, wish, ticks, tick => jumpWalker(walker, held(tick)) && takeOffs.push(tick));
    return { takeOffs, height: top(path), path };
  };

  test('is higher the longer it is held, and one press is one jump', () => {
    const hops = [1, 6, 12, 200].map(ticks => hop(landed(world, ZERO), ZERO, 200, tick => tick < ticks));
    expect(hops.map(({ takeOffs }) => takeOffs)).toEqual([[0], [0], [0], [0]]);
    expect(hops.map(({ height }) => height.toFixed(1))).toEqual(['0.4', '0.8', '1.2', '1.3']);
  });

  test('counts for 0.1 s after a ledge and before a landing, and never twice in the air', () => {
    const offLedge = held => hop(landed(world, vec(0, 9, 9)), EAST, 90, held);
    const { path } = offLedge(() => false);
    const left = path.findIndex(({ grounded }) => !grounded);
    const lands = path.findLastIndex(({ grounded }) => !grounded) + 2;
    expect(offLedge(tick => tick >= left + 6).takeOffs).toEqual([left + 6]);
    expect(offLedge(tick => tick >= left + 7).takeOffs).toEqual([]);
    expect(offLedge(tick => tick === lands - 6).takeOffs).toEqual([lands]);
    expect(offLedge(tick => tick === lands - 7).takeOffs).toEqual([]);
    expect(hop(landed(world, ZERO), ZERO, 12, tick => tick % 2 === 0).takeOffs).toEqual([0]);
  });

  test('does not cut a launch short', () => {
    const walker = landed(world, ZERO);
    walker.velocity = vec(0, 20, 0);
    expect(hop(walker, ZERO, 60, tick => tick === 2).height).toBeGreaterThan(7.8);
  });
});

test('accelerate builds speed, and a knock-back wears off', () => {
  const world = worldOf(floor());
  const walker = landed(world, ZERO);
  const speeds = wish =>
    times(30, () => {
      stepWalker(walker, world, accelerate(walker, wish, 30));
      return walker.velocity.x;
    });
  expect(speeds(EAST).map(speed => +speed.toFixed(6))).toEqual(times(30, tick => Math.min((tick + 1) * 30 * TICK, 5)));
  walker.velocity = vec(-10, 0, 0);
  const knocked = speeds(ZERO);
  expect(knocked[0]).toBeCloseTo(-9.5);
  expect(knocked.at(-1)).toBe(0);
});
