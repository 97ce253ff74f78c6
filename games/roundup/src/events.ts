// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Game } from './game.ts';

export const BUMP = 0;
export const SMASH = 1;
export const HONK = 2;
export const TOSS = 3;
export const TURBO = 4;
export const STUNT = 5;
export const BOARD = 6;
export const DELIVER = 7;

/** Tells the player, and pays any seconds and score. */
export const announce = (game: Game, event: number, news: string, seconds = 0, score = 0): void => {
  game.events.push(event);
  game.news = seconds ? `${news}\n+${seconds} s   +${score}` : news;
  game.newsSeconds = 2;
  game.seconds += seconds;
  game.score += score;
};
