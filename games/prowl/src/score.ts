// What a finished climb is worth.

import type { Game } from './game.ts';

export const RANKS = ['Stray', 'Lamplighter', 'Night Prowler', 'Swift Fox', 'Comet'];
const POINTS_PER_RANK = 2500;

/** Halving the time doubles what it earns, so a second is worth most to those who are already quick. */
export const scoreOf = (game: Game): number =>
  Math.max(1e6 / game.age + game.cubsFound * 1000 + game.caught * 20 - game.heartsLost * 100, 0) | 0;

/** An index of `RANKS`. */
export const rankOf = (score: number): number => Math.min(score / POINTS_PER_RANK, RANKS.length - 1) | 0;
