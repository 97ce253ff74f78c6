// Ten thousand tinted, moving blocks and their shadows, in two draw calls.

import {
  bake,
  createInstances,
  createRenderer,
  cube,
  instancing,
  moveInstance,
  render,
  setScene,
  shadows,
  startLoop,
  TICK,
  times,
  vec,
  ZERO,
} from 'pinch3d';

const ACROSS = 100;

const blocks = times(ACROSS * ACROSS, index => {
  const x = (index % ACROSS) / ACROSS;
  const z = Math.floor(index / ACROSS) / ACROSS;
  return { position: vec((x - 0.5) * ACROSS, 0, (z - 0.5) * ACROSS), tint: vec(x, 0.6, z) };
});
const field = { geometry: bake(cube(0.8, 4, 0.8)), position: ZERO, instances: createInstances(blocks) };
const camera = { position: vec(0, 35, 60), pitch: -0.7 };
const renderer = createRenderer(document.querySelector('canvas')!, [instancing(), shadows(80)]);
let seconds = 0;

startLoop(
  () => {
    seconds += TICK;
    setScene(renderer, camera, [field]);
  },
  blend => {
    // Moving them once a frame, to where they are between ticks, keeps them smooth on any screen.
    blocks.forEach(({ position: { x, z } }, index) => {
      moveInstance(field.instances, index, x, Math.sin(Math.hypot(x, z) / 4 - (seconds + blend * TICK) * 2) * 2, z);
    });
    render(renderer, blend);
  },
);
