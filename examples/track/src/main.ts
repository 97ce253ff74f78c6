// A road swept along a spline, with banks and a loop, and a car that holds to it. Drive with WASD.

import {
  addCollider,
  bake,
  createRenderer,
  createSpline,
  createStuntCar,
  createThirdPersonCamera,
  createWorld,
  cube,
  keyboard,
  nearestAlong,
  poseAlong,
  readInput,
  render,
  setScene,
  shadows,
  startLoop,
  stepChaseCamera,
  stepStuntCar,
  sweep,
  TAU,
  times,
  touch,
  vec,
  ZERO,
} from 'pinch3d';

// The loop drifts to the right, so that it comes down beside its way in.
const loop = times(9, at => vec(at * 2, 16 - Math.cos((at * TAU) / 8) * 16, -60 - Math.sin((at * TAU) / 8) * 16));
const bends = [vec(16, 0, -90), vec(60, 8, -130), vec(100, 14, -80), vec(90, 4, 30), vec(40, 0, 70), vec(0, 0, 30)];
const spline = createSpline([ZERO, vec(0, 0, -30), ...loop, ...bends], 20);

// Over the left rail, across the road, over the right rail, and back underneath.
const PROFILE = [-6, -1, -6, 1.5, -5, 1.5, -5, 0, 0, 0, 5, 0, 5, 1.5, 6, 1.5, 6, -1, -6, -1];
const road = sweep(spline, PROFILE)
  .tint(1, 0.5, 0.15)
  .select(({ side }) => side === 3 || side === 4)
  .tint(0.3, 0.33, 0.42);
const world = createWorld();
addCollider(world, bake(road));
road.merge(...times(spline.length / 10, dash => sweep(spline, [-0.2, 0.05, 0.2, 0.05], dash * 10, dash * 10 + 4)));
const track = { geometry: bake(road), position: ZERO };

const startAt = (metres: number) => createStuntCar(poseAlong(spline, metres), { topSpeed: 45, acceleration: 24 });
const cabin = cube(1.4, 0.5, 1.4).move(0, 1, 0.3).tint(0.1, 0.2, 0.3);
const car = { ...startAt(0), geometry: bake(cube(1.8, 0.6, 3.2).move(0, 0.5, 0).tint(0.1, 0.8, 0.9).merge(cabin)) };
const camera = createThirdPersonCamera(car.position, { distance: 8, height: 3, pitch: -0.05 });
const renderer = createRenderer(document.querySelector('canvas')!, [shadows(60)]);
const devices = [keyboard(), touch([])];
let progress = 0;

startLoop(
  () => {
    const { move } = readInput(devices);
    stepStuntCar(car, world, move.x, -move.z, move.z);
    progress = nearestAlong(spline, car.position, progress);
    if (car.position.y < -20) Object.assign(car, startAt(progress));
    stepChaseCamera(camera, car, 0.15);
    setScene(renderer, camera, [track, car]);
  },
  blend => render(renderer, blend),
);
