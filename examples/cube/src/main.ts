// The least there is: a lit, spinning cube.

import { bake, createRenderer, cube, render, setScene, startLoop, vec } from 'pinch3d';

const renderer = createRenderer(document.querySelector('canvas')!);
const camera = { position: vec(0, 0, 3) };
const box = { geometry: bake(cube(1, 1, 1).tint(1, 0.5, 0.2)), position: vec(0, 0, 0), yaw: 0, pitch: 0.5 };

startLoop(
  () => {
    box.yaw += 0.02;
    setScene(renderer, camera, [box]);
  },
  blend => render(renderer, blend),
);
