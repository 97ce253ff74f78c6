// What the game looks like on each tick. It only reads the game.

import { add, bake, type Geometry, type SceneNode, scale, subtract, UP, vec, ZERO } from 'pinch3d';
import type { Game } from './game.ts';
import { brazier, flame, leverPost, queen } from './props.ts';

const FIRELIGHT = vec(9, 3.6, 1);

// biome-ignore format: a line to each part of the castle
const BRAZIERS = [
  [-2.6, 0, 25], [-1.5, 0, 11], [11.5, 0, -7], [-9, 0, -7], [17, 6, 14.5], [-17, 6, 14.5], [9, 6, 13], [-9, 6, 13],
  [-15.5, 0, -12], [-6.5, 0, -25.5], [-1.5, 0, -26], [9, 0, -26],
  [10, 6, -29], [-2, 6, -29], [1, 6, -11], [8, 0, -16], [0.5, 0, -15],
  [8, -6, -30], [-5, -6, -30], [-4, -5.5, -18], [-12, -6, 3], [4, -6, 3], [4, -6, -5.9],
];

const brazierGeometry = bake(brazier());
const flameGeometry = bake(flame());
const postGeometry = bake(leverPost());
const ghost: SceneNode = { geometry: bake(queen()), position: ZERO, lamp: vec(1, 4, 4) };

export const describeScene = (game: Game, scenery: Geometry[], seconds: number): SceneNode[] => {
  const { camera, treasure } = game;
  const away = subtract(game.queen, camera.position);
  ghost.position = game.queen;
  ghost.yaw = Math.atan2(away.x, away.z);
  // Her head lolls, and jerks back.
  ghost.roll = (seconds % 1.3) * 0.3 - 0.2;
  for (const prize of game.prizes) prize.yaw = seconds;
  return [
    ...scenery.map(geometry => ({ geometry, position: ZERO })),
    ...BRAZIERS.flatMap(([x, y, z]) => {
      const flicker = 1 + Math.sin(seconds * 9 + x) * Math.sin(seconds * 13 + z) * 0.15;
      return [
        { geometry: brazierGeometry, position: vec(x, y, z) },
        {
          geometry: flameGeometry,
          position: vec(x, y + 1.9, z),
          yaw: seconds * 5,
          scale: flicker,
          lamp: scale(FIRELIGHT, flicker),
        },
      ];
    }),
    ...game.levers.flatMap(lever => [lever, { geometry: postGeometry, position: lever.position }]),
    ...game.doors.map(([door]) => door),
    ...game.prizes.filter(prize => !prize.on),
    game.lift,
    // The player's lantern keeps what is near out of the dark.
    { position: add(camera.position, UP, 0.6), lamp: vec(0.4, 0.3, 0.2) },
    ...(treasure.on ? [ghost] : []),
  ];
};
