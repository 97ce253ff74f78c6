// A walker and a third-person camera in a row of hard cases. A trigger around each one names it.

import {
  addCollider,
  avoidWalls,
  bake,
  createRenderer,
  createThirdPersonCamera,
  createWalker,
  createWorld,
  cube,
  faceAlong,
  isTouchScreen,
  jumpWalker,
  keyboard,
  mouseLook,
  movePlatform,
  readInput,
  render,
  rotateY,
  scale,
  setScene,
  shadows,
  startLoop,
  stepThirdPersonCamera,
  stepTrigger,
  stepWalker,
  TICK,
  touch,
  vec,
  worldCast,
  ZERO,
} from 'pinch3d';
import { scenes } from './scenes.ts';

const SPACING = 12;
const START = vec(0, 0, 7);
const LAST = (scenes.length - 1) * SPACING;

const canvas = document.querySelector('canvas')!;
const caption = document.querySelector('p')!;
const renderer = createRenderer(canvas, [shadows()]);
const devices = [keyboard(), mouseLook(canvas), touch([['Space', 'Jump']])];
const help = isTouchScreen() ? 'Left thumb walks, right thumb looks' : 'WASD to walk, Space to jump, click to look';

// A box turned inside out fences the yard.
const fence = cube(-LAST - 30, -40, -40).move(LAST / 2, 20, 0);
const ground = cube(LAST + 30, 1, 40)
  .move(LAST / 2, -0.5, 0)
  .tint(0.4, 0.6, 0.35);
const yard = {
  geometry: bake(ground.merge(...scenes.map(({ shape }, index) => shape.move(index * SPACING, 0, 0)))),
  position: ZERO,
};
const lift = { geometry: bake(cube(3, 0.3, 3).tint(1, 0.6, 0.2)), position: ZERO };
const turntable = { geometry: lift.geometry, position: vec(LAST + 2.5, 0.1, 0), yaw: 0 };
const signs = scenes.map(({ name }, index) => ({
  name,
  position: vec(index * SPACING, 0, 0),
  size: vec(SPACING, 99, 99),
}));

const world = createWorld();
addCollider(world, yard.geometry);
addCollider(world, bake(fence));
const platforms = [lift, turntable].map(node => ({ node, collider: addCollider(world, node.geometry) }));
const hero = createWalker(START);
const body = cube(1, 1, 1, 8, 9, 8)
  .spherify(0.4)
  .select(vertex => vertex.y > 0)
  .move(0, 1, 0)
  .all()
  .smooth()
  .tint(0.2, 0.5, 1)
  .merge(cube(0.5, 0.15, 0.3).move(0, 1.05, -0.3))
  .move(0, 0.4, 0);
const figure = { geometry: bake(body), position: START, yaw: 0 };
const camera = createThirdPersonCamera(START);

startLoop(
  () => {
    const input = readInput(devices);
    turntable.yaw += TICK;
    lift.position = vec(LAST - 2.5, 2 - Math.cos(turntable.yaw) * 2, 0);
    for (const { node, collider } of platforms) movePlatform(collider, node, hero);

    const wish = scale(rotateY(input.move, camera.yaw), input.held.ShiftLeft ? 100 : 5);
    jumpWalker(hero, !!input.held.Space);
    stepWalker(hero, world, wish);
    faceAlong(hero, wish);
    stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
    avoidWalls(camera, worldCast(world));

    for (const sign of signs) if (stepTrigger(sign, hero.position)) caption.textContent = `${sign.name}\n${help}`;
    figure.position = hero.position;
    figure.yaw = hero.yaw ?? 0;
    setScene(renderer, camera, [yard, lift, turntable, figure]);
  },
  blend => render(renderer, blend),
);
