// The rules: take every gem and reach the way out, and keep clear of the ghost.
// Draw the dungeon in dungeon.level, or paint it in the workbench: # is wall, S the start, X the way out, * a gem,
// T a brazier and G the ghost.

import {
  add,
  avoidWalls,
  cellUnder,
  createGrid,
  createThirdPersonCamera,
  distance,
  type Ending,
  faceAlong,
  findMarkers,
  findPath,
  gridCast,
  type Input,
  inSight,
  normalize,
  rotateY,
  scale,
  slideOnGrid,
  stepThirdPersonCamera,
  subtract,
  TICK,
} from 'pinch3d';
import map from './dungeon.level';

/** Cells are 2.5 metres across, and walls are 1 thick. */
export const grid = createGrid(map, 2.5, 1);

export const createGame = () => {
  const [start] = findMarkers(grid, 'S');
  const [lair] = findMarkers(grid, 'G');
  return {
    hero: { position: start, yaw: 0 },
    ghost: { position: lair, yaw: Math.PI, goal: lair },
    camera: createThirdPersonCamera(start),
    gems: findMarkers(grid, '*').map(position => ({ position, yaw: 0 })),
    seconds: 0,
    ending: undefined as Ending | undefined,
  };
};

export type Game = ReturnType<typeof createGame>;

export const stepGame = (game: Game, input: Input): void => {
  const { hero, ghost, camera } = game;
  game.seconds += TICK;
  const wish = rotateY(input.move, camera.yaw);
  hero.position = slideOnGrid(grid, hero.position, scale(wish, 6 * TICK));
  faceAlong(hero, wish);
  stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
  avoidWalls(camera, gridCast(grid));

  // The ghost goes to where it last saw the hero.
  const gap = distance(ghost.position, hero.position);
  if (gap < 14 && inSight(grid, ghost.position, hero.position)) ghost.goal = hero.position;
  const path = findPath(grid, ghost.position, ghost.goal);
  if (path && distance(ghost.position, ghost.goal) > 0.1) {
    const heading = normalize(subtract(path[0], ghost.position));
    ghost.position = add(ghost.position, heading, 3 * TICK);
    faceAlong(ghost, heading);
  }

  for (const gem of game.gems) gem.yaw += 2 * TICK;
  game.gems = game.gems.filter(gem => distance(gem.position, hero.position) > 1.2);
  if (gap < 0.9) game.ending = 'lost';
  if (!game.gems.length && cellUnder(grid, hero.position) === 'X') game.ending = 'won';
};
