// The land and the rules. Nothing here draws, so it also runs in Node. Change SEED for another island.

import {
  bounceOffPost,
  createCar,
  createTerrain,
  createThirdPersonCamera,
  distance,
  type Field,
  type Input,
  layTrails,
  noise2,
  scatter,
  stepCar,
  stepChaseCamera,
  TICK,
  terrainHeight,
  trailAt,
  vec,
  winding,
} from 'pinch3d';

const SEED = 1;
const RALLY_SECONDS = 300;

const hills: Field = (x, z) => noise2(x / 90, z / 90, 3, SEED) * 22 + 7 - (x * x + z * z) / 2500;
const growth: Field = (x, z) => noise2(x / 40, z / 40, 2, SEED + 5);
export const terrain = layTrails(createTerrain(130, 3, hills, 0), winding(80, 7, SEED + 9));
/** The car wades through the sea. */
const ground: Field = (x, z) => Math.max(terrainHeight(terrain, x, z), -0.5);

// Bands of one noise: woods where it is high, bushes around them, and balloons along two thin lines.
export const trees = scatter(terrain, growth, [[0.1, 1]], 6);
export const bushes = scatter(terrain, growth, [[0.04, 0.1]], 4);
export const balloons = scatter(
  terrain,
  growth,
  [
    [-0.16, -0.13],
    [-0.03, 0],
  ],
  18,
);

export const createGame = () => {
  const car = createCar(vec(0, ground(0, 0), 0));
  const camera = createThirdPersonCamera(car.position, { distance: 8, height: 2.5, pitch: -0.2 });
  return { car, camera, left: balloons, seconds: RALLY_SECONDS };
};

export type Game = ReturnType<typeof createGame>;

export const isOver = (game: Game): boolean => !game.left.length || game.seconds <= 0;

export const stepGame = (game: Game, { move, held }: Input): void => {
  const { car, camera } = game;
  const { x, y, z } = car.position;
  car.traction = held.Space ? 1.5 : trailAt(terrain, x, z) > 0.5 ? 8 : 4;
  car.topSpeed = y < 0 ? 10 : 28;
  stepCar(car, ground, move.x * 1.4, move.z * -1.4, move.z * 1.4);
  for (const tree of trees) bounceOffPost(car, tree.position, 1.3);
  game.left = game.left.filter(balloon => distance(balloon.position, car.position) > 3);
  game.seconds = Math.max(game.seconds - TICK, 0);
  stepChaseCamera(camera, { position: car.position, yaw: car.travel });
  camera.position.y = Math.max(camera.position.y, ground(camera.position.x, camera.position.z) + 1);
};
