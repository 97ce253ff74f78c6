// A generated map, and a marble that finds its way from one open cell to another.

import {
  bake,
  ball,
  createGrid,
  createRandom,
  createRenderer,
  cube,
  distance,
  findMarkers,
  findPath,
  gridGeometry,
  mapFrom,
  normalize,
  render,
  scale,
  setScene,
  shadows,
  slideOnGrid,
  startLoop,
  subtract,
  times,
  vec,
  ZERO,
} from 'pinch3d';

const SIZE = 17;
const random = createRandom(4);
const isRim = (index: number): boolean => index % (SIZE - 1) === 0;
const map = mapFrom(times(SIZE, row => times(SIZE, column => isRim(row) || isRim(column) || random() < 0.25)));
const grid = createGrid(map);
const floor = findMarkers(grid, '.');

const renderer = createRenderer(document.querySelector('canvas')!, [shadows(40)]);
const camera = { position: vec(16, 34, 30), pitch: -1.2 };
const level = { geometry: gridGeometry(grid), position: ZERO };
const marble = {
  geometry: bake(ball(0.6).tint(1, 0.2, 0).move(0, 0.6, 0)),
  position: floor[99],
};
const crumb = bake(cube(0.5, 0.2, 0.5).tint(0, 0.4, 1));
let goal = marble.position;

startLoop(
  () => {
    const path = findPath(grid, marble.position, goal) ?? [];
    if (path.length && distance(marble.position, goal) > 0.2) {
      const heading = normalize(subtract(path[0], marble.position));
      marble.position = slideOnGrid(grid, marble.position, scale(heading, 0.15), 0.6);
    } else goal = floor[random(0, floor.length) | 0];
    setScene(renderer, camera, [level, marble, ...path.map(position => ({ geometry: crumb, position }))]);
  },
  blend => render(renderer, blend),
);
