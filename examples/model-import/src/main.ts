// A model file becomes a Shape when the game is built. Its colours and its brass come with it; no loader does.

import {
  bake,
  createRenderer,
  cube,
  fog,
  metallic,
  render,
  setScene,
  shadows,
  spotlight,
  startLoop,
  TICK,
  vec,
} from 'pinch3d';
import boat from './boat.glb';

const searchlight = { position: vec(0, 2.2, -0.8), pitch: -0.45, yaw: 0 };
const tug = { geometry: bake(boat), position: vec(0, 0, 0), yaw: 2, roll: 0, children: [searchlight] };
// It is a shape like any other, so verbs work on it.
const tender = { geometry: bake(boat.copy().scale(0.4).tint(0.9)), position: vec(-4, 0, -2), yaw: 1 };
const sea = { geometry: bake(cube(200, 1, 200).tint(0.15, 0.4, 0.55)), position: vec(0, -0.5, 0) };
const camera = { position: vec(0, 3.5, 8), pitch: -0.3 };

const renderer = createRenderer(document.querySelector('canvas')!, [
  shadows(12),
  spotlight(searchlight, vec(30, 20, 8), 0.35, 6),
  metallic(),
  fog(50),
]);

startLoop(
  () => {
    tug.yaw += 0.3 * TICK;
    tug.roll = Math.sin(tug.yaw * 6) * 0.05;
    searchlight.yaw = Math.sin(tug.yaw * 3);
    setScene(renderer, camera, [tug, tender, sea]);
  },
  blend => render(renderer, blend),
);
