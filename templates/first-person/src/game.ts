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

const garden = { geometry: bake(models.garden()), position: ZERO };

export const createGame = () => {
  const world = createWorld();
  addCollider(world, garden.geometry);
  const key = {
    geometry: bake(models.key()),
    position: vec(-6, 1.2, -7),
    yaw: 0,
    prompt: 'Take the key',
    on: false,
    once: true,
  };
  return {
    world,
    gate: createDoor(world, bake(models.gate()), { position: vec(0, 0, 10) }, { slide: vec(0, 3, 0) }),
    door: createDoor(world, bake(models.door()), { position: vec(-0.8, 0, -2.3) }, { swing: 1.5, seconds: 1 }),
    lever: { geometry: bake(models.handle()), position: vec(2.5, 0.3, 12), prompt: 'Pull the lever', on: false },
    key,
    cup: { geometry: bake(models.cup()), position: vec(0, 0.6, -6), prompt: 'Take the cup', on: false, once: true },
    lock: {
      position: vec(0, 1.4, -2.2),
      prompt: 'Unlock',
      on: false,
      once: true,
      lock: { key, prompt: 'It needs a key' },
    },
    hero: createWalker(START),
    camera: createFirstPersonCamera(START),
  };
};

export type Game = ReturnType<typeof createGame>;

/** What the player is near and looking at. */
export const focusOf = ({ lever, key, cup, lock, camera, world }: Game) =>
  findUsable([lever, key, cup, lock], camera, world, 3);

/** Gives whether the player used something. */
export const stepGame = (game: Game, input: Input): boolean => {
  const { world, gate, door, lever, key, lock, hero, camera } = game;
  const thing = input.pressed.KeyE && focusOf(game);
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

export const describeScene = ({ gate, door, lever, key, cup }: Game): SceneNode[] => [
  garden,
  gate,
  door,
  lever,
  ...[key, cup].filter(prize => !prize.on),
];
