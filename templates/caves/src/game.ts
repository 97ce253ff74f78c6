// The rules: steer through endless caves, dig where they close, and gather pearls, each of which refills the air.
// No renderer is needed here.

import {
  add,
  addCollider,
  avoidWalls,
  createChunks,
  createSubmarine,
  createThirdPersonCamera,
  createWorld,
  type Density,
  distance,
  forwardOf,
  type Input,
  marchingCubes,
  noise3,
  removeCollider,
  type SceneNode,
  stepChaseCamera,
  stepSubmarine,
  streamChunks,
  TICK,
  touchChunks,
  type Vec,
  vec,
  worldCast,
  worldProbe,
  ZERO,
} from 'pinch3d';
import { hull, paintRock, pearl, screw } from './models.ts';

const START = vec(0, -30, 0);
const AIR_SECONDS = 60;
const HOLE_RADIUS = 7;
const CHUNK_SIZE = vec(20, 20, 20);

const holes = [START];

/** Rock is wherever this is above 0: noise, less a ball for each hole. */
const rockNear = (center: Vec): Density => {
  const near = holes.filter(hole => distance(hole, center) < 40);
  return (x, y, z) =>
    Math.min(
      noise3(x / 30, y / 24, z / 30, 2) * 30 - 2,
      ...near.map(hole => distance(hole, vec(x, y, z)) - HOLE_RADIUS),
    );
};

const world = createWorld();

const chunks = createChunks(
  CHUNK_SIZE,
  70,
  origin => {
    const center = add(origin, CHUNK_SIZE, 0.5);
    const density = rockNear(center);
    const geometry = paintRock(marchingCubes(density, origin, vec(10, 10, 10), 2));
    const name = `${origin.x} ${origin.y} ${origin.z}`;
    const hasRoom = density(center.x, center.y, center.z) < -6;
    const prize = { geometry: pearl, position: center, lamp: vec(40, 10, 30) };
    return { geometry, position: ZERO, collider: addCollider(world, geometry), name, prize, hasRoom };
  },
  chunk => removeCollider(world, chunk.collider),
);

const propeller = { geometry: screw, position: vec(0, 0, 2.4), roll: 0 };
export const headlight = { position: vec(0, 0, -2) };

/** A new dive. The caves stay as the last one dug them. */
export const createGame = () => {
  while (streamChunks(chunks, START));
  return {
    sub: Object.assign(createSubmarine(START), { geometry: hull, children: [propeller, headlight] }),
    camera: createThirdPersonCamera(START, { distance: 9, height: 0.5, pitch: -0.35 }),
    taken: new Set<string>(),
    air: AIR_SECONDS,
  };
};

export type Game = ReturnType<typeof createGame>;

const loaded = () => [...chunks.loaded.values()].map(chunk => chunk.content);
const withPearls = ({ taken }: Game) => loaded().filter(chunk => chunk.hasRoom && !taken.has(chunk.name));

/** One tick. True when a pearl was taken. */
export const stepGame = (game: Game, { move, held, pressed }: Input): boolean => {
  const { sub, camera, taken } = game;
  stepSubmarine(sub, worldProbe(world), -move.z, -move.x, (held.Space ? 1 : 0) - (held.ShiftLeft ? 1 : 0));
  propeller.roll += 0.03 - move.z * 0.4;
  if (pressed.KeyF) {
    const hole = add(sub.position, forwardOf(sub), HOLE_RADIUS);
    holes.push(hole);
    touchChunks(chunks, hole, HOLE_RADIUS + 6);
  }
  streamChunks(chunks, sub.position);
  camera.pitch = sub.pitch * 0.6 - 0.35;
  stepChaseCamera(camera, sub);
  avoidWalls(camera, worldCast(world));

  const found = withPearls(game).find(({ prize }) => distance(prize.position, sub.position) < 3.5);
  if (found) taken.add(found.name);
  game.air = found ? AIR_SECONDS : Math.max(game.air - TICK, 0);
  return !!found;
};

export const describeScene = (game: Game): SceneNode[] => [
  game.sub,
  ...loaded(),
  ...withPearls(game).map(chunk => chunk.prize),
];
