// The rules: drive, gather strays, and bring each to its farm before the storm. They run without a renderer.

import {
  type Car,
  createCar,
  createThirdPersonCamera,
  type Ending,
  type Input,
  mix,
  type Pose,
  stepChaseCamera,
  type ThirdPersonCamera,
  TICK,
  ZERO,
} from 'pinch3d';
import { drive, type Prop, smashProps } from './driving.ts';
import { announce, type GameEvent } from './events.ts';
import { herd, type Stray, stepTwisters, type Twister } from './herding.ts';
import { KINDS } from './kinds.ts';
import { createLand, type Land, onGround } from './land.ts';
import { regions } from './regions.ts';

/** The storm shows, and is heard, this long before it breaks. */
export const WARNING_SECONDS = 15;
const FIRST_LAND_SECONDS = 75;
/** Each land gives this share of the time that the one before gave. */
const SHRINKAGE = 0.8;

export interface Game {
  land: Land;
  /** How many lands this run has cleared. */
  level: number;
  truck: Car;
  camera: ThirdPersonCamera;
  strays: Stray[];
  /** From the bottom of the pile up. */
  riders: Stray[];
  stars: Pose[];
  props: Prop[];
  twisters: Twister[];
  delivered: number;
  /** Deliveries since the truck was last empty. */
  streak: number;
  /** Of the whole run. */
  score: number;
  /** Until the storm breaks. */
  seconds: number;
  /** How long the truck has been in the air, or sliding. */
  airTime: number;
  driftTime: number;
  /** How far it has spun in this jump, in radians. */
  spin: number;
  /** Seconds left of each. */
  boost: number;
  horn: number;
  newsSeconds: number;
  news: string;
  events: GameEvent[];
}

export const createGame = (seed: number, level = 0, score = 0): Game => {
  const land = createLand(regions[level % regions.length], seed);
  const truck = createCar(onGround(land, ZERO), land.heading);
  return {
    land,
    level,
    truck,
    // It starts beside the truck, for the title, and swings in behind as play begins.
    camera: createThirdPersonCamera(truck.position, { distance: 8.5, height: 3, pitch: -0.12, yaw: land.heading + 2 }),
    strays: land.hideouts.map(({ position }, index) => ({
      kind: KINDS[index % 3],
      home: land.farms[index % 3],
      position,
      yaw: index,
      isFound: false,
    })),
    riders: [],
    stars: land.stars,
    props: land.props.map(prop => ({ ...prop, pitch: 0 })),
    twisters: land.landmarks.slice(0, level + 1).map(({ position }) => ({ position, rest: 0 })),
    delivered: 0,
    streak: 0,
    score,
    seconds: FIRST_LAND_SECONDS * SHRINKAGE ** level,
    airTime: 0,
    driftTime: 0,
    spin: 0,
    boost: 0,
    horn: 0,
    newsSeconds: 3,
    news: `Land ${level + 1}\n${land.region.name}`,
    events: [],
  };
};

export const isWon = (game: Game): boolean => game.delivered === game.strays.length;

/** The camera's view widens with speed. */
export const follow = ({ camera, truck, land }: Game, subject: Pose, distance: number): void => {
  camera.distance = mix(camera.distance, distance, 0.05);
  stepChaseCamera(camera, subject, 0.08, camera.distance + 2);
  camera.position.y = Math.max(camera.position.y, onGround(land, camera.position).y + 2);
  camera.fov = mix(camera.fov ?? 1, 1 + truck.speed / 200, 0.1);
};

export const stepGame = (game: Game, input: Input): Ending | undefined => {
  const { truck, seconds } = game;
  game.seconds -= TICK;
  // Thunder warns every five seconds, and last as the storm breaks.
  if (game.seconds < WARNING_SECONDS && Math.floor(seconds / 5) > Math.floor(game.seconds / 5))
    announce(game, 'warning', 'The storm is coming!');
  game.boost -= TICK;
  game.horn -= TICK;
  game.newsSeconds -= TICK;
  drive(game, input);
  smashProps(game);
  herd(game, input);
  stepTwisters(game);
  // The camera trails the direction of travel, so that a drift shows.
  follow(game, { position: truck.position, yaw: truck.travel }, 8.5);
  if (isWon(game)) {
    game.score += (game.seconds | 0) * 50;
    return 'won';
  }
  if (game.seconds < 0) {
    game.twisters[0].position = truck.position;
    return 'lost';
  }
};
