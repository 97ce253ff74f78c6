// A lamp that casts shadows goes round a hall, whose corners are lit by flickering flames.

import {
  bake,
  carriedLamp,
  createGrid,
  createRenderer,
  cube,
  emissive,
  findMarkers,
  flicker,
  gridGeometry,
  parseMap,
  pointLights,
  render,
  setScene,
  startLoop,
  TICK,
  UP,
  vec,
  ZERO,
} from 'pinch3d';

const grid = createGrid(
  parseMap(`
  #####
 #T...T#
#.......#
#..#.#..#
#.......#
#..#.#..#
#.......#
 #T...T#
  #####`),
);

const bulb = bake(cube(0.25, 0.25, 0.25).tint(3, 2.5, 2));
const lamp = { geometry: bulb, position: ZERO, color: vec(5, 7, 10) };
const flames = findMarkers(grid, 'T').map(({ x, z }) => ({ geometry: bulb, position: vec(x, 1, z), lamp: ZERO }));
const hall = { geometry: gridGeometry(grid), position: ZERO };
const night = {
  sunDirection: UP,
  sunColor: ZERO,
  skyColor: vec(0.02, 0.02, 0.04),
  groundColor: ZERO,
  background: ZERO,
};
const renderer = createRenderer(
  document.querySelector('canvas')!,
  [pointLights(), carriedLamp(lamp), emissive()],
  night,
);
const camera = { position: vec(8, 17, 17), pitch: -1.1 };
let seconds = 0;

startLoop(
  () => {
    seconds += TICK;
    lamp.position = vec(8 + Math.sin(seconds) * 4, 2, 8 + Math.cos(seconds) * 4);
    flames.forEach((flame, index) => (flame.lamp = flicker(vec(1.5, 0.5, 0.1), seconds, index)));
    setScene(renderer, camera, [hall, lamp, ...flames]);
  },
  blend => render(renderer, blend),
);
