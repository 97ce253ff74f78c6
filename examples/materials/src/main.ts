// Every library material on a turning cube, then three that are put together: moss, a sign, and a recipe from scratch.

import {
  bake,
  bark,
  brick,
  bump,
  cloth,
  createRenderer,
  cube,
  dirt,
  grass,
  lettering,
  metal,
  patches,
  planks,
  rasterize,
  render,
  rock,
  setScene,
  startLoop,
  svg,
  textures,
  vec,
  water,
} from 'pinch3d';

/** A colour table turns the veins of turbulence into fire, and a pattern lays a grating over it. */
const furnace = svg`
  <filter id="fire" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence baseFrequency="${6 / 512}" numOctaves="4" stitchTiles="stitch" />
    <feColorMatrix values="2 0 0 0 0 2 0 0 0 0 2 0 0 0 0 0 0 0 0 1" />
    <feComponentTransfer>
      <feFuncR type="table" tableValues="1 1 0.3 0" />
      <feFuncG type="table" tableValues="1 0.3 0 0" />
      <feFuncB type="table" tableValues="0.5 0 0 0" />
    </feComponentTransfer>
  </filter>
  <linearGradient id="round"><stop stop-color="#888" /><stop offset="1" stop-color="#111" /></linearGradient>
  <pattern id="bars" width="0.25" height="1"><rect width="30" height="512" fill="url(#round)" /></pattern>
  <rect width="512" height="512" filter="url(#fire)" />
  <rect width="512" height="512" fill="url(#bars)" />`;

const recipes = [brick(), rock(), planks(), bark(), grass(), dirt(), metal(), cloth(), water()];
recipes.push(brick('#bbb', '#333', 3, 3) + patches(grass()), planks() + lettering('Mind\nthe moat'), furnace);

const renderer = createRenderer(document.querySelector('canvas')!, [textures(await rasterize(recipes)), bump()]);
const camera = { position: vec(0, 0, 9), fov: 0.6 };
const cubes = recipes.map((_, layer) => ({
  geometry: bake(cube(1.1, 1.1, 1.1).paint(layer)),
  position: vec((layer % 4) * 1.8 - 2.7, 1.7 - (layer >> 2) * 1.7, 0),
  pitch: 0.3,
  yaw: 0,
}));

startLoop(
  () => {
    for (const node of cubes) node.yaw += 0.005;
    setScene(renderer, camera, cubes);
  },
  blend => render(renderer, blend),
);
