// Land from a seed: hills, a lake, winding trails with soft edges, and woods that keep off both.

import {
  bake,
  blendedLayers,
  clock,
  createInstances,
  createRenderer,
  createTerrain,
  dirt,
  type Field,
  flood,
  fog,
  glsl,
  grass,
  instancing,
  lathe,
  layTrails,
  noise2,
  paintTrails,
  rasterize,
  render,
  rotateY,
  scatter,
  setScene,
  shaderSky,
  shadows,
  startLoop,
  terrainShape,
  textures,
  vec,
  winding,
  ZERO,
} from 'pinch3d';

const hills: Field = (x, z) => noise2(x / 50, z / 50, 4, 1) * 18 + 2;
const growth: Field = (x, z) => noise2(x / 25, z / 25, 1, 2);
const terrain = layTrails(createTerrain(120, 2, hills, 0), winding(50, 4, 3));

const land = { geometry: bake(terrainShape(terrain).apply(paintTrails, terrain, 0, 1)), position: ZERO };
const woods = {
  geometry: bake(lathe([0.2, 0, 0.2, 1, 1.3, 1, 0, 5], 6).tint(0.2, 0.5, 0.3)),
  position: ZERO,
  instances: createInstances(scatter(terrain, growth, [[0.1, 1]], 3)),
};

const renderer = createRenderer(document.querySelector('canvas')!, [
  clock(),
  textures(await rasterize([grass(), dirt('#db8')])),
  blendedLayers(0.4),
  instancing(),
  shadows(80),
  shaderSky(
    glsl`vec3 skyAt(vec3 direction) { return vec3(0.7, 0.85, 1) - max(direction.y, 0.0) * vec3(0.6, 0.4, 0.1); }`,
  ),
  flood(terrain.water),
  fog(170),
]);
const camera = { position: ZERO, yaw: 0, pitch: -0.6 };

startLoop(
  () => {
    camera.yaw += 0.002;
    camera.position = rotateY(vec(0, 40, 70), camera.yaw);
    setScene(renderer, camera, [land, woods]);
  },
  blend => render(renderer, blend),
);
