// The rules: drive, gather strays, and bring each to its farm before the storm. They run without a renderer.

import {
  type Car,
  createCar,
  createThirdPersonCamera,
  type Input,
  mix,
  type Pose,
  stepChaseCamera,
  type ThirdPersonCamera,
  TICK,
  ZERO,
} from 'pinch3d';
import { drive, type Prop, smashProps } from './driving.ts';
import { herd, type Stray, stepTwisters, type Twister } from './herding.ts';
import { type Land, onGround } from './land.ts';

export const STARTING_SECONDS = 70;
/** Each loss in a row adds this to the next try. */
const MERCY_SECONDS = 20;

export interface Game {
  land: Land;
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
  events: number[];
}

export const createGame = (land: Land, losses = 0): Game => {
  const truck = createCar(onGround(land, ZERO), land.heading);
  return {
    land,
    truck,
    camera: createThirdPersonCamera(truck.position, { distance: 8.5, height: 3, pitch: -0.12 }),
    strays: land.hideouts.map(({ position }, index) => ({ kind: index % 3, position, yaw: index, isFound: false })),
    riders: [],
    stars: land.stars,
    props: land.props.map(prop => ({ ...prop, pitch: 0 })),
    twisters: land.landmarks.slice(0, land.region.twisters).map(({ position }) => ({ position, rest: 0 })),
    delivered: 0,
    streak: 0,
    score: 0,
    seconds: STARTING_SECONDS + losses * MERCY_SECONDS,
    airTime: 0,
    driftTime: 0,
    spin: 0,
    boost: 0,
    horn: 0,
    newsSeconds: 0,
    news: '',
    events: [],
  };
};

export const isWon = (game: Game): boolean => game.delivered === game.strays.length;

/** The camera trails the direction of travel, so that a drift shows. Its view widens with speed. */
export const follow = ({ camera, truck, land }: Game, yaw = truck.travel): void => {
  stepChaseCamera(camera, { position: truck.position, yaw }, 0.08, 10.5);
  camera.position.y = Math.max(camera.position.y, onGround(land, camera.position).y + 2);
  camera.fov = mix(camera.fov ?? 1, 1 + truck.speed / 200, 0.1);
};

export const stepGame = (game: Game, input: Input): void => {
  game.seconds -= TICK;
  game.boost -= TICK;
  game.horn -= TICK;
  game.newsSeconds -= TICK;
  drive(game, input);
  smashProps(game);
  herd(game, input);
  stepTwisters(game);
  follow(game);
  if (isWon(game)) game.score += (game.seconds | 0) * 20;
};
