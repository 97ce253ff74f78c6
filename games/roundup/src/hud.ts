// All that the game says: the menus, the clock and score, and the prompts that teach each control.

import {
  createLabel,
  createPrompts,
  css,
  distance,
  type FrontState,
  formatTime,
  type MenuWords,
  strokeFont,
  watchDevice,
} from 'pinch3d';
import { CHARGE_SECONDS } from './driving.ts';
import type { Game } from './game.ts';
import { EARSHOT, nextStray } from './herding.ts';

const RANKS = ['Greenhorn', 'Ranch hand', 'Top hand', 'Trail boss'];
const LANDS_PER_RANK = 2;
/** How long an ending plays before its menu shows. */
const ENDING_TICKS = 120;

const showClock = createLabel(css`inset: 2vmin auto auto 2vmin; font-size: 10vmin;`, strokeFont);
const showScore = createLabel(css`inset: 3vmin 18vmin auto; text-align: right; font-size: 5vmin;`, strokeFont);
const showNews = createLabel(
  css`inset: 20vmin 3vmin auto 55%; font-size: 5vmin; color: #fd5; rotate: -5deg;`,
  strokeFont,
);
// On a tall screen the prompt stands above the touch buttons, and on a wide one between the thumbs.
const showPrompt = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const prompt = createPrompts();

export const say = watchDevice();

export const menuWords = (game: Game, state: FrontState, best: number): MenuWords => {
  const scores = `Land ${game.level + 1}   Score ${game.score}   Best ${best}`;
  const rank = RANKS[Math.floor(game.level / LANDS_PER_RANK)] ?? 'Legend';
  if (state === 'won') return ['Safe and dry', scores, 'Drive on', ENDING_TICKS];
  if (state === 'lost') return ['Blown away', `${scores}\nRank: ${rank}`, 'Drive again', ENDING_TICKS];
  if (state === 'pause') return ['Paused', scores, 'Drive on'];
  return ['Roundup', `Get the strays home before the storm${best ? `\nBest ${best}` : ''}`, 'Drive'];
};

export const showHud = (game: Game): void => {
  const { truck, riders, seconds } = game;
  const stray = nextStray(game);
  const drift = say('Space', 'A', 'Drift');
  showClock(formatTime(seconds));
  showScore(`${game.delivered}/${game.strays.length} home\n${game.score}`);
  showNews(game.newsSeconds > 0 ? game.news : '');
  showPrompt(
    prompt([
      [
        say('WASD to drive', 'Right trigger to drive', 'Left thumb steers. Pull back to brake'),
        true,
        truck.rolled > 40,
      ],
      [
        `${say('E', 'X', 'Honk')} calls strays to you`,
        stray && distance(stray.position, truck.position) < EARSHOT,
        game.horn > 0,
      ],
      ['Follow the arrow to a stray', true, riders.length > 0],
      ['Take it to its farm. Room for three', true, game.delivered > 0],
      [`Hold ${drift} and steer to spin`, game.airTime > 0.3, Math.abs(game.spin) > 3],
      [`Hold ${drift} and steer for a turbo`, true, game.driftTime > CHARGE_SECONDS],
    ]),
  );
};
