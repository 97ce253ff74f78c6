import { expect, test } from 'vitest';
import {
  createRandom,
  cross,
  distance,
  dot,
  length,
  marchingCubes,
  noise3,
  normalize,
  subtract,
  times,
  vec,
  ZERO,
} from '../index.ts';
import { cubeCases } from './cube-cases.ts';

const at = (array, index) => vec(array[index * 3], array[index * 3 + 1], array[index * 3 + 2]);
const trianglesOf = indices => times(indices.length / 3, first => [...indices.slice(first * 3, first * 3 + 3)]);

/** Edges that are not used exactly once in each direction. */
const badEdges = triangles => {
  const uses = new Map();
  for (const [a, b, c] of triangles)
    for (const edge of [`${a}>${b}`, `${b}>${c}`, `${c}>${a}`]) uses.set(edge, (uses.get(edge) ?? 0) + 1);
  return [...uses].filter(([edge, count]) => count !== 1 || uses.get(edge.split('>').reverse().join('>')) !== 1);
};

const volumeOf = ({ positions, indices }) =>
  trianglesOf(indices).reduce(
    (sum, [a, b, c]) => sum + dot(at(positions, a), cross(at(positions, b), at(positions, c))) / 6,
    0,
  );

/** A grid of `size` points whose values come from `value(index)`, in a shell of open ones. */
const enclosed = (size, value) => {
  const values = times(size.x * size.y * size.z, value);
  const density = (x, y, z) =>
    Math.min(x, y, z) < 0 || x >= size.x || y >= size.y || z >= size.z ? -1 : values[x + (y + z * size.y) * size.x];
  return marchingCubes(density, vec(-1, -1, -1), vec(size.x + 1, size.y + 1, size.z + 1), 1);
};

test('a ball has its volume, vertices on its surface, and outward unit normals', () => {
  const center = vec(10, -20, 30);
  const ball = marchingCubes((x, y, z) => 3 - distance(vec(x, y, z), center), vec(6, -24.1, 26), vec(32, 33, 34), 0.25);
  expect(volumeOf(ball) / (36 * Math.PI)).toBeCloseTo(1, 1);
  expect(badEdges(trianglesOf(ball.indices))).toEqual([]);
  const count = ball.positions.length / 3;
  // Euler's formula for one closed surface, which holds only if every vertex is shared.
  expect(ball.indices.length / 3).toBe(count * 2 - 4);
  for (let vertex = 0; vertex < count; vertex++) {
    const outward = subtract(at(ball.positions, vertex), center);
    expect(Math.abs(length(outward) - 3)).toBeLessThan(0.004);
    expect(distance(at(ball.normals, vertex), normalize(outward))).toBeLessThan(0.005);
  }
  expect([ball.uvs.length, ball.colors.length]).toEqual([count * 3, count * 3]);
});

test('every pair of cubes that share a face is watertight, on each axis', () => {
  for (const size of [vec(3, 2, 2), vec(2, 3, 2), vec(2, 2, 3)]) {
    for (let solids = 1; solids < 4096; solids++) {
      const mesh = enclosed(size, corner => ((solids >> corner) & 1) - 0.5);
      if (badEdges(trianglesOf(mesh.indices)).length || volumeOf(mesh) <= 0) expect.fail(`case ${solids}`);
    }
  }
});

test('no triangle lies flat in a face of its cube', () => {
  const facesOf = edge => [0, 1, 2].filter(axis => axis !== edge >> 3).map(axis => axis * 2 + ((edge >> axis) & 1));
  const flat = cubeCases
    .flatMap(trianglesOf)
    .filter(([a, b, c]) => facesOf(a).some(face => facesOf(b).includes(face) && facesOf(c).includes(face)));
  expect(flat).toEqual([]);
});

test('random closed fields are watertight, with exact zeros too', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const mesh = enclosed(vec(9, 8, 7), () => (seed % 2 ? random(-1, 1) : Math.floor(random(-1, 2))));
    expect(mesh.indices.length).toBeGreaterThan(1000);
    expect(badEdges(trianglesOf(mesh.indices))).toEqual([]);
    expect([...mesh.positions, ...mesh.normals].every(Number.isFinite)).toBe(true);
  }
});

test('eight chunks join into one closed surface, with the same normals on their borders', () => {
  const density = (x, y, z) => 5 - Math.hypot(x, y, z) + noise3(x / 2, y / 2, z / 2, 2) * 5;
  const normals = new Map();
  let shared = 0;
  const triangles = times(8, corner => {
    const origin = vec((corner & 1) * -9, ((corner >> 1) & 1) * -9, (corner >> 2) * -9);
    const mesh = marchingCubes((x, y, z) => density(x + 0.1, y + 0.2, z + 0.3), origin, vec(12, 12, 12), 0.75);
    const names = times(mesh.positions.length / 3, vertex => {
      const name = JSON.stringify(at(mesh.positions, vertex));
      if (normals.has(name) && ++shared)
        expect(distance(normals.get(name), at(mesh.normals, vertex))).toBeLessThan(1e-5);
      normals.set(name, at(mesh.normals, vertex));
      return name;
    });
    return trianglesOf(mesh.indices).map(corners => corners.map(vertex => names[vertex]));
  }).flat();
  expect(shared).toBeGreaterThan(100);
  expect(badEdges(triangles)).toEqual([]);
});

test('all rock and all open give nothing, and a grid point is sampled once', () => {
  let samples = 0;
  expect(marchingCubes(() => ++samples, ZERO, vec(4, 5, 6), 1).indices.length).toBe(0);
  expect(samples).toBe(5 * 6 * 7);
  expect(marchingCubes(() => 0, ZERO, vec(4, 5, 6), 1).positions.length).toBe(0);
});

test('bad input names its cause', () => {
  const flat = (_x, y) => 1.5 - y;
  expect(() => marchingCubes(flat, ZERO, vec(2.5, 2, 2), 1)).toThrow(/2.5 by 2 by 2 cells/);
  expect(() => marchingCubes(flat, ZERO, 8, 1)).toThrow(/Give a vec/);
  expect(() => marchingCubes(flat, ZERO, vec(2, 2, 2), 0)).toThrow(/cell size of 0/);
  expect(() => marchingCubes(flat, ZERO, vec(999, 999, 999), 1)).toThrow(/33 million/);
  expect(() => marchingCubes(x => Math.sqrt(1 - x), ZERO, vec(3, 3, 3), 1)).toThrow(/\(2, 0, 0\) is NaN/);
});
