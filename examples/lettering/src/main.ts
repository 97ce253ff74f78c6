// One stroke font, three ways: as labels in different styles, as a solid title, and as a number that changes each tick.

import {
  bake,
  createLabel,
  createRenderer,
  css,
  cube,
  recycling,
  render,
  type SceneNode,
  setScene,
  shadows,
  startLoop,
  strokeFont,
  textShape,
  vec,
} from 'pinch3d';

const renderer = createRenderer(document.querySelector('canvas')!, [shadows(), recycling()]);
renderer.light.background = vec(0.1, 0.12, 0.22);

createLabel(
  css`inset: 3vmin 3vmin auto; font-size: 5vmin; line-height: 1; text-align: center; color: #cde; stroke-width: 0.7;`,
  strokeFont,
)("Sphinx of black quartz, judge my vow!\n0123456789 +5% 1:23 3/4 it's - ok?");
createLabel(
  css`inset: auto 50% 5vmin 0; font-size: 11vmin; text-align: center; color: #fc4; stroke-width: 1.5; --ends: square; stroke-linejoin: bevel; transform: skew(-12deg); filter: drop-shadow(0.06em 0.06em #c33);`,
  strokeFont,
)('Turbo');
createLabel(
  css`inset: auto 0 5vmin 50%; font-size: 11vmin; text-align: center; color: #8ff; stroke-width: 0.4; filter: drop-shadow(0 0 0.1em #0cf);`,
  strokeFont,
)('Neon');

const camera = { position: vec(0, 2.6, 7), pitch: -0.2 };
const stage = {
  position: vec(0, -0.2, 0),
  geometry: bake(cube(7, 0.4, 7, 8, 1, 8).cylindrify(3.4).tint(0.25, 0.35, 0.55)),
};
const title = { position: vec(0, 0.62, 0), yaw: 0, geometry: bake(textShape('Pinch', 0.4, 0.22).tint(1, 0.55, 0.25)) };
const counter: SceneNode = { position: vec(0, 1.9, 0), scale: 0.5 };
let ticks = 0;

startLoop(
  () => {
    title.yaw = Math.sin(++ticks / 90) * 0.5;
    // `recycling` frees the last tick's geometry.
    counter.geometry = bake(textShape(`${ticks}`));
    setScene(renderer, camera, [stage, title, counter]);
  },
  blend => render(renderer, blend),
);
