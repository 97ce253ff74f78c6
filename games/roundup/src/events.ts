// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Game } from './game.ts';

export type GameEvent = 'bump' | 'smash' | 'honk' | 'toss' | 'turbo' | 'stunt' | 'board' | 'deliver' | 'warning';

/** Tells the player, and pays any seconds and score. */
export const announce = (game: Game, event: GameEvent, news: string, seconds = 0, score = 0): void => {
  game.events.push(event);
  game.news = seconds ? `${news}\n+${seconds} sec` : news;
  game.newsSeconds = 2;
  game.seconds += seconds;
  game.score += score;
};
