// One modelling function gives every keyframe. Hold Space to cross-fade from one clip to the other.

import {
  animate,
  bake,
  type Clip,
  createRenderer,
  cube,
  highlights,
  keyboard,
  morphing,
  readInput,
  render,
  setScene,
  shadows,
  startLoop,
  TAU,
  times,
  touch,
  vec,
  ZERO,
} from 'pinch3d';

const worm = (phase: number, hump: number) =>
  cube(1, 1, 1, 24, 6, 6)
    .spherify(0.3)
    .smooth()
    .scale(6, 1, 1)
    .each(vertex => {
      vertex.color = vec(1, 0.5 + Math.sin(vertex.x * 9) / 5, 0.2);
      vertex.y += 0.3 + (1 + Math.sin(vertex.x * 3 + phase)) * hump;
      vertex.z += Math.sin(vertex.x * 3 + phase) * (0.4 - hump);
    });

const cycle = (hump: number, speed: number): Clip => ({
  frames: times(8, frame => bake(worm((frame * TAU) / 8, hump))),
  speed,
});
const slither = cycle(0, 8);
const gallop = cycle(0.4, 16);

const renderer = createRenderer(document.querySelector('canvas')!, [morphing(), shadows(6), highlights()]);
const devices = [keyboard(), touch([['Space', 'Gallop']])];
const camera = { position: vec(0, 2.4, 3.4), pitch: -0.55 };
const floor = { geometry: bake(cube(40, 1, 40).tint(0.4, 0.6, 0.4)), position: vec(0, -0.5, 0) };
const creature = { geometry: slither.frames[0], position: ZERO };

startLoop(
  () => {
    animate(creature, readInput(devices).held.Space ? gallop : slither);
    setScene(renderer, camera, [floor, creature]);
  },
  blend => render(renderer, blend),
);
