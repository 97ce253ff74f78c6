// Seeded scenes, run here and in Rapier. Tumbling is chaotic, so single bodies are followed only through simple events,
// and piles are compared as a whole.

import RAPIER from '@dimforge/rapier3d-compat';
import { beforeAll, expect, test } from 'vitest';
import { add, createRandom, distance, dot, length, rigidBall, rigidBox, rotateY, times, vec } from '../../index.ts';
import { floor, randomVec, worldOf } from '../scenes.fixture.ts';
import { CUBE, GRAVITY, moving, randomRigid, run } from './rigids.fixture.ts';

beforeAll(() => RAPIER.init());

/** Runs both from the same start, on a floor, and gives Rapier's bodies in our terms. */
const runBoth = (rigids, ticks, friction = 0.6) => {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World(vec(0, -GRAVITY, 0));
  world.createCollider(ColliderDesc.cuboid(100, 1, 100).setTranslation(0, -1, 0).setFriction(friction));
  const bodies = rigids.map(({ position, orientation, velocity, spin, size, radius, mass }) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setRotation(orientation).setAngvel(spin));
    const shape = radius ? ColliderDesc.ball(radius) : ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2);
    world.createCollider(shape.setMass(mass).setFriction(friction), body);
    body.setTranslation(position);
    body.setLinvel(velocity);
    return body;
  });
  for (let tick = 0; tick < ticks; tick++) world.step();
  for (const rigid of rigids) rigid.friction = friction;
  run(rigids, worldOf(floor(4)), ticks);
  const theirs = bodies.map(body => ({
    position: body.translation(),
    orientation: body.rotation(),
    velocity: body.linvel(),
  }));
  world.free();
  return theirs;
};

const angleBetween = (a, b) => 2 * Math.acos(Math.min(Math.abs(dot(a, b) + a.w * b.w), 1));

test('a box that slides and spins stops where it does in Rapier', () => {
  const random = createRandom(1);
  for (let trial = 0; trial < 8; trial++) {
    const box = rigidBox(vec(0, 0.2, 0), vec(random(0.8, 1.5), 0.4, random(0.8, 1.5)), { yaw: random(0, 7) });
    moving(box, rotateY(vec(random(3, 7), 0, 0), random(0, 7)), vec(0, random(-1, 1), 0));
    const [theirs] = runBoth([box], 180, random(0.3, 0.6));
    expect(distance(box.position, theirs.position) / length(theirs.position), `trial ${trial}`).toBeLessThan(0.05);
  }
});

test('a spinning ball that lands rolls away as it does in Rapier', () => {
  const random = createRandom(2);
  for (let trial = 0; trial < 8; trial++) {
    const ball = moving(
      rigidBall(vec(0, random(1, 3), 0), random(0.2, 0.7)),
      randomVec(random, 4),
      randomVec(random, 8),
    );
    const [theirs] = runBoth([ball], 150);
    // Rapier's rolling ball reports a small speed downward.
    expect(distance(ball.velocity, { ...theirs.velocity, y: 0 }), `trial ${trial}`).toBeLessThan(0.1);
  }
});

test('a leaning post falls as it does in Rapier', () => {
  const random = createRandom(3);
  for (let trial = 0; trial < 8; trial++) {
    const post = rigidBox(vec(0, 1.1, 0), vec(0.4, 2, 0.8), { roll: random(0.35, 0.9), yaw: random(0, 7) });
    const [theirs] = runBoth([post], 150);
    expect(distance(post.position, theirs.position), `trial ${trial}`).toBeLessThan(0.08);
    expect(angleBetween(post.orientation, theirs.orientation), `trial ${trial}`).toBeLessThan(0.08);
  }
});

test('a sliding box knocks another as far as it does in Rapier', () => {
  const random = createRandom(4);
  for (let trial = 0; trial < 8; trial++) {
    const striker = rigidBox(vec(-2, 0.5, random(-0.3, 0.3)), CUBE, { mass: random(1, 4) });
    const crate = rigidBox(vec(0, 0.5, 0), CUBE, { mass: 2 });
    const [, theirs] = runBoth([moving(striker, vec(random(5, 8), 0, 0)), crate], 150, 0.3);
    expect(distance(crate.position, theirs.position) / theirs.position.x, `trial ${trial}`).toBeLessThan(0.1);
  }
});

test('heaps end as high and as wide as they do in Rapier', () => {
  const random = createRandom(5);
  const [ours, theirs] = [[], []];
  for (let trial = 0; trial < 5; trial++) {
    const boxes = times(40, () => randomRigid(random, vec(0, 0, 0)))
      .filter(({ radius }) => !radius)
      .slice(0, 16);
    boxes.forEach((box, at) => (box.position = add(randomVec(random, 0.1), vec((at % 2) * 2, 1 + (at >> 1) * 2, 0))));
    theirs.push(...runBoth(boxes, 300));
    ours.push(...boxes);
  }
  const mean = (bodies, measure) => bodies.reduce((sum, { position }) => sum + measure(position), 0) / bodies.length;
  for (const measure of [({ y }) => y, ({ x, z }) => Math.hypot(x - 1, z)])
    expect(Math.abs(mean(ours, measure) / mean(theirs, measure) - 1)).toBeLessThan(0.2);
});
