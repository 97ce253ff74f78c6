// A marble texture and a nebula, both drawn by the GPU at the start.

import {
  bake,
  createRenderer,
  cube,
  glsl,
  render,
  rotateY,
  setScene,
  shadeImages,
  shadeSky,
  sky,
  startLoop,
  textures,
  vec,
  ZERO,
} from 'pinch3d';

// Noise tiles when its period is the number that uv is multiplied by.
const marble = glsl`
  float vein = abs(sin(uv.x * 12.566 + noise(vec3(uv * 4.0, 0.5), 5, 1, 4.0) * 9.0));
  color = mix(vec3(0.2, 0.4, 0.4), vec3(1), sqrt(vein));`;

// Noise read along a direction has no seam and no pole.
const nebula = glsl`
  float gas = noise(direction * 2.0, 5, 2, 256.0) + 0.4;
  color = vec3(gas * gas * 2.0, gas * gas * gas, gas);`;

const renderer = createRenderer(document.querySelector('canvas')!, [
  textures(await shadeImages([marble])),
  sky(await shadeSky(nebula, 1024)),
]);
const block = { geometry: bake(cube(2, 2, 2).paint(0)), position: ZERO, pitch: 0.5, roll: 0.5 };
const camera = { position: ZERO, yaw: 0 };

startLoop(
  () => {
    camera.yaw += 0.005;
    camera.position = rotateY(vec(0, 0, 5), camera.yaw);
    setScene(renderer, camera, [block]);
  },
  blend => render(renderer, blend),
);
