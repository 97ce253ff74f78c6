// Drive with WASD. Hold Space to lose traction and drift, and try the mound and the post.

import {
  bake,
  bounceOffPost,
  createCar,
  createRenderer,
  createTerrain,
  createThirdPersonCamera,
  cube,
  type Field,
  keyboard,
  noise2,
  poseWheels,
  readInput,
  render,
  setScene,
  shadows,
  startLoop,
  stepCar,
  stepChaseCamera,
  terrainHeight,
  terrainShape,
  touch,
  vec,
  ZERO,
} from 'pinch3d';

const terrain = createTerrain(100, 3, (x, z) => Math.max(4 - Math.hypot(x, z + 50) / 4, 0));
const ground: Field = (x, z) => terrainHeight(terrain, x, z);
const mottled = terrainShape(terrain).each(
  vertex => (vertex.color = vec(0.5 + noise2(vertex.x / 7, vertex.z / 7) / 2, 0.7, 0.4)),
);
const land = { geometry: bake(mottled), position: ZERO };
const post = { geometry: bake(cube(2, 8, 2, 3, 1, 3).cylindrify(1)), position: vec(12, 0, -25) };

const tyre = bake(cube(0.4, 1, 1, 1, 2, 2).cylindrify(0.5, 'x').tint(0.2));
const wheels = [-1, 1].flatMap(x => [-1.2, 1.2].map(z => ({ geometry: tyre, position: vec(x, 0.5, z) })));
const car = {
  ...createCar(ZERO),
  geometry: bake(cube(1.6, 0.7, 3.6).move(0, 0.8, 0).tint(1, 0.3, 0.2)),
  children: wheels,
};
const camera = createThirdPersonCamera(car.position, { distance: 9 });
const renderer = createRenderer(document.querySelector('canvas')!, [shadows()]);
const devices = [keyboard(), touch([['Space', 'Drift']])];

startLoop(
  () => {
    const { move, held } = readInput(devices);
    car.traction = held.Space ? 1.5 : 6;
    stepCar(car, ground, move.x, -move.z, move.z);
    bounceOffPost(car, post.position, 2);
    poseWheels(car, wheels);
    stepChaseCamera(camera, { position: car.position, yaw: car.travel });
    setScene(renderer, camera, [land, post, car]);
  },
  blend => render(renderer, blend),
);
