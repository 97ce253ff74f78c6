import { describe, expect, test } from 'vitest';
import {
  accelerate,
  createWalker,
  cube,
  distance,
  jumpWalker,
  rotateY,
  stepWalker,
  times,
  UP,
  vec,
  ZERO,
} from '../index.ts';
import { block, floor, incline, sheet, worldOf } from '../physics/scenes.fixture.ts';
import { allGrounded, EAST, landed, top, WEST, walk, wander } from './walks.fixture.ts';

describe('paper wall', () => {
  test.each([1, -1])('100 m/s never crosses a wall of no thickness, from side %i', side => {
    const world = worldOf(floor(), sheet());
    for (let trial = 0; trial < 40; trial++) {
      const walker = createWalker(vec(side * (0.5 + trial / 7), trial % 3, 0));
      const path = walk(walker, world, rotateY(vec(-side * 100, 0, 0), (trial % 8) / 6), 12);
      expect(Math.min(...path.map(({ x }) => x * side))).toBeCloseTo(0.4, 3);
    }
  });

  test('nor does a long fall or a launch cross a floor of no thickness', () => {
    const world = worldOf(sheet().rotate(0, 0, Math.PI / 2));
    expect(walk(createWalker(vec(1, 300, 2)), world, ZERO, 500).at(-1).y).toBeCloseTo(0, 3);
    const rocket = createWalker(vec(1, -9, 2));
    rocket.velocity.y = 100;
    expect(top(walk(rocket, world, ZERO, 20))).toBeCloseTo(-1.8, 3);
  });
});

describe.each([0, 0.3, 2])('seams and corners, turned by %f', turn => {
  const turned = (...shapes) => worldOf(...shapes.map(shape => shape.rotate(0, turn, 0)));
  const at = (x, y, z) => rotateY(vec(x, y, z), turn);
  const tiled = turned(block(-20, -1, -20, 20, 0, 20, 40), ...times(20, z => block(1, 0, z - 10, 2, 3, z - 9, 3)));

  test.each([0.1, 3, 20])('keeps its speed along a wall of many parts, pushing in at %f m/s', push => {
    const walker = landed(tiled, at(0.6, 0, -8));
    for (let tick = 0; tick < 180; tick++) {
      stepWalker(walker, tiled, at(push, 0, 5));
      expect(rotateY(walker.velocity, -turn).z).toBeGreaterThan(5 * 0.99);
      expect(walker.grounded).toBe(true);
    }
  });

  test.each([0, 0.01, 1 / 3, 0.5])('does not drift when pushing straight at a seam, %f m from a joint', z => {
    expect(wander(walk(landed(tiled, at(0.6, 0, z)), tiled, at(5, 0, 0), 600))).toBeLessThan(1e-3);
  });

  test.each([20, 45, 90, 135, 170])('rests still in a corner of %i degrees', degrees => {
    const half = (degrees * Math.PI) / 360;
    const world = turned(floor(), ...[half, -half].map(angle => sheet().rotate(0, angle, 0)));
    const walker = landed(world, at(0.1, 0, 6));
    walk(walker, world, at(0, 0, -5), 200);
    const path = walk(walker, world, at(0, 0, -5), 200);
    expect(wander(path)).toBeLessThan(1e-3);
    allGrounded(path);
    expect(distance(walker.position, at(0, 0, 0.4 / Math.sin(half)))).toBeLessThan(0.09);
    expect(walk(walker, world, at(0, 0, 5), 30).length && distance(walker.position, path[0])).toBeCloseTo(2.5, 2);
  });

  test.each([0.2, 0.4, 1])('rests still where two cliffs meet, %f from straight on', angle => {
    const world = turned(floor(), incline(60).rotate(0, angle, 0), incline(70).rotate(0, -angle, 0));
    const walker = landed(world, at(-4, 0, 0.1));
    walk(walker, world, at(5, 0, 0), 200);
    const path = walk(walker, world, at(5, 0, 0), 100);
    expect(wander(path)).toBeLessThan(1e-3);
    allGrounded(path);
  });

  test.each([20, 44, 50, 60, 80])('rests still in a V of %i degrees, and can walk along it and jump out', degrees => {
    const world = turned(incline(degrees), incline(-degrees));
    const walker = landed(world, at(0.05, 4, 0));
    const path = walk(walker, world, ZERO, 200);
    expect(wander(path)).toBeLessThan(1e-3);
    allGrounded(path);
    allGrounded(walk(walker, world, at(0, 0, 5), 60));
    expect(distance(walker.position, path[0])).toBeCloseTo(5, 1);
    expect(top(walk(walker, world, ZERO, 30, () => jumpWalker(walker, true))) - path[0].y).toBeGreaterThan(1.2);
  });
});

describe('slopes', () => {
  test.each([5, 30, 44])('is still on %i degrees, and keeps to the ground both ways', degrees => {
    const world = worldOf(incline(degrees, 20));
    const walker = landed(world, vec(0, 1, 0));
    expect(wander([vec(0, walker.position.y, 0), ...walk(walker, world, ZERO, 600)])).toBeLessThan(1e-3);
    allGrounded(walk(walker, world, EAST, 120));
    expect(walker.position.x).toBeCloseTo(10, 2);
    allGrounded(walk(walker, world, vec(-15, 0, 0), 120));
    expect(walker.position.x).toBeCloseTo(-20, 2);
  });

  test.each([47, 60, 85])('cannot climb %i degrees, head on, sideways, fast or jumping', degrees => {
    const world = worldOf(floor(), incline(degrees, 40));
    for (const wish of [EAST, vec(3, 0, 3), vec(0.5, 0, 5), vec(100, 0, 0)]) {
      const walker = landed(world, vec(-1, 0, -35));
      expect(top(walk(walker, world, wish, 200))).toBeLessThan(0.01);
      expect(top(walk(walker, world, wish, 300, tick => jumpWalker(walker, tick % 30 < 25)))).toBeLessThan(1.5);
    }
  });

  test('slides off a cliff that it lands on, unless its limit allows it', () => {
    const world = worldOf(floor(), incline(60));
    expect(landed(world, vec(3, 7, 0)).position.y).toBeCloseTo(0, 3);
    expect(landed(world, vec(3, 7, 0), { slope: 1.2 }).position.x).toBeCloseTo(3, 3);
  });
});

describe('steps', () => {
  test.each([0.3, 1, 5, 20])('climbs 0.34 m and not 0.37 m, at %f m/s', speed => {
    for (const height of [0.05, 0.2, 0.34, 0.37, 0.45, 0.8])
      for (const wish of [vec(speed, 0, 0), vec(speed, 0, speed * 2)]) {
        const world = worldOf(floor(), block(1, 0, -90, 90, height, 90));
        const walker = landed(world, ZERO);
        allGrounded(walk(walker, world, wish, Math.ceil(120 / speed)));
        expect(walker.position.y, `${height} m`).toBeCloseTo(height < 0.35 ? height : 0, 3);
      }
  });

  test.each([
    [0.18, 0.28],
    [0.3, 0.3],
    [0.33, 0.6],
  ])('takes stairs of %f by %f m up and down at full speed, on the ground', (rise, run) => {
    const world = worldOf(floor(), ...times(10, step => block(1 + step * run, 0, -2, 20, (step + 1) * rise, 2)));
    const walker = landed(world, ZERO);
    allGrounded(walk(walker, world, EAST, 120));
    expect(distance(walker.position, vec(10, rise * 10, 0))).toBeLessThan(0.1);
    allGrounded(walk(walker, world, WEST, 126));
    expect(walker.position.y).toBeCloseTo(0, 3);
  });

  test.each([0.15, 0.5, 0.8])('a step limit of %f m is kept', step => {
    const reached = height => {
      const world = worldOf(floor(), block(1, 0, -9, 90, height, 9));
      return walk(landed(world, ZERO, { step }), world, EAST, 60).at(-1).x;
    };
    expect(reached(step - 0.02)).toBeGreaterThan(4.5);
    expect(reached(step + 0.05)).toBeLessThan(1);
  });

  test('falls from a ledge, and does not snap down it', () => {
    const world = worldOf(floor(), block(-9, 0, -9, 1, 2, 9));
    const path = walk(landed(world, vec(0, 2, 0)), world, EAST, 60);
    expect(path.filter(({ grounded }) => !grounded).length).toBeGreaterThan(15);
    expect(Math.max(...path.slice(1).map(({ y }, tick) => path[tick].y - y))).toBeLessThan(0.18);
  });
});

describe('floors and ceilings', () => {
  test.each(['012', '021', '102', '120', '201', '210'])('lands on the floor just below it, in order %s', order => {
    const slabs = () => [...order].map(level => block(-5, level * 3 - 0.2, -5, 5, level * 3, 5));
    for (const world of [worldOf(...slabs()), worldOf(cube(0, 0, 0).merge(...slabs()))])
      for (const y of [0, 3, 6]) expect(landed(world, vec(1, y + 0.7, 2)).position.y).toBeCloseTo(y, 3);
  });

  test('a jump stops at a ceiling, and does not cling to it', () => {
    const world = worldOf(floor(), block(-9, 2.3, -9, 9, 2.3, 9));
    const walker = landed(world, ZERO);
    const path = walk(walker, world, EAST, 20, () => jumpWalker(walker, true));
    expect(top(path)).toBeCloseTo(0.5, 3);
    expect(walker.grounded).toBe(true);
  });

  test('stops under a sloping roof or at a step with no headroom, and can back out', () => {
    const roof = incline(-10).move(0, 3.5, 0);
    for (const world of [
      worldOf(floor(), roof),
      worldOf(floor(), block(2, 0, -9, 9, 0.3, 9), block(-9, 2, -9, 9, 3, 9)),
    ]) {
      const walker = landed(world, ZERO);
      walk(walker, world, EAST, 100);
      const path = walk(walker, world, EAST, 100);
      expect(wander(path)).toBeLessThan(1e-3);
      allGrounded(path);
      expect(walk(walker, world, WEST, 12).at(-1).x).toBeCloseTo(path[0].x - 1, 2);
    }
  });
});

describe('started inside', () => {
  test.each([0, 0.1, 0.5, 0.8, 1, 1.5, 2])('a wall %f m thick, it frees itself without being flung', thickness => {
    const world = worldOf(floor(), block(-thickness / 2, 0, -9, thickness / 2, 5, 9));
    for (let x = -thickness / 2 - 0.3; x < thickness / 2 + 0.35; x += 0.05) {
      const walker = createWalker(vec(x, 0, 0.3));
      for (let tick = 0; tick < 5; tick++) stepWalker(walker, world, accelerate(walker, ZERO));
      expect(Math.abs(walker.position.x), `from ${x}`).toBeCloseTo(thickness / 2 + 0.4, 3);
      expect(walker.position.y).toBeCloseTo(0, 3);
    }
  });

  test.each([0.05, 0.4, 0.7])('the floor by %f m, it stands on it', depth => {
    for (const shape of [floor(), ...[1, -1].map(side => sheet().rotate(0, 0, (side * Math.PI) / 2))]) {
      const path = walk(
        createWalker(vec(1, -Math.min(depth, shape.indices.length > 6 ? 1 : 0.3), 2)),
        worldOf(shape),
        ZERO,
        9,
      );
      expect(wander([vec(1, 0, 2), ...path])).toBeLessThan(1e-3);
    }
  });

  test('nothing, it stays put: in a corridor, behind a paper wall, or in a room that faces outward', () => {
    const corridor = worldOf(floor(), block(-0.7, 0, -9, -0.5, 3, 9), block(0.5, 0, -9, 0.7, 3, 9));
    const paper = worldOf(floor(), sheet().move(0.5, 0, 0));
    for (const world of [corridor, paper, worldOf(block(-1.2, 0, -1.2, 1.2, 2, 1.2))])
      expect(wander([ZERO, ...walk(createWalker(ZERO), world, ZERO, 5)])).toBeLessThan(1e-3);
  });

  test('a teleport forgets the ground that it left', () => {
    const world = worldOf(floor());
    const walker = landed(world, ZERO);
    walker.position = vec(0, 10, 0);
    expect(walk(walker, world, ZERO, 1)[0].y).toBeGreaterThan(9.9);
    walker.position.y = 20;
    expect(walk(walker, world, ZERO, 1)[0].y).toBeGreaterThan(19.9);
  });
});

test('a bad number is named at the call that brought it in', () => {
  expect(() => createWalker(vec(0, NaN, 0))).toThrow(/createWalker: position is \(0, NaN, 0\)/);
  expect(() => createWalker(ZERO, { slope: 45 })).toThrow(/radians/);
  expect(() => createWalker(ZERO, { height: 0.5 })).toThrow(/at least twice/);
  expect(() => stepWalker(createWalker(UP), [], vec(NaN, 0, 0))).toThrow(/stepWalker: wishVelocity/);
  expect(() => stepWalker(createWalker(UP), [], vec(1e9, 0, 0))).toThrow(/teleport/);
  expect(() => jumpWalker(createWalker(UP), true, NaN)).toThrow(/jumpWalker: speed/);
  expect(() => accelerate(createWalker(UP), ZERO, NaN)).toThrow(/accelerate: onGround/);
});
