// What the game looks like on each tick. It only reads the game.

import {
  add,
  bake,
  createRandom,
  type Geometry,
  jitter,
  type Particles,
  rotateY,
  type SceneNode,
  type Spray,
  scale,
  subtract,
  times,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { BRAZIERS } from './furniture.ts';
import type { Game } from './game.ts';
import { flame, leverPost, queen, wing } from './props.ts';

const FIRELIGHT = vec(9, 3.4, 0.7);
const EMBER: Spray = { color: vec(3, 1, 0.2), size: 0.06, seconds: 2, gravity: -0.6 };
const WISP: Spray = { color: vec(0.5, 0.9, 0.9), size: 0.25, seconds: 2, gravity: 0.3 };

const MIST: Spray = { color: vec(0.25, 0.35, 0.55), size: 4, seconds: 4, gravity: 0 };

const random = createRandom(1);

/** Sparks from a brazier, mist on the moat, and what trails from the queen. */
export const emitParticles = (game: Game, { emit }: Particles): void => {
  const [x, y, z] = BRAZIERS[random(0, BRAZIERS.length) | 0];
  emit(EMBER, vec(x, y + 1.8, z), jitter(0.5));
  emit(MIST, vec(random(-30, 30), -5, random(18, 32)), jitter(0.5));
  emit(WISP, add(add(game.queen, UP, -1.3), jitter(0.5)), jitter(0.5));
};

const flameGeometry = bake(flame());
const postGeometry = bake(leverPost());
const wingGeometry = bake(wing());
const ghost: SceneNode = { geometry: bake(queen()), position: ZERO, lamp: vec(0.4, 2, 2) };

export const describeScene = (game: Game, scenery: Geometry[], seconds: number): SceneNode[] => {
  const { camera } = game;
  const away = subtract(game.queen, camera.position);
  ghost.position = game.queen;
  ghost.yaw = Math.atan2(away.x, away.z);
  // Her head lolls, and jerks back.
  ghost.roll = (seconds % 1.3) * 0.3 - 0.2;
  for (const prize of game.prizes) prize.yaw = seconds;
  return [
    ...scenery.map(geometry => ({ geometry, position: ZERO })),
    ...BRAZIERS.map(([x, y, z]) => {
      const flicker = 1 + Math.sin(seconds * 9 + x) * Math.sin(seconds * 13 + z) * 0.15;
      return {
        geometry: flameGeometry,
        position: vec(x, y + 1.9, z),
        yaw: seconds * 5,
        scale: flicker,
        lamp: scale(FIRELIGHT, flicker),
      };
    }),
    ...game.levers.flatMap(lever => [
      lever,
      { geometry: postGeometry, position: lever.position },
      // A lever that waits to be found has a glimmer of its own.
      { position: add(lever.position, UP), lamp: lever.once && !lever.on ? vec(0.5, 1, 2) : undefined },
    ]),
    ...game.doors.map(([door]) => door),
    ...game.prizes.filter(prize => !prize.on),
    game.lift,
    // The player's lantern keeps what is near out of the dark.
    { position: add(camera.position, UP, 0.6), lamp: vec(0.4, 0.3, 0.2) },
    ghost,
    // Bats circle the gatehouse.
    ...times(16, wing => ({
      geometry: wingGeometry,
      position: add(vec(0, 11 + (wing >> 1), 15), rotateY(vec(7 + (wing >> 1), 0, 0), seconds * 0.7 + (wing >> 1) * 2)),
      yaw: seconds * 0.7 + (wing >> 1) * 2 + wing * Math.PI,
      roll: 1.4 + Math.sin(seconds * 20 + (wing >> 1)),
    })),
  ];
};
