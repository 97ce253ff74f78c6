// A plane that loops and rolls freely. S pulls its nose up and W pushes it down, and A and D roll it.

import {
  add,
  bake,
  createInstances,
  createRenderer,
  createTerrain,
  createThirdPersonCamera,
  cube,
  faceAlong,
  fog,
  forwardOf,
  instancing,
  keyboard,
  length,
  lookAlong,
  noise2,
  readInput,
  render,
  rotate,
  rotationOf,
  setScene,
  shadows,
  startLoop,
  stepChaseCamera,
  subtract,
  TAU,
  TICK,
  terrainHeight,
  terrainShape,
  times,
  touch,
  turn,
  UP,
  vec,
  ZERO,
} from 'pinch3d';

const SPEED = 30;
const HOME = vec(0, 40, 0);

const terrain = createTerrain(120, 10, (x, z) => noise2(x / 110, z / 110, 3) * 70);
const painted = terrainShape(terrain).each(
  vertex => (vertex.color = vec(0.3 + vertex.y / 70, 0.65, 0.3 + vertex.y / 99)),
);
const land = { geometry: bake(painted.merge(cube(4000, 1, 4000).tint(0.2, 0.5, 0.8))), position: ZERO };

// Hoops of sixteen blocks, along the path of a wide loop.
const blocks = times(12 * 16, index => {
  const along = ((index >> 4) / 12) * TAU;
  const hoop = rotationOf({ pitch: along });
  const outward = rotate(rotate(UP, rotationOf({ roll: (index / 16) * TAU })), hoop);
  return {
    position: add(add(vec(0, 95, -60), rotate(UP, hoop), -50), outward, 7),
    orientation: lookAlong(forwardOf({ orientation: hoop }), outward),
    tint: index % 2 ? vec(1, 0.8, 0.1) : vec(1, 1, 1),
  };
});
const hoops = { geometry: bake(cube(3, 0.8, 0.8)), position: ZERO, instances: createInstances(blocks) };

const fuselage = cube(1, 1, 5)
  .select(vertex => vertex.z > 0)
  .scale(0.3, 0.4, 1)
  .all()
  .tint(0.9, 0.2, 0.15);
const model = fuselage
  .merge(cube(7, 0.15, 1.4).move(0, 0, -0.8))
  .merge(cube(2.6, 0.1, 0.7).move(0, 0.1, 2.2))
  .merge(cube(0.1, 1.1, 0.7).move(0, 0.6, 2.2).tint(0.9, 0.2, 0.15))
  .merge(cube(0.6, 0.4, 1.1).move(0, 0.55, -0.9).tint(0.1, 0.2, 0.4));
const plane = { geometry: bake(model), position: vec(0, 45, 10), orientation: rotationOf({ roll: 0.4 }) };

const camera = createThirdPersonCamera(plane.position, { distance: 9, height: 2, pitch: -0.15 });
const renderer = createRenderer(document.querySelector('canvas')!, [instancing(), shadows(), fog(300)]);
const devices = [keyboard(), touch([])];

startLoop(
  () => {
    const { move } = readInput(devices);
    // Both turns are about the plane's own axes, so the controls feel the same whichever way up it is.
    plane.orientation = turn(plane.orientation, rotate(vec(1, 0, 0), plane.orientation), move.z * 1.3 * TICK);
    plane.orientation = turn(plane.orientation, forwardOf(plane), move.x * 2.5 * TICK);

    const { x, y, z } = plane.position;
    const toHome = subtract(HOME, plane.position);
    if (y < Math.max(terrainHeight(terrain, x, z), 0) + 10) faceAlong(plane, UP, 0.06);
    else if (length(toHome) > 250) faceAlong(plane, toHome, 0.03);
    plane.position = add(plane.position, forwardOf(plane), SPEED * TICK);

    stepChaseCamera(camera, plane, 0.1);
    setScene(renderer, camera, [land, hoops, plane]);
  },
  blend => render(renderer, blend),
);
