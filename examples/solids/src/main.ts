// A ruined chapel, from every way of making a solid: wall, carve, lathe, extrude, mirror and repeat.

import {
  bake,
  brick,
  carve,
  createRenderer,
  cube,
  extrude,
  lathe,
  mirror,
  rasterize,
  render,
  repeat,
  setScene,
  shadows,
  startLoop,
  textures,
  vec,
  wall,
  ZERO,
} from 'pinch3d';

const windows = [2, 5, 8].map(along => ({ along, width: 1.4, height: 2.6, sill: 1, rise: 1 }));
const side = wall(vec(3.7, 0, -5), vec(3.7, 0, 5), 4.5, 0.6, ...windows);
const rose = lathe([0, -1, 1.2, -1, 1.2, 1, 0, 1])
  .rotate(Math.PI / 2, 0, 0)
  .move(0, 4.5, 0);
const gable = extrude([-4, 0, 4, 0, 4, 4.5, 0, 8, -4, 4.5], 0.6).apply(carve, rose).move(0, 0, -5.3);
const bite = cube(1, 1, 1, 3, 3, 3).spherify(3).move(4, 5.5, 5);
const column = lathe([0.5, 0, 0.5, 0.3, 0.3, 0.5, 0.25, 3.5, 0.5, 3.8, 0.5, 4, 0, 4], 12, 2).move(1.7, 0, -3);

const chapel = mirror(side)
  .apply(carve, bite)
  .merge(gable, cube(11, 0.5, 14).move(0, -0.25, 0))
  // Texture by position, so the bricks run on from wall to gable.
  .spreadUv(2.5)
  .merge(mirror(repeat(column, 3, 0, 0, 3)))
  .paint(0);

const renderer = createRenderer(document.querySelector('canvas')!, [textures(await rasterize([brick()])), shadows(15)]);
const camera = { position: vec(0, 7, 14), pitch: -0.35 };
const node = { geometry: bake(chapel), position: ZERO, yaw: -0.5 };

startLoop(
  () => {
    node.yaw += 0.003;
    setScene(renderer, camera, [node]);
  },
  blend => render(renderer, blend),
);
