// How each ending is staged. In all of them the player can only watch the queen.

import { add, mixVec, normalize, stepDoor, subtract, TICK, UP, vec } from 'pinch3d';
import type { Game } from './game.ts';

/** The player leaves her behind, or with every page of her diary read, leads her out. */
export const isWon = ({ ending }: Game): boolean => ending === 'escaped' || ending === 'freed';

export const stageEnding = (game: Game): void => {
  const { camera, queen, drawbridge } = game;
  // From 0, it slows as it nears 1.
  const progress = 1 - Math.exp(-(game.endedSeconds += TICK) / 2);
  const sight = normalize(subtract(queen.position, camera.position));
  if (isWon(game)) {
    // The player backs away. She comes as far as the moat, where the bridge rises behind her, or rises herself.
    camera.position = mixVec(vec(0, 1.6, 26), vec(1, 1.2, 29), progress);
    queen.position = mixVec(vec(0, 2, 14), vec(0, game.ending === 'freed' ? 4 : 2, 25), progress);
    drawbridge.open = game.ending === 'freed';
    stepDoor(drawbridge, game.world);
  } else {
    // The player keels over, and she draws back to look.
    const drift = (1 - progress) * TICK;
    camera.position = add(camera.position, UP, -drift * 0.3);
    queen.position = add(queen.position, sight, drift * 0.4);
    camera.roll = progress / 2;
    if (game.ending === 'drowned') queen.position = add(camera.position, vec(0, 1, 1));
  }
  camera.yaw = Math.atan2(-sight.x, -sight.z);
  camera.pitch = sight.y;
};
