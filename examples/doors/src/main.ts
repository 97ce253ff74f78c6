// A lever raises a gate, and behind it a lift runs by itself. Stand under the gate and pull again: it waits for you.

import {
  addCollider,
  bake,
  createDoor,
  createFirstPersonCamera,
  createLabel,
  createRenderer,
  createWalker,
  createWorld,
  css,
  cube,
  findUsable,
  keyboard,
  mouseLook,
  promptFor,
  readInput,
  render,
  rotateY,
  scale,
  setScene,
  shadows,
  startLoop,
  stepDoor,
  stepFirstPersonCamera,
  stepLift,
  stepWalker,
  swingLever,
  touch,
  use,
  vec,
  wall,
  ZERO,
} from 'pinch3d';

const world = createWorld();
const yard = cube(60, 1, 60)
  .move(0, -0.5, 0)
  .tint(0.5, 0.7, 0.4)
  .merge(wall(vec(-8, 0, 0), vec(8, 0, 0), 4, 3, { along: 8, width: 2, height: 3, rise: 1 }).tint(0.9, 0.8, 0.7));
const scenery = { geometry: bake(yard), position: ZERO };
addCollider(world, scenery.geometry);

const slab = bake(cube(2, 3, 0.2).move(0, 1.5, 0).tint(0.6, 0.3, 0.2));
const deck = bake(cube(3, 0.2, 3).move(0, -0.1, 0).tint(1, 0.7, 0.2));
const gate = createDoor(world, slab, { position: vec(0, 0, 1.6) }, { slide: vec(0, 2.8, 0) });
const lift = createDoor(world, deck, { position: vec(3, 0.1, -3.1) }, { slide: vec(0, 3.9, 0), seconds: 3 });
const handle = bake(cube(0.1, 0.1, 0.7).move(0, 0, 0.3).tint(1, 0.2, 0.2));
const lever = { geometry: handle, position: vec(1.6, 1.4, 1.6), prompt: 'Pull', on: false };

const hero = createWalker(vec(0, 0, 7));
const camera = createFirstPersonCamera(hero.position);
const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(canvas, [shadows(15)]);
const devices = [keyboard(), mouseLook(canvas), touch([['KeyE', 'Use']])];
const showPrompt = createLabel(css`inset: auto 0 20%; text-align: center; font: 5vmin sans-serif;`);

startLoop(
  () => {
    const input = readInput(devices);
    const focus = findUsable([lever], camera, world);
    if (focus && input.pressed.KeyE) use(focus);
    showPrompt(promptFor(focus));
    swingLever(lever);
    gate.open = lever.on;
    stepDoor(gate, world, hero);
    stepLift(lift, world, hero);
    stepWalker(hero, world, scale(rotateY(input.move, camera.yaw), 4));
    stepFirstPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
    setScene(renderer, camera, [scenery, gate, lift, lever]);
  },
  blend => render(renderer, blend),
);
