// The rules. They need no screen, so a test can play them in Node.

import {
  accelerate,
  add,
  ahead,
  avoidWalls,
  createThirdPersonCamera,
  createWalker,
  createWorld,
  distance,
  faceAlong,
  type Input,
  jumpWalker,
  mix,
  mixVec,
  rotateY,
  scale,
  stepThirdPersonCamera,
  stepWalker,
  type ThirdPersonCamera,
  TICK,
  UP,
  type Vec,
  type Walker,
  type World,
  worldCast,
  ZERO,
} from 'pinch3d';
import { type Cub, createCubs, stepCubs } from './cubs.ts';
import type { GameEvent } from './events.ts';
import { createFoes, type Foe, stepFoe } from './foes.ts';
import { createPlatforms, type Platform, stepPlatform } from './platforms.ts';
import { path } from './route.ts';

export const LANTERNS = 13;
export const FULL_HEALTH = 5;
const RUN_SPEED = 7.5;
const DASH_SPEED = 14;
const FALL_LIMIT = 14;

export interface Game {
  world: World;
  fox: Walker;
  camera: ThirdPersonCamera;
  platforms: Platform[];
  foes: Foe[];
  fireflies: Vec[];
  caught: number;
  /** Seconds played. */
  age: number;
  lit: number;
  health: number;
  heartsLost: number;
  /** Seconds since the game was won or lost. */
  endedFor: number;
  /** Seconds of safety left after a hurt. */
  dazed: number;
  canFlip: boolean;
  canDash: boolean;
  /** Seconds left of a dash. Below 0, it counts the rest before the next. */
  dashing: number;
  cubs: Cub[];
  cubsFound: number;
  /** The fox's latest footsteps, newest first. */
  trail: Vec[];
  /** The last isle that the fox stood on, where a fall puts it back. */
  refuge: Platform;
  /** The last lantern lit, where it wakes after losing all its health. */
  checkpoint: Platform;
  events: GameEvent[];
}

/** A fox and a camera on `isle`, facing the way on. */
const arrive = (isle: Platform): Pick<Game, 'fox' | 'camera' | 'refuge'> => {
  const feet = ahead(isle.home, isle.heading + 2.6, isle.radius / 3);
  return {
    fox: createWalker(feet, { height: 1 }),
    camera: createThirdPersonCamera(feet, { distance: 6, height: 0.6, yaw: isle.heading + 0.2, pitch: -0.25 }),
    refuge: isle,
  };
};

export const createGame = (): Game => {
  const world = createWorld();
  const platforms = createPlatforms(world);
  const game: Game = {
    ...arrive(platforms[0]),
    world,
    platforms,
    foes: createFoes(platforms),
    // One hangs in each gap, to show the way.
    fireflies: path.slice(1).map(({ home, heading, radius }, index) => {
      const last = path[index];
      return add(mixVec(ahead(home, heading, -radius), ahead(last.home, heading, last.radius), 0.5), UP, 2);
    }),
    caught: 0,
    age: 0,
    lit: 0,
    health: FULL_HEALTH,
    heartsLost: 0,
    endedFor: 0,
    dazed: 0,
    canFlip: true,
    canDash: true,
    dashing: 0,
    cubs: createCubs(),
    cubsFound: 0,
    trail: [],
    checkpoint: platforms[0],
    events: [],
  };
  // On the title screen the fox looks back at the player.
  game.fox.yaw = 2.5;
  stepWorld(game);
  return game;
};

const hurt = (game: Game): void => {
  game.health--;
  game.heartsLost++;
  game.dazed = 1.5;
  game.events.push(['hurt', game.fox.position]);
};

export const nextLantern = (game: Game): Platform | undefined =>
  game.platforms.find(({ kind, stretch }) => kind === 'lantern' && stretch === game.lit);

/** Whether the fox is at a lantern that still has guards. */
export const isFighting = ({ foes, refuge }: Game): boolean =>
  foes.some(foe => foe.post === refuge && foe.lives < Infinity);

/** After the last heart is lost. */
export const wake = (game: Game): void => {
  Object.assign(game, arrive(game.checkpoint));
  game.health = FULL_HEALTH;
  game.endedFor = 0;
};

const stepWorld = (game: Game): void => {
  game.platforms.forEach((platform, index) => stepPlatform(game, platform, index));
  for (const foe of game.foes) stepFoe(game, foe, hurt);
  game.foes = game.foes.filter(foe => foe.lives > 0);
  stepCubs(game);
};

const stepFox = (game: Game, input: Input): void => {
  const { fox, world } = game;
  const wish = scale(rotateY(input.move, game.camera.yaw), RUN_SPEED);
  if (fox.grounded) game.canFlip = game.canDash = true;
  game.dashing -= TICK;
  if (jumpWalker(fox, !!input.held.Space, 9.5)) game.events.push(['jump', fox.position]);
  else if (input.pressed.Space && game.canFlip && fox.velocity.y < 9) {
    game.canFlip = false;
    fox.velocity.y = 9;
    game.events.push(['flip', fox.position]);
  }
  if ((input.pressed.ShiftLeft || input.pressed.KeyF) && game.canDash && game.dashing < -0.4) {
    game.canDash = false;
    game.dashing = 0.2;
    game.events.push(['dash', fox.position]);
  }
  if (game.dashing > 0) fox.velocity = ahead(ZERO, fox.yaw ?? 0, DASH_SPEED);
  const isFalling = fox.velocity.y < -7;
  stepWalker(fox, world, accelerate(fox, wish, game.refuge.area.grip, 30));
  if (isFalling && fox.grounded) game.events.push(['land', fox.position]);
  faceAlong(fox, wish);
};

/** In a fight with the Night Bat, the camera stands back and looks between the two. */
const stepCamera = ({ camera, fox, foes, refuge, platforms }: Game, input: Input): void => {
  const boss = foes.find(foe => foe.post === refuge && foe.breed === 'nightBat');
  camera.distance = mix(camera.distance, boss ? 16 : 6, 0.03);
  stepThirdPersonCamera(camera, mixVec(fox.position, (boss ?? fox).position, 0.4), input.lookYaw, input.lookPitch);
  // The camera passes through trees and gates, which would otherwise keep jerking it in.
  avoidWalls(camera, worldCast(platforms.map(platform => platform.collider)));
};

/** The camera turns to look through the gate: level, to take in the dawn, or close above a fallen fox. */
export const stepEnding = (game: Game): void => {
  const { camera, fox } = game;
  const hasWon = game.health > 0;
  game.endedFor += TICK;
  game.dashing = game.dazed = 0;
  stepWalker(fox, game.world, ZERO);
  stepCubs(game);
  camera.distance = mix(camera.distance, hasWon ? 6 : 3, 0.03);
  camera.pitch = mix(camera.pitch, hasWon ? -0.1 : -1, 0.03);
  stepThirdPersonCamera(camera, fox.position, Math.sin(game.refuge.heading - camera.yaw) * 0.03, 0);
};

export const stepGame = (game: Game, input: Input): void => {
  const { fox } = game;
  const lantern = nextLantern(game)!;
  game.age += TICK;
  game.dazed = Math.max(game.dazed - TICK, 0);
  stepWorld(game);
  stepFox(game, input);
  stepCamera(game, input);

  game.fireflies = game.fireflies.filter(firefly => {
    if (distance(firefly, fox.position) > 1.6) return true;
    // Every fifth one heals.
    if (++game.caught % 5 === 0) game.health = Math.min(game.health + 1, FULL_HEALTH);
    game.events.push(['firefly', firefly]);
    return false;
  });
  if (distance(add(lantern.home, UP), fox.position) < 2.5 && game.refuge === lantern && !isFighting(game)) {
    game.lit++;
    game.health = FULL_HEALTH;
    game.checkpoint = lantern;
    game.events.push(['kindle', add(lantern.home, UP)]);
  }
  if (game.health > 0 && fox.position.y < game.refuge.home.y - FALL_LIMIT) {
    Object.assign(game, arrive(game.refuge));
    // Falls are free before the first lantern, and being knocked off costs no second heart.
    if (game.dazed === 0 && game.lit > 0) hurt(game);
    game.dazed = 1.5;
  }
};
