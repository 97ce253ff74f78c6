import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, dot, length, normalize, vec } from '../math/vec.ts';
import { bake } from './bake.ts';
import { cube, shapeFrom } from './cube.ts';
import { trianglesOf, triples, volumeOf } from './measure.fixture.ts';

const extent = (shape, axis) => [
  Math.min(...shape.vertices.map(v => v[axis])),
  Math.max(...shape.vertices.map(v => v[axis])),
];
const point = (x, y, z) => shapeFrom([x, y, z], []);

describe('cube', () => {
  test('is closed, faces outward and has the right volume, for any segments', () => {
    const size = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(fc.tuple(size, size, size, size, size, size), ([width, height, depth, x, y, z]) => {
        const geometry = bake(cube(width, height, depth, x, y, z));
        expect(volumeOf(geometry)).toBeCloseTo(width * height * depth, 2);
        expect(geometry.indices.length).toBe(12 * (x * y + y * z + z * x));
        const key = (a, b) => `${[a.x, a.y, a.z, b.x, b.y, b.z]}`;
        const edges = trianglesOf(geometry).flatMap(([a, b, c]) => [
          [a, b],
          [b, c],
          [c, a],
        ]);
        const present = new Set(edges.map(([a, b]) => key(a, b)));
        expect(edges.every(([a, b]) => present.has(key(b, a)))).toBe(true);
      }),
      { seed: 13, numRuns: 30 },
    );
  });

  test('has a flat normal on each side, in the order +X, -X, +Y, -Y, +Z, -Z', () => {
    const normals = triples(bake(cube(1, 2, 3)).normals);
    const expected = [vec(1, 0, 0), vec(-1, 0, 0), vec(0, 1, 0), vec(0, -1, 0), vec(0, 0, 1), vec(0, 0, -1)];
    expect(normals.map((normal, at) => distance(normal, expected[at >> 2]))).toEqual(Array(24).fill(0));
  });

  test('shows its texture upright and unmirrored from the front', () => {
    const topLeft = cube(2, 2, 2).vertices.find(v => v.side === 4 && v.x < 0 && v.y > 0);
    expect([topLeft.u, topLeft.v]).toEqual([0, 0]);
  });

  test.each([
    [() => cube(1, 1), /width, a height and a depth/],
    [() => cube(1, 1, 1, 0), /whole numbers from 1/],
    [() => cube(1, 1, 1, 1.5), /whole numbers from 1/],
    [() => cube(1, 1, 1, 1e5, 1e5), /fewer segments/],
    [() => cube(1, 1, 1).move(1, 2), /finite numbers/],
    [() => cube(1, 1, 1).paint(1, 2), /one, or six/],
    [() => cube(1, 1, 1).cylindrify(1, 'w'), /'x', 'y' or 'z'/],
    [() => bake(cube(1, 1, 1).each(v => (v.y = Number.NaN))), /each\(\)/],
    [() => shapeFrom([0, 0], []), /three a vertex/],
    [() => shapeFrom([0, 0, 0], [0, 0]), /three a triangle/],
    [() => shapeFrom([0, 0, 0], [0, 0, 1]), /count from 0/],
  ])('misuse names the fix: %s', (misuse, message) => expect(misuse).toThrow(message));
});

describe('verbs', () => {
  test('act on the selection; select replaces it, invert flips it, all restores it', () => {
    const shape = cube(2, 2, 2)
      .select(v => v.x > 0)
      .select(v => v.y > 0)
      .move(0, 3, 0);
    expect(extent(shape, 'y')).toEqual([-1, 4]);
    expect(shape.vertices.filter(v => v.y === 4)).toHaveLength(12);
    expect(extent(shape.invert().scale(5), 'y')).toEqual([-5, 4]);
    expect(extent(shape.all().move(0, 1, 0), 'y')).toEqual([-4, 5]);
  });

  test('scale repeats its first factor', () => {
    expect(point(1, 1, 1).scale(2, 3).vertices[0]).toMatchObject(vec(2, 3, 2));
  });

  test('rotate turns about X, then Y, then Z', () => {
    const together = point(1, 2, 3).rotate(0.3, 0.7, 1.1).vertices[0];
    const inTurn = point(1, 2, 3).rotate(0.3, 0, 0).rotate(0, 0.7, 0).rotate(0, 0, 1.1).vertices[0];
    expect(distance(together, inTurn)).toBeLessThan(1e-12);
    const quarter = Math.PI / 2;
    expect(distance(point(0, 1, 0).rotate(quarter, 0, 0).vertices[0], vec(0, 0, 1))).toBeLessThan(1e-12);
    expect(distance(point(0, 0, 1).rotate(0, quarter, 0).vertices[0], vec(1, 0, 0))).toBeLessThan(1e-12);
    expect(distance(point(1, 0, 0).rotate(0, 0, quarter).vertices[0], vec(0, 1, 0))).toBeLessThan(1e-12);
  });

  test('spherify and cylindrify set one distance, and leave the centre and the axis alone', () => {
    for (const vertex of cube(1, 2, 3, 3, 4, 5).spherify(7).vertices) expect(length(vertex)).toBeCloseTo(7, 9);
    expect(point(0, 0, 0).spherify(2).vertices[0]).toMatchObject(vec(0, 0, 0));
    for (const axis of ['x', 'y', 'z']) {
      const shape = cube(4, 4, 4, 2, 2, 2).cylindrify(3, axis);
      expect(extent(shape, axis)).toEqual([-2, 2]);
      const radii = shape.vertices.map(vertex => length({ ...vertex, [axis]: 0 }).toFixed(6));
      expect(radii.filter(radius => radius !== '3.000000')).toEqual(['0.000000', '0.000000']);
    }
  });

  test('merge and copy share nothing with their source, and merge selects all', () => {
    const part = cube(1, 1, 1);
    const whole = cube(1, 1, 1)
      .select(() => false)
      .merge(part)
      .move(5, 0, 0);
    part.copy().move(9, 9, 9);
    expect(extent(part, 'x')).toEqual([-0.5, 0.5]);
    expect(extent(whole, 'x')).toEqual([4.5, 5.5]);
    expect(volumeOf(bake(whole.merge(whole)))).toBeCloseTo(4, 5);
  });

  test('paint takes one layer for the selection, or one for each side; tint sets colour', () => {
    const layers = shape => triples(bake(shape).uvs).map(uv => uv.z);
    expect(new Set(layers(cube(1, 1, 1)))).toEqual(new Set([-1]));
    expect(layers(cube(1, 1, 1).paint(5, 4, 3, 2, 1, 0)).filter((_, at) => at % 4 === 0)).toEqual([5, 4, 3, 2, 1, 0]);
    expect(
      layers(
        cube(1, 1, 1)
          .select(v => v.side === 2)
          .paint(7),
      ).filter(layer => layer === 7),
    ).toHaveLength(4);
    expect(triples(bake(cube(1, 1, 1).tint(1, 0.5, 0.25)).colors)[9]).toEqual(vec(1, 0.5, 0.25));
  });

  test('smooth joins normals across sides, and each copy keeps its own', () => {
    const ball = cube(1, 1, 1, 6, 6, 6).spherify(1).smooth();
    const { positions, normals } = bake(ball.copy().merge(ball.rotate(1, 2, 3)));
    const points = triples(positions);
    triples(normals).forEach((normal, at) => expect(dot(normal, normalize(points[at]))).toBeGreaterThan(0.997));
  });

  test('spreadUv gives every triangle its own size in texture, and keeps normals smooth', () => {
    const ball = cube(1, 1, 1, 5, 5, 5).spherify(4).rotate(0.4, 0.5, 0.6).smooth().spreadUv(2);
    const geometry = bake(ball);
    const inTexture = trianglesOf({ positions: geometry.uvs, indices: geometry.indices });
    trianglesOf(geometry).forEach(([a, b], at) => {
      expect(distance(inTexture[at][0], inTexture[at][1]) * 2).toBeLessThanOrEqual(distance(a, b) + 1e-5);
      expect(distance(inTexture[at][0], inTexture[at][1]) * 2).toBeGreaterThan(distance(a, b) * 0.57);
    });
    const points = triples(geometry.positions);
    triples(geometry.normals).forEach((normal, at) => expect(dot(normal, normalize(points[at]))).toBeGreaterThan(0.99));
  });

  test('spreadUv makes walls of different sizes meet without a seam', () => {
    const corner = shape => shape.spreadUv(3, 0.25, 0.5).vertices.find(v => v.side === 4 && v.x === 3 && v.y === 0);
    const [left, right] = [corner(cube(2, 4, 1).move(2, 2, 0)), corner(cube(6, 1, 1).move(6, 0.5, 0))];
    expect([left.u, left.v]).toEqual([1.25, 0.5]);
    expect([right.u, right.v]).toEqual([1.25, 0.5]);
  });

  test('apply chains a free function', () => {
    expect(
      extent(
        cube(2, 2, 2).apply((shape, by) => shape.scale(by), 3),
        'x',
      ),
    ).toEqual([-3, 3]);
  });
});

test('a merge past 65,535 vertices keeps its indices', () => {
  const geometry = bake(cube(1, 1, 1).merge(cube(2, 1, 2, 200, 1, 200).smooth()));
  expect(geometry.positions.length / 3).toBeGreaterThan(80_000);
  expect(volumeOf(geometry)).toBeCloseTo(5, 3);
});

test('degenerate triangles bake to finite normals', () => {
  expect([...bake(cube(1, 1, 1).scale(0)).normals].every(value => value === 0)).toBe(true);
});
