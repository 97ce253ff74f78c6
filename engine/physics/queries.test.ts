import { Box3, DoubleSide, Euler, Matrix4, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bvhOf } from '../actors/soak.fixture.ts';
import {
  add,
  addBox,
  addCollider,
  bake,
  boxOverlaps,
  capsuleContacts,
  createRandom,
  cube,
  DOWN,
  distance,
  dot,
  floorBelow,
  length,
  masked,
  moveCollider,
  normalize,
  raycast,
  removeCollider,
  shapeFrom,
  sphereCast,
  sphereContacts,
  stepTrigger,
  subtract,
  times,
  UP,
  vec,
  ZERO,
} from '../index.ts';
import { block, floor, randomVec, segmentDistance, soup, three, trianglesOf, worldOf } from './scenes.fixture.ts';

const matrixOf = ({ position, yaw, pitch, roll, scale = 1 }) =>
  new Matrix4()
    .makeRotationFromEuler(new Euler(pitch, yaw, roll, 'YXZ'))
    .scale(new Vector3(scale, scale, scale))
    .setPosition(three(position));

const randomPose = random => ({
  position: randomVec(random, 6),
  yaw: random(0, 7),
  pitch: random(0, 7),
  roll: random(0, 7),
});

describe.each([1, 2])('on random triangles, seed %i, brute force agrees with', seed => {
  const random = createRandom(seed);
  const world = [];
  const meshes = [soup(random, 150), soup(random, 1), soup(random, 2), soup(random, 60)];
  const parts = meshes.map(mesh => ({ collider: addCollider(world, mesh), triangles: trianglesOf(mesh) }));
  const pose = { ...randomPose(random), scale: 0.7 };
  moveCollider(parts[3].collider, randomPose(random));
  moveCollider(parts[3].collider, pose);
  for (const { a, b, c } of parts[3].triangles) for (const corner of [a, b, c]) corner.applyMatrix4(matrixOf(pose));
  const triangles = parts.flatMap(part => part.triangles);

  const firstAlong = (origin, direction, reach) => {
    const ray = new Ray(three(origin), three(direction));
    const hits = triangles.map(({ a, b, c }) => ray.intersectTriangle(a, b, c, false, new Vector3()));
    return Math.min(...hits.map(point => point?.distanceTo(ray.origin) ?? Infinity).filter(far => far <= reach));
  };
  const depthsOf = (start, end, radius) =>
    triangles
      .filter(
        triangle => triangle.getMidpoint(new Vector3()).distanceTo(three(start)) < distance(start, end) + radius + 8,
      )
      .map(
        triangle =>
          radius -
          (start === end
            ? triangle.closestPointToPoint(three(start), new Vector3()).distanceTo(three(start))
            : segmentDistance(triangle, start, end)),
      )
      .filter(depth => depth > 0)
      .sort((a, b) => a - b);
  /** Each trial says whether it found anything, and both outcomes must be common. */
  const trials = (count, trial) => {
    const found = times(count, trial).filter(Boolean).length;
    expect(found).toBeGreaterThan(count / 10);
    expect(found).toBeLessThan(count);
  };

  test('raycast', () =>
    trials(1500, index => {
      const origin = randomVec(random, 8);
      const direction = normalize(index % 5 ? randomVec(random, 1) : vec(...times(3, axis => +(axis === index % 3))));
      const reach = index % 2 ? Infinity : random(0, 12);
      const hit = raycast(world, origin, direction, reach);
      expect(hit?.distance ?? Infinity).toBeCloseTo(firstAlong(origin, direction, reach), 3);
      if (!hit) return false;
      expect(distance(hit.point, add(origin, direction, hit.distance))).toBeLessThan(1e-9);
      expect(dot(hit.normal, direction)).toBeLessThan(0);
      expect(Math.abs(dot(hit.normal, hit.face))).toBeCloseTo(1, 9);
      return true;
    }));

  test('floorBelow', () =>
    trials(500, () => {
      const point = randomVec(random, 7);
      const hit = floorBelow(world, point);
      expect(hit?.distance ?? Infinity).toBeCloseTo(firstAlong(point, DOWN, Infinity), 3);
      return hit;
    }));

  test.each([
    ['sphereContacts', 600],
    ['capsuleContacts', 250],
  ])('%s', (name, count) =>
    trials(count, index => {
      const start = randomVec(random, 7);
      const radius = random(0.05, 1.5);
      const end = name === 'sphereContacts' ? start : add(start, index % 3 ? randomVec(random, 3) : UP);
      const contacts =
        start === end ? sphereContacts(world, start, radius) : capsuleContacts(world, start, end, radius);
      const expected = depthsOf(start, end, radius);
      expect(contacts.length).toBe(expected.length);
      contacts
        .sort((a, b) => a.depth - b.depth)
        .forEach(({ depth, normal, point }, at) => {
          expect(depth).toBeCloseTo(expected[at], 4);
          expect(length(normal)).toBeCloseTo(1, 9);
          // Going back along the normal leads to the core.
          const onCore = add(point, normal, radius - depth);
          expect(distance(start, onCore) + distance(onCore, end)).toBeCloseTo(distance(start, end), 6);
        });
      return contacts.length;
    }),
  );

  test('sphereCast', () =>
    trials(120, () => {
      const origin = randomVec(random, 8);
      const direction = normalize(randomVec(random, 1));
      const [reach, radius] = [random(0, 9), random(0.05, 1)];
      const hit = sphereCast(world, origin, direction, reach, radius);
      const sweep = far => depthsOf(origin, add(origin, direction, far), radius);
      if (hit?.distance !== 0) expect(sweep(hit?.distance ?? reach).filter(depth => depth > 1e-5)).toEqual([]);
      if (!hit) return false;
      expect(sweep(hit.distance + 1e-3)).not.toEqual([]);
      if (hit.distance)
        expect(distance(add(hit.point, hit.normal, radius), add(origin, direction, hit.distance))).toBeLessThan(1e-3);
      return true;
    }));

  test('boxOverlaps', () =>
    trials(500, () => {
      const box = { ...randomPose(random), size: vec(random(0, 4), random(0, 4), random(0, 1)) };
      const bounds = new Box3().setFromCenterAndSize(new Vector3(), three(box.size));
      const inverse = matrixOf(box).invert();
      const touches = triangle => {
        const local = triangle.clone();
        for (const corner of [local.a, local.b, local.c]) corner.applyMatrix4(inverse);
        return bounds.intersectsTriangle(local);
      };
      const found = boxOverlaps(world, box);
      expect(parts.map(({ collider }) => found.includes(collider))).toEqual(
        parts.map(part => part.triangles.some(touches)),
      );
      return found.length;
    }));
});

test('rays agree with three-mesh-bvh', () => {
  const random = createRandom(3);
  const mesh = soup(random, 3000);
  const world = [];
  addCollider(world, mesh);
  const bvh = bvhOf(mesh);
  for (let trial = 0; trial < 3000; trial++) {
    const [origin, direction] = [randomVec(random, 9), normalize(randomVec(random, 1))];
    const expected = bvh.raycastFirst(new Ray(three(origin), three(direction)), DoubleSide);
    expect(raycast(world, origin, direction, Infinity)?.distance ?? -1).toBeCloseTo(expected?.distance ?? -1, 6);
  }
});

test('no ray slips through a seam or a vertex, near the origin or 10 km from it', () => {
  for (const far of [0, 10_000]) {
    const geometry = bake(cube(1, 1, 1, 6, 6, 6).spherify(5).move(far, 0, far));
    const world = [];
    addCollider(world, geometry);
    const center = vec(far + 0.3, 0.2, far);
    for (const { a, b } of trianglesOf(geometry))
      for (const target of [a, a.clone().lerp(b, 0.5)])
        expect(raycast(world, center, normalize(subtract(target, center)), 9)?.distance).toBeCloseTo(
          distance(target, center),
          6,
        );
  }
});

test('a capsule lying along a face or an edge touches it', () => {
  const world = worldOf(block(-1, -1, -1, 1, 0, 1));
  const depth = (start, end) => Math.max(...capsuleContacts(world, start, end, 0.6).map(contact => contact.depth));
  expect(depth(vec(-5, 0.5, 0), vec(5, 0.5, 0))).toBeCloseTo(0.1, 9);
  expect(depth(vec(-0.1, 0.5, 0.3), vec(0.1, 0.5, 0.3))).toBeCloseTo(0.1, 9);
  expect(depth(vec(-5, 0.3, 1.4), vec(5, 0.3, 1.4))).toBeCloseTo(0.1, 9);
});

test('degenerate triangles and empty geometry are ignored', () => {
  const world = worldOf(shapeFrom([0, 0, 0, 1, 0, 0, 2, 0, 0], [0, 1, 2, 0, 0, 1, 1, 1, 1]), shapeFrom([], []));
  expect(raycast(world, vec(1, 1, 0), DOWN, 9)).toBeUndefined();
  expect(sphereContacts(world, ZERO, 9)).toEqual([]);
  expect(boxOverlaps(world, { position: ZERO, size: vec(9, 9, 9) })).toEqual([]);
});

test('the index copes with 50,000 copies of a triangle, and with sizes from a millimetre to 1,000 km', () => {
  const world = [];
  addCollider(world, {
    positions: new Float32Array([0, 0, 0, 1, 0, 0, 0, 0, 1]),
    indices: times(150_000, at => at % 3),
  });
  expect(raycast(world, vec(0.2, 1, 0.2), DOWN, 9).distance).toBe(1);
  const sizes = times(3000, index => 1e-3 * 1.007 ** index);
  const stack = worldOf(
    shapeFrom(
      sizes.flatMap(size => [0, size, 0, size, size, 0, 0, size, size]),
      times(9000, at => at),
    ),
  );
  for (const size of sizes.filter((_, index) => index % 99 === 0))
    expect(floorBelow(stack, vec(size / 9, size * 1.003, size / 9)).point.y / size).toBeCloseTo(1, 5);
});

test('colliders come, go and move, with their surfaces and categories', () => {
  const world = worldOf(floor());
  const lava = addBox(world, { position: UP, size: vec(4, 2, 1), yaw: Math.PI / 2 }, { surface: 'lava', category: 6 });
  const under = (within = world) => floorBelow(within, vec(0, 9, 1.9));
  expect(under()).toMatchObject({ distance: 7, collider: lava, surface: 'lava' });
  expect([1, 2, 4, 8].map(bits => under(masked(world, bits))?.distance)).toEqual([9, 7, 7, undefined]);
  moveCollider(lava, { position: vec(0, 3, 2) });
  expect(under().distance).toBe(5);
  removeCollider(world, lava);
  removeCollider(world, lava);
  expect(under().distance).toBe(9);
});

test('a trigger tells of entering and leaving once each', () => {
  const visit = radius => {
    const trigger = { position: vec(5, 0, 0), size: vec(9, 1, 3), yaw: Math.PI / 2 };
    return times(11, x =>
      stepTrigger(trigger, vec(x, 0, 4), radius) ? 'E' : trigger.left ? 'L' : trigger.inside ? 'i' : '.',
    ).join('');
  };
  expect(visit()).toBe('....EiiL...');
  expect(visit(1)).toBe('...EiiiiL..');
});

test('a bad number is named at the call that brought it in', () => {
  const world = worldOf(floor());
  const bad = vec(0, NaN, 0);
  const box = { position: ZERO, size: vec(1, 1, 1) };
  expect(() => raycast(world, bad, UP, 1)).toThrow(/raycast: origin is \(0, NaN, 0\)/);
  expect(() => raycast(world, UP, vec(0, 2, 0), 1)).toThrow(/normalize/);
  expect(() => raycast(world, UP, UP, NaN)).toThrow(/maxDistance/);
  expect(() => floorBelow(world, bad)).toThrow(/floorBelow/);
  expect(() => sphereCast(world, UP, UP, Infinity, 1)).toThrow(/sphereCast: maxDistance/);
  expect(() => sphereContacts(world, UP, NaN)).toThrow(/sphereContacts: radius/);
  expect(() => capsuleContacts(world, UP, bad, 1)).toThrow(/capsuleContacts: end/);
  expect(() => boxOverlaps(world, { ...box, yaw: NaN })).toThrow(/boxOverlaps: yaw/);
  expect(() => addBox(world, { ...box, size: DOWN })).toThrow(/addBox: a size is negative/);
  expect(() => stepTrigger(box, bad)).toThrow(/stepTrigger: point/);
  expect(() => moveCollider(world[0], { position: bad })).toThrow(/moveCollider: position/);
  expect(() => addCollider(world, cube(1, 1, 1))).toThrow(/bake/);
  expect(() => addCollider(world, { positions: new Float32Array(6), indices: [0, 1, 2] })).toThrow(/vertex 2/);
  expect(world).toHaveLength(1);
});
