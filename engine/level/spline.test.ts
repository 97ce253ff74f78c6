import { describe, expect, test } from 'vitest';
import { createRandom } from '../math/random.ts';
import { rotate } from '../math/rotation.ts';
import { TAU, times } from '../math/scalar.ts';
import { add, distance, dot, normalize, subtract, UP, vec } from '../math/vec.ts';
import { bake } from '../shape/bake.ts';
import { triples, volumeOf } from '../shape/measure.fixture.ts';
import { looped, ring } from './spline.fixture.ts';
import { createSpline, nearestAlong, poseAlong } from './spline.ts';
import { sweep } from './sweep.ts';

const topOf = pose => rotate(UP, pose.orientation);
const rightOf = pose => rotate(vec(1, 0, 0), pose.orientation);
const frontOf = pose => rotate(vec(0, 0, -1), pose.orientation);
const scatterIn = (random, size) => vec((random() - 0.5) * size, (random() - 0.5) * size, (random() - 0.5) * size);
/** A ring thrown far out of shape in all three directions. */
const tangle = seed => {
  const random = createRandom(seed);
  return ring(70, 7).map(point => add(point, scatterIn(random, 70)));
};
/** The most that the top turns about the direction of travel between neighbours, the last and the first included. */
const worstTwist = ({ poses }) =>
  Math.max(
    ...poses.map((pose, index) => {
      const before = poses.at(index - 1);
      return Math.abs(Math.atan2(dot(topOf(pose), rightOf(before)), dot(topOf(pose), topOf(before))));
    }),
  );

describe('createSpline', () => {
  test.each([3, 4, 8])('%i points on a circle give the circle', count => {
    const spline = createSpline(ring(30, count));
    expect(spline.length / (TAU * 30)).toBeCloseTo(1, 2);
    for (const { position } of spline.poses) expect(Math.hypot(position.x, position.z)).toBeCloseTo(30, 1);
  });

  test.each([1, 2, 3, 4, 5, 6])('tangle %i is met at each point, measured in metres, and never flips', seed => {
    const points = tangle(seed);
    const spline = createSpline(points);
    for (const point of points)
      expect(distance(poseAlong(spline, nearestAlong(spline, point)).position, point)).toBeLessThan(0.03);
    for (let metres = -5; metres < spline.length + 5; metres += 3.7) {
      const [here, next] = [poseAlong(spline, metres), poseAlong(spline, metres + 0.5)];
      expect(distance(here.position, next.position)).toBeCloseTo(0.5, 2);
      expect(dot(frontOf(here), normalize(subtract(next.position, here.position)))).toBeGreaterThan(0.99);
    }
    expect(worstTwist(spline)).toBeLessThan(0.1);
  });

  test.each([0, 16])('a loop %i m wide is upside down at its top, and level after it', shift => {
    const spline = createSpline(looped(shift));
    const near = point => poseAlong(spline, nearestAlong(spline, point));
    expect(topOf(near(vec(shift / 2, 40, 0))).y).toBeLessThan(-0.98);
    expect(topOf(near(vec(shift, 0, -50))).y).toBeGreaterThan(0.999);
    expect(worstTwist(spline)).toBeLessThan(0.03);
  });

  test('a curve that comes back upside down spreads the half turn over its lap', () => {
    const halfLoop = [vec(0, 0, 40), vec(0, 0, 0), vec(0, 20, -20), vec(0, 40, 0), vec(0, 40, 40)];
    const spline = createSpline([...halfLoop, vec(30, 30, 120), vec(80, 15, 150), vec(50, 0, 200), vec(0, 0, 120)]);
    expect(topOf(spline.poses[0]).y).toBeCloseTo(1, 2);
    expect(worstTwist(spline)).toBeLessThan(0.05);
  });

  test('a road that climbs round bends stays level from side to side', () => {
    const spline = createSpline(ring(60).map((point, index) => add(point, UP, Math.sin((index * TAU) / 4) * 8)));
    for (const pose of spline.poses) expect(Math.abs(rightOf(pose).y)).toBeLessThan(0.05);
  });

  test('a bend leans inward, by 45 degrees where its radius is the bank', () => {
    for (const points of [ring(60), ring(60).reverse()]) {
      for (const pose of createSpline(points, 60).poses)
        expect(dot(topOf(pose), normalize(pose.position))).toBeCloseTo(-Math.SQRT1_2, 1);
    }
  });

  test.each([
    [() => createSpline(ring(9, 2)), 'three or more'],
    [() => createSpline([...ring(9), ring(9)[0]]), 'closes itself'],
    [() => createSpline([...ring(9), vec(NaN, 0, 0)]), 'not finite'],
    [() => createSpline(ring(0.5)), 'smaller spacing'],
    [() => createSpline(ring(9), 0, 0), 'larger one'],
    [() => poseAlong(createSpline(ring(9)), NaN), 'finite metres'],
    [() => sweep(createSpline(ring(9)), [0, 0, 1]), 'at least two points'],
    [() => sweep(createSpline(ring(9)), [0, 0, 1, 0], 9, 2), 'lesser first'],
  ])('misuse %# names its fix', (misuse, fix) => expect(misuse).toThrow(fix));
});

test('poseAlong goes round in both directions, and moves to its own right and up', () => {
  const spline = createSpline(ring(30));
  for (const lap of [-2, 0, 3])
    expect(distance(poseAlong(spline, spline.length * (lap + 0.25), 2, 3).position, vec(0, 3, -32))).toBeLessThan(0.02);
});

describe('nearestAlong', () => {
  test.each([1, 2, 3])('agrees with brute force round tangle %i', seed => {
    const spline = createSpline(tangle(seed));
    const samples = times(spline.length * 20, at => poseAlong(spline, at / 20).position);
    const random = createRandom(seed + 9);
    for (const point of times(40, () => scatterIn(random, 200))) {
      const least = Math.min(...samples.map(sample => distance(sample, point)));
      const metres = nearestAlong(spline, point);
      const found = distance(poseAlong(spline, metres).position, point);
      expect(found).toBeLessThan(least + 1e-9);
      expect(metres >= 0 && metres <= spline.length).toBe(true);
      expect(nearestAlong(spline, point, metres + spline.length + 4)).toBeCloseTo(metres + spline.length, 6);
    }
  });

  test('with a hint it keeps to its own branch of a crossing, and counts laps both ways', () => {
    const eight = createSpline(ring(50, 12).map(({ x, z }) => vec(x, 0, (x * z) / 50)));
    for (const direction of [1, -1]) {
      let [hinted, jumps] = [0, 0];
      for (let metres = 0; Math.abs(metres) < eight.length * 2; metres += direction * 1.3) {
        const { position } = poseAlong(eight, metres, 3);
        hinted = nearestAlong(eight, position, hinted);
        expect(Math.abs(hinted - metres)).toBeLessThan(0.5);
        if (distance(poseAlong(eight, nearestAlong(eight, position)).position, position) < 2) jumps++;
      }
      expect(jumps).toBeGreaterThan(0);
    }
  });
});

describe('sweep', () => {
  const SQUARE = [-1, 1, 1, 1, 1, -1, -1, -1, -1, 1];

  test('a closed profile faces outward, and has the volume of its area times the length', () => {
    const spline = createSpline(looped(), 20);
    expect(volumeOf(bake(sweep(spline, SQUARE))) / (4 * spline.length)).toBeCloseTo(1, 2);
  });

  test.each([0, 17.3])('a lap from %d m is watertight, to the last bit', from => {
    const spline = createSpline(tangle(4), 20);
    const { vertices, indices } = sweep(spline, SQUARE, from, from + spline.length);
    const names = indices.map(index => `${[vertices[index].x, vertices[index].y, vertices[index].z]}`);
    const edges = names.map((name, at) => [name, names[at % 3 === 2 ? at - 2 : at + 1]]);
    const known = new Set(edges.map(edge => edge.join(' ')));
    expect(known.size).toBe(edges.length);
    expect(edges.filter(([start, end]) => !known.has(`${end} ${start}`))).toEqual([]);
  });

  test('light and texture meet at the seam', () => {
    const spline = createSpline(tangle(5), 20);
    const { normals, uvs } = bake(sweep(spline, [-4, 0, 4, 0], 0, spline.length, 2, 4));
    const last = normals.length / 3 - 1;
    expect(triples(normals)[last]).toEqual(triples(normals)[(last + 1) / 2]);
    expect(triples(uvs)[last]).toEqual(vec(2, -Math.ceil(spline.length / 4), -1));
  });

  test('a stretch runs between its two distances, and numbers the lines of its profile', () => {
    const spline = createSpline(ring(30));
    const { vertices } = sweep(spline, [-1, 0, 0, 0, 1, 0], -5, 7);
    const places = vertices.map(vertex => nearestAlong(spline, vertex, 0));
    expect(Math.min(...places)).toBeCloseTo(-5, 1);
    expect(Math.max(...places)).toBeCloseTo(7, 1);
    for (const { x, z, side } of vertices) expect(Math.abs(Math.hypot(x, z) - 29.5 - side)).toBeCloseTo(0.5, 1);
  });
});
