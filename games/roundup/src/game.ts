// The rules: drive, gather strays, and bring each to its farm before the storm. They run without a renderer.

import {
  bounceCar,
  bounceOffPost,
  type Car,
  createCar,
  createThirdPersonCamera,
  distance,
  type Field,
  type Input,
  length,
  mix,
  normalize,
  type Pose,
  stepCar,
  stepChaseCamera,
  type ThirdPersonCamera,
  TICK,
  terrainHeight,
  terrainNormal,
  trailAt,
  type Vec,
  vec,
} from 'pinch3d';
import { type Land, VALLEY_RADIUS, YARD_RADIUS } from './land.ts';

/** What can happen in a tick. The screen and the speaker each answer in their own way. */
export const BUMP = 0;
export const STAR = 1;
export const STUNT = 2;
export const BOARD = 3;
export const DELIVER = 4;

export const KINDS = ['cow', 'sheep', 'pig'];
export const SEATS = 3;
const STARTING_SECONDS = 70;

export interface Stray {
  /** An index into `KINDS`, and into the land's farms. */
  kind: number;
  position: Vec;
  isFound: boolean;
}

export interface Game {
  land: Land;
  truck: Car;
  camera: ThirdPersonCamera;
  strays: Stray[];
  riders: Stray[];
  stars: Pose[];
  delivered: number;
  score: number;
  /** Until the storm breaks. */
  seconds: number;
  airTime: number;
  /** Seconds of it left. */
  boost: number;
  /** The latest reward, and how long it still shows. */
  news: string;
  newsSeconds: number;
  events: number[];
}

export const createGame = (land: Land): Game => {
  const truck = createCar(vec(0, terrainHeight(land.terrain, 0, 0), 0));
  return {
    land,
    truck,
    camera: createThirdPersonCamera(truck.position, { distance: 8, height: 3, pitch: -0.15 }),
    strays: land.hideouts.map(({ position }, index) => ({ kind: index % 3, position, isFound: false })),
    riders: [],
    stars: land.stars,
    delivered: 0,
    score: 0,
    seconds: STARTING_SECONDS,
    airTime: 0,
    boost: 0,
    news: '',
    newsSeconds: 0,
    events: [],
  };
};

export const isWon = (game: Game): boolean => game.delivered === game.strays.length;

/** The rider whose farm is nearest, if there is one. */
export const nextRider = ({ riders, land, truck }: Game): Stray | undefined =>
  [...riders].sort(
    (a, b) => distance(land.farms[a.kind], truck.position) - distance(land.farms[b.kind], truck.position),
  )[0];

const reward = (game: Game, event: number, news: string, seconds: number, score: number): void => {
  game.events.push(event);
  game.news = `${news}\n+${seconds} s   +${score}`;
  game.newsSeconds = 2;
  game.seconds += seconds;
  game.score += score;
};

/** The truck drives over ice, and wades through water. */
const groundOf =
  ({ terrain, region }: Land): Field =>
  (x, z) =>
    Math.max(terrainHeight(terrain, x, z), region.frozen ? 0 : -0.7);

const drive = (game: Game, { move, held }: Input): void => {
  const { truck, land } = game;
  const { x, y, z } = truck.position;
  const isOnTrail = trailAt(land.terrain, x, z) > 0.5;
  const isSliding = held.Space || (y <= 0 && land.region.frozen);
  truck.traction = isSliding ? 1.5 : isOnTrail ? 7 : 4;
  truck.turnRate = held.Space ? 3 : 2;
  truck.topSpeed = game.boost > 0 ? 45 : y < -0.3 ? 13 : isOnTrail ? 32 : 25;
  truck.acceleration = game.boost > 0 ? 30 : 16;
  // A diagonal push is still full lock and full throttle.
  stepCar(truck, groundOf(land), move.x * 1.4, held.Gas ? 1 : move.z * -1.4, held.Brake ? 1 : move.z * 1.4);

  const slope = terrainNormal(land.terrain, truck.position.x, truck.position.z);
  let impact = 0;
  if (truck.grounded && slope.y < 0.7) impact = bounceCar(truck, normalize(vec(slope.x, 0, slope.z)), 0.2);
  if (length(vec(x, 0, z)) > VALLEY_RADIUS + 50) bounceCar(truck, normalize(vec(-x, 0, -z)), 0.2);
  for (const [post, radius] of land.posts) impact += bounceOffPost(truck, post, radius);
  if (impact > 5) game.events.push(BUMP);

  if (truck.grounded && game.airTime > 0.6) {
    reward(game, STUNT, 'Big air!', Math.round(game.airTime * 2), Math.round(game.airTime * 10) * 10);
  }
  game.airTime = truck.grounded ? 0 : game.airTime + TICK;
};

const gather = (game: Game): void => {
  const { truck, riders } = game;
  const star = game.stars.find(({ position }) => distance(position, truck.position) < 3.5);
  if (star) {
    game.stars = game.stars.filter(other => other !== star);
    game.boost = 1.5;
    reward(game, STAR, 'Turbo!', 1, 50);
  }
  for (const stray of game.strays) {
    if (!stray.isFound && riders.length < SEATS && distance(stray.position, truck.position) < 6) {
      stray.isFound = true;
      riders.push(stray);
      game.events.push(BOARD);
    }
  }
  const rider = nextRider(game);
  if (rider && distance(game.land.farms[rider.kind], truck.position) < YARD_RADIUS) {
    riders.splice(riders.indexOf(rider), 1);
    game.delivered++;
    reward(game, DELIVER, `The ${KINDS[rider.kind]} is home!`, 12, 500);
    if (isWon(game)) game.score += (game.seconds | 0) * 20;
  }
};

/** The camera trails the direction of travel, so that a drift shows. Its view widens with speed. */
export const follow = ({ camera, truck, land }: Game, yaw = truck.travel): void => {
  stepChaseCamera(camera, { position: truck.position, yaw });
  camera.position.y = Math.max(camera.position.y, groundOf(land)(camera.position.x, camera.position.z) + 1.5);
  camera.fov = mix(camera.fov ?? 1, 1 + truck.speed / 200, 0.1);
};

export const stepGame = (game: Game, input: Input): void => {
  game.seconds -= TICK;
  game.boost -= TICK;
  game.newsSeconds -= TICK;
  drive(game, input);
  gather(game);
  follow(game);
};
