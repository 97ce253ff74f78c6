// The rules. They need no screen, so a test can play them in Node.

import {
  add,
  addCollider,
  avoidWalls,
  bake,
  createThirdPersonCamera,
  createWalker,
  createWorld,
  distance,
  faceAlong,
  type GameState,
  type Input,
  jumpWalker,
  length,
  nextState,
  rotateY,
  scale,
  stepThirdPersonCamera,
  stepWalker,
  TICK,
  times,
  UP,
  vec,
  worldCast,
} from 'pinch3d';
import { around, island } from './models.ts';

const START = vec(0, 0, 19);
const RUN_SPEED = 6;
const SEA_BED = -2;

export const islandGeometry = bake(island());

// Each stands on the way to the next: the steps, the terrace, the pillars, the balcony. Three more lie along the shore.
const GEM_PLACES = [
  around(0, 14, 1),
  around(0, 5, 3),
  vec(-12, 2, 4),
  around(2.1, 6.6, 5.7),
  around(0, 3, 9),
  ...times(3, index => around(1.5 + index * 1.6, 22, 0.8)),
];

export const createGame = () => {
  const world = createWorld();
  addCollider(world, islandGeometry);
  return {
    state: 'title' as GameState,
    world,
    hero: createWalker(START),
    camera: createThirdPersonCamera(START, { pitch: -0.1 }),
    gems: GEM_PLACES,
    found: 0,
    seconds: 0,
  };
};

export type Game = ReturnType<typeof createGame>;

export const stepGame = (game: Game, input: Input): void => {
  game.state = nextState(game.state, input);
  // An ending leads back to the title, with a new game. Steering leaves the title, as a key or a tap does.
  if (game.state === 'title' && game.seconds) Object.assign(game, createGame());
  if (game.state === 'title' && length(input.move)) game.state = 'play';
  if (game.state !== 'play') return;

  const { world, hero, camera } = game;
  // Forward means away from the camera.
  const wish = scale(rotateY(input.move, camera.yaw), RUN_SPEED);
  jumpWalker(hero, !!input.held.Space);
  stepWalker(hero, world, wish);
  faceAlong(hero, wish);
  // The camera flies back to the start after it.
  if (hero.position.y < SEA_BED) hero.position = START;

  stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
  avoidWalls(camera, worldCast(world));

  game.seconds += TICK;
  game.gems = game.gems.filter(gem => distance(gem, add(hero.position, UP)) > 1.2);
  game.found = GEM_PLACES.length - game.gems.length;
  if (!game.gems.length) game.state = 'end';
};

export const statusText = (game: Game): string =>
  `Gems: ${game.found} / ${GEM_PLACES.length}\n` +
  {
    title: 'Find them all on Gem Island\n',
    play: '',
    pause: 'Paused\n',
    end: `You found them all in ${Math.round(game.seconds)} seconds!\nTap or press Enter to play again\n`,
  }[game.state];
