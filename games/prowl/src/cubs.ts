// A lost cub waits in each area. Once found, it trots along in the fox's footsteps, and at the end it dances.

import { ahead, distance, faceAlong, mixVec, type SceneNode, subtract } from 'pinch3d';
import type { Game } from './game.ts';
import { dens } from './route.ts';

export interface Cub extends SceneNode {
  /** Its place in the line behind the fox, from 1. A lost cub has 0. */
  rank: number;
  isRunning?: boolean;
}

const FOOTSTEPS_APART = 7;

export const createCubs = (): Cub[] => dens.map(({ home }) => ({ position: home, scale: 0.55, rank: 0 }));

export const stepCubs = (game: Game): void => {
  const { fox, trail } = game;
  if (!trail[0] || distance(trail[0], fox.position) > 0.1) game.trail = [fox.position, ...trail].slice(0, 40);
  for (const cub of game.cubs) {
    if (cub.rank === 0 && distance(cub.position, fox.position) < 1.5) {
      cub.rank = ++game.cubsFound;
      game.events.push(['cub', cub.position]);
    }
    const place =
      game.health > 0 && game.endedFor > 0
        ? ahead(fox.position, cub.rank * 1.57 + game.endedFor * 3, 2)
        : trail[cub.rank * FOOTSTEPS_APART];
    const goal = (cub.rank > 0 && place) || cub.position;
    cub.isRunning = distance(goal, cub.position) > 0.1;
    faceAlong(cub, subtract(goal, cub.position));
    cub.position = mixVec(cub.position, goal, 0.2);
  }
};
