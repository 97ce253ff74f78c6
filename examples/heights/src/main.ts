// Two height fields from SVG: hills with a moat, a level yard and a path painted on, and the folds of a banner.

import {
  bake,
  cloth,
  createRenderer,
  cube,
  grass,
  heightAt,
  hills,
  rasterize,
  rasterizeHeights,
  render,
  setScene,
  shadows,
  softened,
  startLoop,
  svg,
  textures,
  vec,
  water,
  ZERO,
} from 'pinch3d';

const [GRASS, WATER, CLOTH] = [0, 1, 2];

const moatAndYard = svg`<circle cx="256" cy="256" r="110" fill="#888" stroke="#000" stroke-width="50" />`;
const path = svg`<path d="M256 300v212" stroke="#888" stroke-width="40" />`;
const heights = await rasterizeHeights(hills(5) + softened(7, moatAndYard + path));
const folds = await rasterizeHeights(hills(5, 1, 1));

const land = cube(40, 1, 40, 80, 1, 80)
  .select(vertex => vertex.y > 0)
  .each(vertex => (vertex.y += heightAt(heights, vertex.x / 40 + 0.5, vertex.z / 40 + 0.5) * 6))
  .all()
  .spreadUv(4)
  .paint(GRASS);
const banner = cube(4, 6, 0.05, 32, 12)
  .each(vertex => (vertex.z += heightAt(folds, vertex.x / 4 + 0.5, 0.5 - vertex.y / 6) * (3 - vertex.y) * 0.5))
  .paint(CLOTH)
  .move(0, 9, 0)
  .merge(cube(0.2, 10, 0.2).move(0, 7, -0.2), cube(4.6, 0.2, 0.2).move(0, 12, 0));
const moat = cube(30, 1, 30).move(0, 1.3, 0).spreadUv(6).paint(WATER);

const layers = textures(await rasterize([grass(), water(), cloth()]));
const renderer = createRenderer(document.querySelector('canvas')!, [layers, shadows()]);
const camera = { position: vec(0, 19, 27), pitch: -0.55 };
const node = { geometry: bake(land.merge(banner, moat)), position: ZERO, yaw: 0 };

startLoop(
  () => {
    node.yaw += 0.002;
    setScene(renderer, camera, [node]);
  },
  blend => render(renderer, blend),
);
