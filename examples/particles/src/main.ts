// A fountain of 12,000 textured stars, in one draw call.

import {
  clock,
  createRandom,
  createRenderer,
  particles,
  rasterize,
  render,
  rotateY,
  setScene,
  startLoop,
  svg,
  TAU,
  textures,
  vec,
  ZERO,
} from 'pinch3d';

const star = svg`<path d="M32 0l6 26 26 6-26 6-6 26-6-26-26-6 26-6" fill="#fff" />`;

const time = clock();
const fountain = particles(time);
const renderer = createRenderer(document.querySelector('canvas')!, [
  time,
  textures(await rasterize([star], 64)),
  fountain,
]);
renderer.light.background = vec(0.05, 0.03, 0.15);
const camera = { position: vec(0, 4, 12) };
const random = createRandom(1);

startLoop(
  () => {
    for (let count = 0; count < 80; count++) {
      const spray = {
        color: vec(2, random(0.5, 2), random(0, 1)),
        size: random(0.1, 0.3),
        seconds: 2.5,
        gravity: 9,
        layer: 0,
      };
      fountain.emit(spray, ZERO, rotateY(vec(random(0, 3), random(9, 13), 0), random(0, TAU)));
    }
    setScene(renderer, camera, []);
  },
  blend => render(renderer, blend),
);
