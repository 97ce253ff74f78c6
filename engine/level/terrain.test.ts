import {
  addCollider,
  bake,
  createRandom,
  createTerrain,
  createWorld,
  DOWN,
  distance,
  layTrails,
  noise2,
  normalize,
  paintTrails,
  raycast,
  scatter,
  terrainHeight,
  terrainNormal,
  terrainShape,
  times,
  trailAt,
  vec,
  winding,
} from 'pinch3d';
import { describe, expect, test } from 'vitest';

const hills = (x, z) => noise2(x / 40, z / 40, 3, 7) * 20;
const growth = (x, z) => noise2(x / 30, z / 30, 1, 8);
const country = () => layTrails(createTerrain(80, 2, hills, -1), winding(50, 6, 3));

describe('terrain', () => {
  test.each([8, 7])('look-ups agree with rays cast at the baked mesh, with %i cells', cells => {
    const terrain = createTerrain(cells, 10, hills);
    const world = createWorld();
    const geometry = bake(terrainShape(terrain));
    addCollider(world, geometry);
    const random = createRandom(cells);
    times(500, () => {
      const [x, z] = times(2, () => random(-cells * 5, cells * 5));
      expect(terrainHeight(terrain, x, z)).toBeCloseTo(raycast(world, vec(x, 50, z), DOWN, 100).point.y, 3);
    });
    expect(geometry.indices.length).toBe(cells * cells * 6);
    expect(geometry.normals.filter((_, at) => at % 3 === 1).every(y => y > 0)).toBe(true);
  });

  test('edges carry on, and a plane has its own normal', () => {
    const terrain = createTerrain(4, 1, (x, z) => x / 2 - z);
    expect(terrainHeight(terrain, 2, 2)).toBeCloseTo(-1);
    expect(terrainHeight(terrain, 1e9, -Infinity)).toBeCloseTo(3);
    expect(distance(terrainNormal(terrain, 0.3, -0.7), normalize(vec(-0.5, 1, 1)))).toBeLessThan(1e-9);
  });

  test('bad input names its fix', () => {
    expect(() => createTerrain(2.5, 1, hills)).toThrow('whole number');
    expect(() => createTerrain(5000, 1, hills)).toThrow('1 to 1024');
    expect(() => createTerrain(4, 0, hills)).toThrow('above zero');
    expect(() => createTerrain(4, 1, x => 1 / x)).toThrow('height at 0, -2 is Infinity');
    expect(() => terrainHeight(country(), vec(0, 0, 0))).toThrow('Give an x and a z');
    expect(() => winding(0, 4)).toThrow('above zero');
    expect(() => layTrails(country(), () => undefined)).toThrow('Return a number');
    expect(() => scatter(country(), growth, [[0, 1]], 0)).toThrow('at least 0.08');
    expect(() => scatter(country(), growth, [0, 1], 4)).toThrow('[low, high] pairs');
  });
});

describe('trails', () => {
  test('the edge follows a circle to within a twentieth of a cell', () => {
    const terrain = layTrails(
      createTerrain(20, 2, () => 0),
      (x, z) => Math.hypot(x, z) - 13,
    );
    times(200, angle => {
      const at = radius => trailAt(terrain, Math.cos(angle) * radius, Math.sin(angle) * radius);
      expect(at(12.9)).toBeGreaterThan(0.5);
      expect(at(13.1)).toBeLessThan(0.5);
    });
  });

  test('winding lines cross every multiple of their size, and are about as wide as asked', () => {
    const edge = winding(100, 6, 1);
    const widths = times(49, site => {
      const [x, z] = [(site % 7) * 100, Math.floor(site / 7) * 100];
      expect(edge(x, z)).toBe(-3);
      const across = angle =>
        times(200, step => step / 10 - 10).filter(t => edge(x + Math.cos(angle) * t, z + Math.sin(angle) * t) < 0);
      return Math.min(...times(16, step => across(step / 5).length / 10));
    });
    expect(widths.filter(width => Math.abs(width - 6) < 1).length).toBeGreaterThan(42);
  });

  test('painting gives fractional layers, and refuses a triangle that spans more than two', () => {
    const terrain = country();
    const layers = paintTrails(terrainShape(terrain), terrain, 3, 2).vertices.map(vertex => vertex.layer);
    expect([Math.min(...layers), Math.max(...layers)]).toEqual([2, 3]);
    expect(layers.filter(layer => layer % 1).length).toBeGreaterThan(500);
    expect(() => paintTrails(terrainShape(terrain), terrain, 0, 2)).toThrow('neighbours');
    const half = terrainShape(terrain)
      .paint(5)
      .select(vertex => vertex.x > 0);
    expect(() => paintTrails(half, terrain, 0, 1)).toThrow(/spans texture layers [01] to 5/);
    const peaks = paintTrails(terrainShape(terrain), terrain, 0, 1)
      .select(vertex => vertex.y > 3)
      .paint(2);
    expect(() => bake(peaks)).toThrow('spans texture layers 0 to 2');
  });
});

describe('scatter', () => {
  const terrain = country();
  const nearest = (poses, point) =>
    Math.min(...poses.map(pose => distance(pose.position, { ...point, y: pose.position.y })));

  test('stands things on dry ground, off trails and within their bands', () => {
    const poses = scatter(
      terrain,
      growth,
      [
        [-0.2, -0.1],
        [0.1, 1],
      ],
      1,
    );
    expect(poses.length).toBeGreaterThan(2000);
    for (const {
      position: { x, y, z },
    } of poses) {
      expect(y).toBe(terrainHeight(terrain, x, z));
      expect(y).toBeGreaterThan(-1);
      expect(trailAt(terrain, x, z)).toBeLessThan(0.5);
      expect(growth(x, z) >= 0.1 || (growth(x, z) >= -0.2 && growth(x, z) < -0.1)).toBe(true);
    }
  });

  test('a neighbouring band rings a forest, rocks stay outside, and narrow bands spread evenly', () => {
    const flat = createTerrain(80, 2, () => 0);
    const forest = scatter(flat, growth, [[0.1, 1]], 2);
    const gap = bands => {
      const gaps = scatter(flat, growth, bands, 4, 1).map(pose => nearest(forest, pose.position));
      return gaps.sort((a, b) => a - b)[gaps.length >> 1];
    };
    expect(gap([[0.05, 0.1]])).toBeLessThan(4);
    expect(gap([[-1, -0.1]])).toBeGreaterThan(10);
    const emptiest = poses =>
      Math.max(...times(196, at => nearest(poses, vec((at % 14) * 10 - 65, 0, Math.floor(at / 14) * 10 - 65))));
    const narrow = scatter(
      flat,
      growth,
      [-0.2, -0.1, 0, 0.1, 0.2].map(low => [low, low + 0.02]),
      3,
    );
    expect(emptiest(narrow)).toBeLessThan(emptiest(scatter(flat, growth, [[0.15, 1]], 3)) * 0.7);
  });

  test('a seed repeats, and another differs', () => {
    const place = seed => scatter(terrain, growth, [[0, 1]], 9, seed);
    expect(place(4)).toEqual(place(4));
    expect(place(4)).not.toEqual(place(5));
  });
});
