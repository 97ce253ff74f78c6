// What the menus and the captions say, and the records that they quote.

import { createBest, type FrontState, formatTime, type MenuWords, promptFor, watchDevice } from 'pinch3d';
import { isWon } from './endings.ts';
import { type Game, PENALTY_SECONDS, TIMED_SECONDS } from './game.ts';

/** The quickest way out by either ending, and the quickest with every page. */
export const bestTime = createBest('pinch3d-keep:best');
export const bestFreeing = createBest('pinch3d-keep:freed');

const say = watchDevice();
/** The player is taught to walk until they are north of this. */
const GRAVEYARD_EDGE = 36;

const records = (): string =>
  bestTime()
    ? `\nBest ${formatTime(bestTime())}. ${bestFreeing() ? `Freed in ${formatTime(bestFreeing())}` : 'Five pages would free her'}.`
    : '';

export const tally = (game: Game): string => `${formatTime(game.seconds)}, ${game.pagesRead} of 5 pages`;

export const menuWords = (game: Game, state: FrontState): MenuWords => {
  if (state === 'title') return ['KEEP', `The queen was buried with her crown.${records()}`, 'Play'];
  if (state === 'pause') return ['Paused', tally(game), 'Play'];
  if (isWon(game))
    return [game.ending === 'freed' ? 'She is free' : 'You escaped', tally(game) + records(), 'Another night', 200];
  return [
    game.ending === 'caught' ? 'She has you' : 'The moat has you',
    `${PENALTY_SECONDS} seconds added.`,
    'Wake',
    80,
  ];
};

/** The most pressing thing to tell the player, if any. */
export const caption = (game: Game): string => {
  const { queen } = game;
  const button = say('[E] ', '[A] ', 'Use: ');
  if (!game.hasStared && queen.restSeconds <= 0) return queen.isWatched ? 'Do not look away' : 'Look behind you';
  if (game.timed.on) return `A gate along the gallery is open: ${Math.ceil(TIMED_SECONDS - game.timedSeconds)}`;
  if (game.hero.position.z > GRAVEYARD_EDGE)
    return say('WASD to walk, click to look', 'Left stick to walk, right to look', 'Left thumb to walk, right to look');
  return game.words || promptFor(game.focus, button);
};
