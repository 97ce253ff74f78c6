import { describe, expect, test } from 'vitest';
import { add, createRandom, distance, rotateY, TAU, UP, vec, ZERO } from '../math/index.ts';
import { addCollider, capsuleContacts, createWorld, raycast } from '../physics/index.ts';
import { bake, cube } from '../shape/index.ts';
import {
  createDoor,
  createWalker,
  findUsable,
  promptFor,
  stepDoor,
  stepLift,
  stepWalker,
  swingLever,
  use,
} from './index.ts';

const createRoom = (...shapes) => {
  const world = createWorld();
  addCollider(
    world,
    bake(
      cube(40, 1, 40)
        .move(0, -0.5, 0)
        .merge(...shapes),
    ),
  );
  return world;
};

const run = (ticks, step, door, world, walker, wish = ZERO) => {
  for (let tick = 0; tick < ticks; tick++) {
    step(door, world, walker);
    stepWalker(walker, world, wish);
  }
};

const deepestOverlap = (world, { position }) =>
  Math.max(0, ...capsuleContacts(world, add(position, UP, 0.4), add(position, UP, 1.4), 0.4).map(({ depth }) => depth));

const slab = bake(cube(2, 3, 0.4).move(1, 1.5, 0));

describe('doors', () => {
  test('the collider goes with the door, in the time given', () => {
    const world = createRoom();
    const door = createDoor(world, slab, { position: vec(5, 0, 0) }, { slide: vec(0, 3, 0), seconds: 1 });
    const look = () => raycast(world, vec(6, 1, 2), vec(0, 0, -1), 4)?.collider;
    expect(stepDoor(door, world)).toBe(false);
    expect(look()).toBe(door.collider);
    door.open = true;
    let ticks = 0;
    while (stepDoor(door, world)) ticks++;
    expect(Math.abs(ticks - 60)).toBeLessThanOrEqual(1);
    expect(door.position).toEqual(vec(5, 3, 0));
    expect(look()).toBeUndefined();
  });

  test('a gate waits over the head of a walker, and shuts once they leave', () => {
    const world = createRoom();
    const gate = createDoor(world, slab, { position: vec(-1, 3, 0) }, { slide: vec(0, -3, 0) });
    const walker = createWalker(ZERO);
    gate.open = true;
    run(200, stepDoor, gate, world, walker);
    expect(gate.position.y).toBeGreaterThan(1.79);
    expect(gate.position.y).toBeLessThan(1.9);
    run(120, stepDoor, gate, world, walker, vec(0, 0, 2));
    expect(walker.position.z).toBeCloseTo(4, 1);
    expect(gate.amount).toBe(1);
  });

  test.each([
    ['slides', { slide: vec(-2, 0, 0) }],
    ['swings', { swing: -2 }],
    ['drops', { slide: vec(0, -2.9, 0) }],
    ['tips', { tip: 1.5 }],
  ])('a door that %s never overlaps or traps a walker who wanders in a corner', (_, motion) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = createRandom(seed);
      const world = createRoom(cube(1, 4, 8).move(-2, 2, 0));
      const door = createDoor(world, slab, { position: ZERO }, { ...motion, seconds: 0.7 });
      const walker = createWalker(vec(random(-1, 2), 0, 1));
      for (let spell = 0; spell < 20; spell++) {
        door.open = random() < 0.5;
        const wish = add(rotateY(vec(0, 0, 2), random(0, TAU)), walker.position, -1);
        for (let tick = 0; tick < 25; tick++) {
          run(1, stepDoor, door, world, walker, wish);
          expect(deepestOverlap(world, walker)).toBeLessThan(0.01);
        }
      }
      const escapes = [0, 1, 2, 3].map(way => {
        const copy = createWalker(walker.position);
        run(40, () => {}, door, world, copy, rotateY(vec(0, 0, 3), (way * TAU) / 4));
        return distance(copy.position, walker.position);
      });
      expect(Math.max(...escapes)).toBeGreaterThan(1);
    }
  });
});

describe('lifts', () => {
  const deck = bake(cube(3, 0.2, 3).move(0, -0.1, 0));
  const createLift = world =>
    createDoor(world, deck, { position: vec(0, 0.1, 0) }, { slide: vec(0, 4, 0), seconds: 1 });

  test('it takes a rider up, waits, and comes back for one who drops down', () => {
    const world = createRoom();
    const lift = createLift(world);
    const walker = createWalker(vec(0, 0.1, 0));
    run(300, stepLift, lift, world, walker);
    expect(walker.position.y).toBeCloseTo(4.1, 2);
    run(200, stepLift, lift, world, walker, vec(2, 0, 0));
    expect([walker.position.y, lift.amount]).toEqual([expect.closeTo(0, 2), 0]);
  });

  test('100 trips keep the rider grounded, with under 1 cm of drift', () => {
    const world = createRoom();
    const lift = createLift(world);
    const walker = createWalker(vec(0.5, 0.1, 0.5));
    run(2, stepDoor, lift, world, walker);
    for (let tick = 0; tick < 100 * 62; tick++) {
      if (tick % 62 === 0) lift.open = !lift.open;
      run(1, stepDoor, lift, world, walker);
      expect(walker.grounded).toBe(true);
    }
    expect(distance(walker.position, vec(0.5, 0.1, 0.5))).toBeLessThan(0.01);
  });

  test('it stops short of pressing a rider into a ceiling', () => {
    const world = createRoom(cube(9, 1, 9).move(0, 4.5, 0));
    const lift = createLift(world);
    const walker = createWalker(vec(0, 0.1, 0));
    run(200, stepLift, lift, world, walker);
    expect(walker.position.y).toBeGreaterThan(2);
    expect(walker.position.y).toBeLessThan(2.201);
    run(120, stepLift, lift, world, walker, vec(3, 0, 0));
    expect(walker.position.x).toBeGreaterThan(5);
  });
});

describe('using things', () => {
  const thing = (x, y, z, more) => ({ position: vec(x, y, z), prompt: 'Pull', on: false, ...more });
  const eye = { position: vec(0, 1.6, 0) };

  test('only what is near, in view and in the open is offered, the most central first', () => {
    const [central, aside, behind, far] = [thing(0, 1.4, -2), thing(0.5, 1.6, -1), thing(0, 1.6, 1), thing(0, 1.6, -4)];
    expect(findUsable([aside, central, behind, far], eye, [])).toBe(central);
    expect(findUsable([behind, far], eye, [])).toBeUndefined();
    expect(findUsable([far], eye, [], 5)).toBe(far);
    expect(findUsable([central, behind], { ...eye, yaw: Math.PI }, [])).toBe(behind);
    expect(findUsable([central], { ...eye, pitch: 1 }, [])).toBeUndefined();
    expect(findUsable([central], eye, createRoom(cube(4, 4, 0.1).move(0, 2, -1)))).toBeUndefined();
    expect(findUsable([central], eye, createRoom(cube(4, 4, 0.2).move(0, 2, -2)))).toBe(central);
  });

  test('a lock needs its key, and a key is taken once', () => {
    const key = thing(0, 1.6, -1, { prompt: 'Take', once: true });
    const lock = thing(0, 0, 0, { prompt: 'Unlock', lock: { key, prompt: 'Locked' } });
    expect([promptFor(lock), use(lock), lock.on]).toEqual(['Locked', false, false]);
    expect([promptFor(key), use(key), use(key), key.on]).toEqual(['[E] Take', true, true, true]);
    expect(promptFor(findUsable([key], eye, []))).toBe('');
    expect([promptFor(lock, ''), use(lock), lock.on]).toEqual(['Unlock', true, true]);
  });

  test('a lever swings over and back', () => {
    const lever = thing(0, 0, 0);
    for (const expected of [0.7, -0.7]) {
      use(lever);
      for (let tick = 0; tick < 60; tick++) swingLever(lever);
      expect(lever.pitch).toBeCloseTo(expected, 2);
    }
  });
});
