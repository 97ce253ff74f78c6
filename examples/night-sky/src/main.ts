// A sky from recipes, a lamp behind glass, and a glow over the whole picture.

import {
  bake,
  clouds,
  createRenderer,
  cube,
  culling,
  emissive,
  glow,
  moon,
  pointLights,
  rasterizeSky,
  render,
  rotateY,
  screenEffect,
  setScene,
  sky,
  skyGradient,
  stars,
  startLoop,
  TAU,
  times,
  transparency,
  vec,
  ZERO,
} from 'pinch3d';

const night =
  skyGradient('#001', '#013', '#358', '#013', '#001') + stars() + moon(0.4, 0.3, 0.04) + clouds('#679', 0.4);

const renderer = createRenderer(
  document.querySelector('canvas')!,
  [pointLights(1), emissive(), sky(await rasterizeSky(night)), culling(), transparency(), screenEffect(glow())],
  {
    sunDirection: vec(-1, 1, -2),
    sunColor: vec(0.1, 0.15, 0.3),
    skyColor: vec(0.03, 0.05, 0.1),
    groundColor: ZERO,
    background: ZERO,
  },
);

const flame = { geometry: bake(cube(0.4, 0.6, 0.4).tint(3, 1.5, 0.5)), position: vec(0, 0.8, 0), lamp: vec(9, 4, 1) };
const glass = { geometry: bake(cube(1, 1.6, 1).tint(0.5, 0.8, 1)), position: vec(0, 0.8, 0), opacity: 0.3 };
const hill = { geometry: bake(cube(1, 1, 1, 6, 1, 6).cylindrify(7).tint(0.4, 0.6, 0.4)), position: vec(0, -0.5, 0) };
const slab = bake(cube(1, 4, 0.5).tint(0.7));
const stones = times(9, index => ({
  geometry: slab,
  position: rotateY(vec(0, 0, 4), (index * TAU) / 9),
  yaw: (index * TAU) / 9,
}));
const camera = { position: ZERO, yaw: 0.35 };

startLoop(
  () => {
    camera.yaw += 0.002;
    camera.position = rotateY(vec(0, 2.5, 9), camera.yaw);
    setScene(renderer, camera, [hill, flame, glass, ...stones]);
  },
  blend => render(renderer, blend),
);
