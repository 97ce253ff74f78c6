import { describe, expect, test } from 'vitest';
import {
  add,
  addCollider,
  bake,
  createRandom,
  createSubmarine,
  createWorld,
  densityProbe,
  distance,
  distanceField,
  forwardOf,
  length,
  marchingCubes,
  noise3,
  shapeFrom,
  stepSubmarine,
  times,
  vec,
  worldProbe,
  ZERO,
} from '../index.ts';

const openWater = () => undefined;
const run = (sub, probe, ticks, ...controls) => Math.max(...times(ticks, () => stepSubmarine(sub, probe, ...controls)));
const meshProbe = geometry => {
  const world = createWorld();
  addCollider(world, geometry);
  return worldProbe(world);
};

test('the throttle drives it ahead and astern, and the rudder turns it at rest', () => {
  const sub = createSubmarine(ZERO);
  run(sub, openWater, 300, 5, 0, 0);
  expect(distance(sub.velocity, vec(0, 0, -12))).toBeLessThan(0.01);
  run(sub, openWater, 300, -0.5, 0, 0);
  expect(sub.velocity.z).toBeCloseTo(6, 1);
  const still = createSubmarine(ZERO);
  run(still, openWater, 66, 0, 1, 0);
  expect([still.position, still.yaw]).toEqual([ZERO, expect.closeTo(1.5, 1)]);
});

test('held hard over it never rolls or loops, and let go it comes level', () => {
  const sub = createSubmarine(ZERO);
  for (let tick = 0; tick < 2000; tick++) {
    stepSubmarine(sub, openWater, 1, 9, 9);
    expect(Math.max(Math.abs(sub.pitch), Math.abs(sub.roll))).toBeLessThan(1.2);
  }
  expect(sub.position.y).toBeGreaterThan(300);
  run(sub, openWater, 150, 1, 0, 0);
  expect(Math.abs(sub.pitch) + Math.abs(sub.roll)).toBeLessThan(0.01);
  expect(() => stepSubmarine(sub, openWater, Number.NaN, 0, 0)).toThrow(/throttle is NaN/);
});

test('at 100 m/s it does not cross a wall of no thickness', () => {
  const wall = meshProbe(bake(shapeFrom([-99, -99, -60, 99, -99, -60, 0, 99, -60], [0, 1, 2])));
  const sub = createSubmarine(ZERO, { topSpeed: 100 });
  expect(run(sub, wall, 300, 1, 0, 0)).toBeGreaterThan(80);
  expect(sub.position.z).toBeCloseTo(-57.5, 0);
});

const BOX = [vec(-20, -20, -20), vec(40, 40, 40), 1];
describe.each([
  ['a density', density => densityProbe(density)],
  ['a distance field', density => densityProbe(distanceField(density, ...BOX))],
  ['a mesh', density => meshProbe(marchingCubes(density, ...BOX))],
])('against %s', (_name, probeOf) => {
  test('it slides along a wall that it meets at a slant', () => {
    const sub = Object.assign(createSubmarine(vec(0, 0, 15), { topSpeed: 6 }), { yaw: 0.2 });
    expect(
      run(
        sub,
        probeOf(x => -x - 2.5),
        240,
        1,
        0,
        0,
      ),
    ).toBeLessThan(1.5);
    expect(sub.position.x).toBeCloseTo(-2.5 + 1 + 1.5 * Math.sin(0.2), 1);
    expect(-sub.velocity.z).toBeGreaterThan(6 * 0.95);
  });

  test('its side meets a pillar that both ends would miss', () => {
    const sub = createSubmarine(vec(5, 0, 0), { halfLength: 5 });
    sub.velocity = vec(-20, 0, 0);
    expect(
      run(
        sub,
        probeOf((x, _y, z) => 2.2 - Math.hypot(x, z)),
        60,
        0,
        0,
        0,
      ),
    ).toBeGreaterThan(8);
    expect(sub.position.x).toBeGreaterThan(3);
  });

  test('it cannot turn across a tunnel narrower than its length', () => {
    const sub = createSubmarine(ZERO);
    run(
      sub,
      probeOf((x, y) => Math.hypot(x, y) - 1.8),
      200,
      0,
      1,
      0,
    );
    expect(sub.yaw).toBeGreaterThan(0.3);
    expect(sub.yaw).toBeLessThan(0.65);
  });

  test('a random helmsman never puts the hull in the rock', () => {
    const cave = (x, y, z) => Math.hypot(x, y, z) - 12 + noise3(x / 9, y / 9, z / 9) * 12;
    const [probe, random, sub] = [probeOf(cave), createRandom(4), createSubmarine(ZERO)];
    let [travelled, knocks] = [0, 0];
    for (let leg = 0; leg < 60; leg++) {
      const controls = [random(-0.5, 2), random(-1, 1), random(-1, 1)];
      for (let tick = 0; tick < 50; tick++) {
        knocks += stepSubmarine(sub, probe, ...controls) > 2;
        travelled += length(sub.velocity) / 60;
        for (const along of [-2.2, 0, 2.2]) {
          const { x, y, z } = add(sub.position, forwardOf(sub), along);
          if (cave(x, y, z) > 0) expect.fail(`in the rock on leg ${leg}`);
        }
      }
    }
    expect(knocks).toBeGreaterThan(8);
    expect(travelled).toBeGreaterThan(150);
  });
});
