import { describe, expect, it } from 'vitest';
import {
  add,
  addBox,
  type Body,
  capsuleContacts,
  createWalker,
  createWorld,
  distance,
  masked,
  mixVec,
  normalize,
  raycast,
  rotationOf,
  sphereCast,
  sphereContacts,
  stepBody,
  stepWalker,
  subtract,
  type Thing,
  UP,
  type Vec,
  vec,
  withBodies,
  ZERO,
} from '../index.ts';

let seed = 1;
const next = (): number => (seed = (seed * 16807) % 2147483647) / 2147483647;
const within = (range: number): Vec =>
  vec((next() * 2 - 1) * range, (next() * 2 - 1) * range, (next() * 2 - 1) * range);
const EAST = vec(1, 0, 0);
const floor = () => {
  const world = createWorld();
  addBox(world, { position: vec(0, -0.5, 0), size: vec(40, 1, 40) });
  return world;
};
/** By trying many points of the core. */
const gapTo = ({ position, axis = ZERO, radius }: Thing, point: Vec): number =>
  Math.min(...Array.from({ length: 201 }, (_, at) => distance(add(position, axis, at / 100 - 1), point))) - radius;

describe('withBodies', () => {
  it('stops rays and spheres where marching toward a ball or a capsule does', () => {
    let hits = 0;
    for (let trial = 0; trial < 300; trial++) {
      const thing = { position: within(1), radius: 0.3 + next(), axis: trial % 3 ? within(1) : undefined };
      const origin = add(ZERO, normalize(within(1)), 8);
      const direction = normalize(subtract(within(1.5), origin));
      const thickness = trial % 2 ? 0.3 : 0;
      let travelled = 0;
      for (let gap = 1; gap > 1e-5 && travelled < 20; travelled += gap)
        gap = gapTo(thing, add(origin, direction, travelled)) - thickness;
      const world = withBodies([], [thing]);
      const hit = thickness
        ? sphereCast(world, origin, direction, 20, thickness)
        : raycast(world, origin, direction, Infinity);
      expect(hit?.collider.body).toBe(travelled < 20 ? thing : undefined);
      if (hit) expect(Math.abs(hit.distance - travelled)).toBeLessThan(0.005);
      if (hit) hits++;
    }
    expect(hits).toBeGreaterThan(100);
  });

  it('gives the depth of a capsule against a capsule', () => {
    for (let trial = 0; trial < 60; trial++) {
      const thing = { position: within(1), radius: 0.3, axis: within(1) };
      const [start, end] = [within(1), within(1)];
      const gap = Math.min(...Array.from({ length: 201 }, (_, at) => gapTo(thing, mixVec(start, end, at / 200))));
      const [contact] = capsuleContacts(withBodies([], [thing]), start, end, 0.6);
      expect(contact?.depth ?? 0).toBeCloseTo(Math.max(0.6 - Math.max(gap, 0), 0), 2);
    }
  });

  it('meets a turned box as addBox does', () => {
    for (let trial = 0; trial < 200; trial++) {
      const box = {
        position: within(1),
        size: vec(1, 2, 3),
        orientation: rotationOf({ yaw: next() * 6, roll: next() * 6 }),
      };
      const fixed = createWorld();
      addBox(fixed, box);
      const origin = add(ZERO, normalize(within(1)), 8);
      const direction = normalize(subtract(within(1.5), origin));
      const [expected, hit] = [fixed, withBodies([], [{ ...box, radius: 0 }])].map(world =>
        raycast(world, origin, direction, 20),
      );
      expect(hit?.distance ?? -1).toBeCloseTo(expected?.distance ?? -1, 3);
      if (hit) expect(distance(hit.face, expected!.face)).toBeLessThan(1e-4);
    }
  });

  it('lets a ray out of what it starts in, and pushes a sphere out', () => {
    const target = createWalker(vec(5, -1, 0));
    const shooter = createWalker(vec(0, -1, 0));
    for (const around of [shooter, { position: ZERO, radius: 1 }, { position: ZERO, radius: 0, size: vec(1, 1, 1) }])
      for (const x of [-0.3, 0, 0.3])
        expect(raycast(withBodies([], [around, target]), vec(x, 0, 0), EAST, 9)?.point.x).toBeCloseTo(4.6, 4);
    expect(sphereContacts(withBodies([], [shooter]), vec(0.2, 0, 0), 0.1)[0].normal.x).toBeCloseTo(1);
    expect(sphereCast(withBodies([], [shooter, target], shooter), ZERO, EAST, 9, 0.2)?.distance).toBeCloseTo(4.4, 2);
  });

  it('keeps one collider for a thing, follows it, and takes its tags', () => {
    const ball = { position: ZERO, radius: 1, category: 2, surface: 'rubber' };
    const world = withBodies([], [ball]);
    expect(withBodies([], [ball])[0]).toBe(world[0]);
    ball.position = vec(5, 0, 0);
    expect(raycast(masked(world, 2), ZERO, EAST, 9)?.surface).toBe('rubber');
    expect(raycast(masked(world, 1), ZERO, EAST, 9)).toBeUndefined();
  });

  it('blocks walkers and bodies, and is stood on', () => {
    const crate = { position: vec(2, 0.15, 0), radius: 0, size: vec(3, 0.3, 2) };
    const guard = createWalker(vec(3, 0.3, 0));
    const walker = createWalker(vec(-1, 0, 0));
    const things = [crate, guard, walker];
    const world = floor();
    for (let tick = 0; tick < 52; tick++) stepWalker(walker, withBodies(world, things, walker), vec(4, 0, 0));
    expect(distance(walker.position, vec(2.2, 0.3, 0))).toBeLessThan(0.02);
    expect(walker.ground?.collider.body).toBe(crate);
    const ball: Body = { position: add(vec(6, 0, 0), UP), velocity: vec(-200, 0, 0), radius: 0.1 };
    expect(stepBody(ball, withBodies(world, things))?.collider.body).toBe(guard);
    expect(() => stepWalker(walker, withBodies(world, things), ZERO)).toThrow(/Leave it out/);
  });
});
