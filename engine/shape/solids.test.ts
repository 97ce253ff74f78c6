import loadManifold from 'manifold-3d';
import { describe, expect, test } from 'vitest';
import { createRandom, DOWN, distance, dot, length, normalize, TAU, times, vec } from '../math/index.ts';
import { add, triangleNormal, ZERO } from '../math/vec.ts';
import { arch, bake, ball, carve, cube, extrude, lathe, mirror, pair, repeat, wall } from './index.ts';
import { trianglesOf, triples, volumeOf } from './measure.fixture.ts';

const manifold = await loadManifold();
manifold.setup();

const volume = shape => volumeOf(bake(shape));

/** The oracle's copy of a shape that has not been carved. */
const toManifold = shape => {
  const { positions, indices } = bake(shape);
  const mesh = new manifold.Mesh({ numProp: 3, vertProperties: positions, triVerts: indices });
  mesh.merge();
  return new manifold.Manifold(mesh);
};

/** The faces of a closed surface balance, wherever it is, so a gap or a doubled face shows as a leftover. */
const expectClosed = shape => {
  const faces = trianglesOf(bake(shape)).map(corners => triangleNormal(...corners));
  expect(length(faces.reduce((sum, face) => add(sum, face), ZERO))).toBeLessThan(1e-3);
  expect(volume(shape.copy().move(3, -5, 7))).toBeCloseTo(volume(shape), 2);
};

const areaOf = shape => trianglesOf(bake(shape)).reduce((sum, face) => sum + length(triangleNormal(...face)) / 2, 0);

/** For boxes and cylinders. It leaves out caps, whose folds the oracle cannot read. */
const toHull = shape =>
  manifold.Manifold.hull(shape.vertices.filter(({ side }) => side >> 1 !== 1).map(({ x, y, z }) => [x, y, z]));

const expectAsOracle = (shape, tools, compareArea = true, convert = toManifold) => {
  const expected = tools.reduce((solid, tool) => solid.subtract(convert(tool)), convert(shape));
  const carved = carve(carve(shape, tools[0]), ...tools.slice(1));
  expect(Math.abs(volume(carved) - expected.volume())).toBeLessThan(1e-3);
  // A skin left over a hole has no volume, but it has area. So have the folds in a cylinder's cap, which the oracle drops.
  if (compareArea) expect(Math.abs(areaOf(carved) - expected.surfaceArea())).toBeLessThan(1e-2);
  expectClosed(carved);
};

describe('carve', () => {
  test.each([
    ['a hole flush with both faces', cube(1, 1, 2), 6],
    ['a notch flush with three faces', cube(1, 1, 1).move(0.5, 0.5, 0.5), 7],
    ['a tool that only touches', cube(2, 2, 2).move(2, 0, 0), 8],
    ['a tool that misses', cube(1, 1, 1).move(9, 0, 0), 8],
    ['a bubble', cube(1, 1, 1), 7],
    ['the shape itself', cube(2, 2, 2), 0],
    ['a tool that swallows it', cube(5, 5, 5), 0],
  ])('%s', (_, tool, expected) => {
    expect(volume(carve(cube(2, 2, 2), tool))).toBeCloseTo(expected, 5);
    expectAsOracle(cube(2, 2, 2), [tool, tool]);
  });

  test('agrees with manifold-3d on boxes from one grid, where most faces are coplanar', () => {
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed);
      const whole = (low, high) => Math.floor(random(low, high));
      const tools = times(6, () => {
        const size = times(3, () => whole(1, 4));
        return cube(...size).move(...size.map(side => whole(-3, 2) + side / 2));
      });
      expectAsOracle(cube(4, 4, 4), tools);
    }
  });

  test('agrees with manifold-3d on turned boxes, balls, cylinders and arches', () => {
    const kinds = [
      () => cube(1, 2, 3),
      () => cube(1, 1, 1, 3, 3, 3).spherify(1.2),
      () => cube(1, 4, 1, 3, 1, 3).cylindrify(0.8),
      () => arch(1.5, 2, 4),
    ];
    for (let seed = 0; seed < 30; seed++) {
      const random = createRandom(seed);
      const pick = () =>
        kinds[Math.floor(random(0, 4))]()
          .rotate(...times(3, () => random(0, TAU)))
          .move(...times(3, () => random(-1, 1)));
      expectAsOracle(pick().scale(1.6), times(3, pick), false);
    }
  });

  test('faces stay coplanar when both solids are turned and far from the origin', () => {
    const turn = shape => shape.rotate(0.3, 1.1, 2).move(900, -300, 50);
    const carved = carve(turn(cube(2, 2, 2)), turn(cube(1, 1, 2))).move(-900, 300, -50);
    expect(volume(carved)).toBeCloseTo(6, 4);
    expect(areaOf(carved)).toBeCloseTo(30, 4);
  });

  test.each([2, 3, 4, 5, 6, 8])(
    'cylinders of %i segments, whose caps have folds, carve flush with each other',
    count => {
      const cylinder = radius => cube(1, 2, 1, count, 1, count).cylindrify(radius);
      expectAsOracle(
        cylinder(2),
        [cylinder(1.5), cube(1, 1, 9).move(1.2, -0.5, 0), cube(9, 1, 1).move(0, 0.5, 1.3)],
        false,
        toHull,
      );
      expectAsOracle(cube(3, 2, 3), [cylinder(1), cylinder(1).move(1, 1, 0)], false, toHull);
      expectAsOracle(cylinder(2).smooth(), [cylinder(1).smooth().rotate(1, 0, 0).move(1, 0, 1)], false, toHull);
    },
  );

  test('a shape may be parts that overlap or touch, and each is carved', () => {
    const parts = [cube(4, 4, 4), cube(4, 2, 2).move(2, 0, 0), cube(4, 4, 4).move(0, 4, 0)];
    const tools = [cube(9, 1, 1), cube(1, 2, 9).move(1, 1, 0), cube(2, 9, 1).rotate(0.2, 0.3, 0).move(2, 0, 0)];
    const expected = parts.reduce((sum, part) => sum + volume(carve(part.copy(), ...tools)), 0);
    const carved = carve(parts[0].merge(parts[1], parts[2]), ...tools);
    expect(volume(carved)).toBeCloseTo(expected, 3);
    expectClosed(carved);
  });

  test('a tool may be several parts', () => {
    expectAsOracle(cube(6, 4, 4), [repeat(cube(1, 1, 4).move(-2, 0, 0), 3, 2, 0, 0)]);
  });

  test("new faces have the tool's paint and face the hole, and the tool is unchanged", () => {
    const tool = cube(1, 1, 3).paint(5);
    const before = structuredClone(tool.vertices);
    const shape = cube(2, 2, 2).paint(1).spreadUv(1).apply(carve, tool);
    const { positions, normals } = bake(shape);
    expect(tool.vertices).toEqual(before);
    shape.vertices.forEach((vertex, index) => {
      expect(dot(triples(positions)[index], triples(normals)[index])).toBeCloseTo(vertex.layer === 5 ? -0.5 : 1, 5);
      if (vertex.layer === 1 && vertex.side === 4) expect(vertex.u).toBeCloseTo(vertex.x, 9);
    });
  });

  test('a cut that removes nothing adds no triangles', () => {
    expect(carve(cube(9, 9, 9), cube(1, 1, 1, 4, 4, 4).spherify(1).move(7, 0, 0)).indices).toHaveLength(36);
  });
});

test('mirror adds an image that faces outward', () => {
  const shape = mirror(cube(1, 2, 3).move(2, 1, 0));
  expect(volume(shape)).toBeCloseTo(12, 5);
  expect(Math.min(...shape.vertices.map(({ x }) => x))).toBe(-2.5);
  expect(Math.min(...mirror(cube(1, 1, 1).move(0, 0, 4), 'z').vertices.map(({ z }) => z))).toBe(-4.5);
});

test('repeat makes rows and rings', () => {
  const row = repeat(cube(1, 1, 1), 4, 0, 2, 0);
  expect(volume(row)).toBeCloseTo(4, 5);
  expect(Math.max(...row.vertices.map(({ y }) => y))).toBe(6.5);
  const ring = repeat(cube(1, 1, 1).move(5, 0, 0), 4, 0, 0, 0, TAU / 4);
  expect(Math.min(...ring.vertices.map(({ x }) => x))).toBeCloseTo(-5.5, 9);
});

test('lathe makes a closed solid with round sides, sharp rims and whole tiles', () => {
  const drum = lathe([0, 0, 2, 0, 2, 3, 0, 3], 12, 2);
  expect(volume(drum)).toBeCloseTo(6 * 4 * Math.sin(TAU / 12) * 3, 4);
  expectClosed(drum);
  expect(Math.max(...drum.vertices.map(({ u }) => u))).toBe(7);
  const normals = triples(bake(drum).normals);
  expect(distance(normals[13], DOWN)).toBeLessThan(1e-6);
  drum.vertices.slice(26, 52).forEach(({ x, z }, index) => {
    expect(dot(normals[26 + index], normalize(vec(x, 0, z)))).toBeGreaterThan(0.99);
  });
  expect(volume(carve(drum, cube(1, 3, 1).move(0, 1.5, 0)))).toBeCloseTo(33, 4);
});

test('extrude fills concave outlines, either way round, with points in line or repeated', () => {
  const comb = [0, 0, 2, 0, 5, 0, 5, 2, 4, 2, 4, 1, 3, 1, 3, 2, 2, 2, 2, 1, 1, 1, 1, 2, 0, 2, 0, 0];
  expect(volume(extrude(comb, 2))).toBeCloseTo(16, 5);
  expect(areaOf(extrude(comb, 2))).toBeCloseTo(16 + 36, 5);
  for (let seed = 0; seed < 50; seed++) {
    const random = createRandom(seed);
    const way = seed % 2 ? 1 : -1;
    const star = times(14, at => [Math.cos((at * TAU) / 14), way * Math.sin((at * TAU) / 14)]).map(point => {
      const radius = random(0.2, 3);
      return point.map(value => value * radius);
    });
    const expected = new manifold.CrossSection([star], 'NonZero').extrude(1.5);
    expect(volume(extrude(star.flat(), 1.5))).toBeCloseTo(expected.volume(), 3);
    expect(areaOf(extrude(star.flat(), 1.5))).toBeCloseTo(expected.surfaceArea(), 3);
  }
});

test('a wall has its openings where they were asked for', () => {
  const door = { along: 2, width: 1, height: 2 };
  const window = { along: 7, width: 2, height: 1.5, sill: 1, rise: 1 };
  const shape = wall(vec(1, 5, 1), vec(7, 5, 9), 3, 0.5, door, window);
  expect(volume(shape)).toBeCloseTo(15 - 1 - volume(arch(2, 1.5, 0.5, 1)), 3);
  expectClosed(shape);
  const along = height =>
    shape.vertices.filter(({ y }) => Math.abs(y - height) < 1e-9).map(({ x, z }) => (x - 1) * 0.6 + (z - 1) * 0.8);
  expect(along(7.5).some(metres => Math.abs(metres - 7) < 1e-9)).toBe(true);
  expect(along(7).some(metres => Math.abs(metres - 1.5) < 1e-9)).toBe(true);
});

test.each([
  [() => mirror(cube(1, 1, 1), 'w'), /axis is w/],
  [() => repeat(cube(1, 1, 1), 0, 1, 0, 0), /count of 0/],
  [() => repeat(cube(1, 1, 1), 1e9, 1, 0, 0), /fewer copies/],
  [() => lathe([1, 0, 1]), /3 numbers/],
  [() => lathe([-1, 0, 1, 1]), /negative radius/],
  [() => lathe([1, 0, 1, 1], 2), /2 segments/],
  [() => extrude([0, 0, 1, 1, 1, 0, 0, 1], 1), /crosses itself/],
  [() => extrude([0, 0, 1, 1], 1), /three points/],
  [() => arch(4, 1, 1), /smaller rise/],
  [() => carve(cube(1, 1, 1), cube(1, 1, 1), lathe([1, 0, 0, 1])), /tool 2 has a gap/],
  [() => wall(ZERO, ZERO, 1, 1), /two different points/],
  [() => wall(ZERO, vec(3, 0, 0), 2, 1, { along: 5, width: 1, height: 1 }), /misses its wall/],
  [() => carve(cube(9, 9, 9, 40, 40, 40), lathe([0, 0, 1, 0, 1, 1, 0, 1], 3000)), /fewer segments/],
])('misuse %# names the fix', (misuse, message) => expect(misuse).toThrow(message));

test('a ball has a radius along each axis, and a pair is made for both sides', () => {
  for (const { x, y, z } of ball(1, 2, 3).vertices) expect(Math.hypot(x, y / 2, z / 3)).toBeCloseTo(1, 9);
  expect(volume(ball(2, 1, 2, 30))).toBeCloseTo((TAU * 2 * 4) / 3, 1);
  const sides = pair(side => cube(2, 1, 1).move(side * 5 + 1, 0, 0)).vertices.map(({ x }) => x);
  expect(new Set(sides)).toEqual(new Set([5, 7, -5, -3]));
});
