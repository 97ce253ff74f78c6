// What the game looks like on each tick. It only reads the game.

import {
  add,
  bake,
  createRandom,
  type Geometry,
  jitter,
  type Particles,
  type Pose,
  type SceneNode,
  type Spray,
  scale,
  subtract,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { BRAZIERS } from './furniture.ts';
import type { Game } from './game.ts';
import { flame, leverPost, queen } from './props.ts';

const FIRELIGHT = vec(9, 3.4, 0.7);
const WISP: Spray = { color: vec(0.5, 0.9, 0.9), size: 0.25, seconds: 2, gravity: 0.3 };

const MIST: Spray = { color: vec(0.25, 0.35, 0.55), size: 4, seconds: 4, gravity: 0 };

const random = createRandom(1);

/** Mist on the moat, and what trails from the queen. */
export const emitParticles = (game: Game, { emit }: Particles): void => {
  emit(MIST, vec(random(-30, 30), -5, random(18, 32)), jitter(0.5));
  emit(WISP, add(add(game.queen.position, UP, -1.3), jitter(0.5)), jitter(0.5));
};

const flameGeometry = bake(flame());
const postGeometry = bake(leverPost());
const ghost: SceneNode = { geometry: bake(queen()), position: ZERO };

/** She burns red when she is free to move, pales under a stare, and shines gold once she is freed. */
const glowOf = ({ queen, ending }: Game): Vec => {
  if (ending === 'freed') return scale(FIRELIGHT, 12);
  return queen.restSeconds > 0 || queen.isWatched
    ? scale(vec(0.4, 2, 2), 1 + queen.stareSeconds * 4)
    : vec(9, 0.4, 0.4);
};

export const describeScene = (game: Game, camera: Pose, scenery: Geometry[], seconds: number): SceneNode[] => {
  const away = subtract(game.queen.position, camera.position);
  ghost.position = game.queen.position;
  ghost.lamp = glowOf(game);
  ghost.yaw = Math.atan2(away.x, away.z);
  // Her head lolls, and jerks back. A stare makes her shudder.
  ghost.roll = (seconds % 1.3) * 0.3 - 0.2 + Math.sin(seconds * 60) * game.queen.stareSeconds * 0.15;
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
    // Freed, she wears her crown.
    ...(game.ending === 'freed' ? [{ geometry: game.treasure.geometry, position: add(ghost.position, UP, 0.3) }] : []),
  ];
};
