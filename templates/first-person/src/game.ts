// The rules: a lever raises the gate, a key opens the tower, and the cup is inside. They need no screen.

import {
  addCollider,
  bake,
  createDoor,
  createFirstPersonCamera,
  createWalker,
  createWorld,
  findUsable,
  type Input,
  promptFor,
  rotateY,
  type SceneNode,
  scale,
  stepDoor,
  stepFirstPersonCamera,
  stepWalker,
  swingLever,
  TICK,
  use,
  vec,
  ZERO,
} from 'pinch3d';
import * as models from './models.ts';

const START = vec(0, 0, 24);
const WALK_SPEED = 5;

const world = createWorld();
const garden = { geometry: bake(models.garden()), position: ZERO };
addCollider(world, garden.geometry);

const gate = createDoor(world, bake(models.gate()), { position: vec(0, 0, 10) }, { slide: vec(0, 3, 0) });
const door = createDoor(world, bake(models.door()), { position: vec(-0.8, 0, -2.3) }, { swing: 1.5, seconds: 1 });

const lever = { geometry: bake(models.handle()), position: vec(2.5, 0.3, 12), prompt: 'Pull the lever', on: false };
const key = {
  geometry: bake(models.key()),
  position: vec(-6, 1.2, -7),
  yaw: 0,
  prompt: 'Take the key',
  on: false,
  once: true,
};
const cup = { geometry: bake(models.cup()), position: vec(0, 0.6, -6), prompt: 'Take the cup', on: false, once: true };
const lock = {
  position: vec(0, 1.4, -2.2),
  prompt: 'Unlock',
  on: false,
  once: true,
  lock: { key, prompt: 'It needs a key' },
};

const hero = createWalker(START);
export const camera = createFirstPersonCamera(START);

const focus = () => findUsable([lever, key, cup, lock], camera, world, 3);

/** Gives whether the player used something. */
export const stepGame = (input: Input): boolean => {
  const thing = input.pressed.KeyE && focus();
  swingLever(lever);
  key.yaw += TICK;
  gate.open = lever.on;
  door.open = lock.on;
  stepDoor(gate, world, hero);
  stepDoor(door, world, hero);
  stepWalker(hero, world, scale(rotateY(input.move, camera.yaw), WALK_SPEED));
  if (hero.position.y < -10) hero.position = START;
  stepFirstPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
  return !!thing && use(thing);
};

export const describeScene = (): SceneNode[] => [garden, gate, door, lever, ...[key, cup].filter(prize => !prize.on)];

export const statusText = (): string =>
  cup.on ? 'The cup is yours!' : promptFor(focus()) || 'Find the golden cup. WASD to walk, click to look';
