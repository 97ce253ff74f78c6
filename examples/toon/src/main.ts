// Outlines and banded light make plain shapes look drawn. The blaster is a held item, drawn in front of everything.

import {
  bake,
  bandedLight,
  createRenderer,
  cube,
  fog,
  heldItem,
  outlines,
  render,
  rotateY,
  setScene,
  shadows,
  startLoop,
  TAU,
  times,
  vec,
} from 'pinch3d';

const blaster = {
  geometry: bake(
    cube(0.09, 0.09, 0.3)
      .tint(0.3, 0.75, 0.8)
      .merge(
        cube(0.05, 0.05, 0.2).move(0, 0, -0.24).tint(1, 0.5, 0.3),
        cube(0.06, 0.16, 0.07).move(0, -0.11, 0.09).tint(0.4, 0.4, 0.5),
      ),
  ),
  position: vec(0.3, -0.28, -0.85),
  yaw: 0.35,
  pitch: 0.15,
};
const camera = { position: vec(0, 0, 0), yaw: 0, pitch: -0.3, children: [blaster] };
const renderer = createRenderer(document.querySelector('canvas')!, [
  shadows(20),
  bandedLight(),
  outlines(3),
  heldItem(blaster),
  fog(45),
]);

const ground = { geometry: bake(cube(300, 1, 300).tint(0.55, 0.75, 0.4)), position: vec(0, -0.5, 0) };
const ball = {
  geometry: bake(cube(2, 2, 2, 12, 12, 12).spherify(1.2).smooth().tint(1, 0.4, 0.3)),
  position: vec(0, 0, 0),
};
const crate = bake(cube(1.2, 1.2, 1.2).tint(1, 0.8, 0.35));
const crates = times(7, index => ({
  geometry: crate,
  position: rotateY(vec(0, 0.6, 3.5), (index * TAU) / 7),
  yaw: index,
}));
const tower = bake(cube(2, 9, 2).tint(0.6, 0.65, 0.95));
const towers = times(24, index => ({
  geometry: tower,
  position: rotateY(vec(0, (index % 4) - 1, 14 + index), index * 2.4),
}));

startLoop(
  () => {
    camera.yaw += 0.003;
    camera.position = rotateY(vec(0, 4.5, 10), camera.yaw);
    ball.position = vec(0, 1.2 + Math.abs(Math.cos(camera.yaw * 15)) * 1.5, 0);
    setScene(renderer, camera, [ground, ball, ...crates, ...towers]);
  },
  blend => render(renderer, blend),
);
