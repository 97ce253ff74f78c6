import { clamp, createLabel, createMeter, css, distance, formatTime, type GameState, isTouchScreen } from 'pinch3d';
import { type Game, isWon, STARTING_SECONDS } from './game.ts';
import { KINDS, nextRider, SEATS } from './herding.ts';

const RANKS = ['Greenhorn', 'Ranch hand', 'Top hand', 'Legend'];

const HELP = isTouchScreen()
  ? 'Pause and Honk to change land\nLeft thumb drives\nTap to go'
  : 'Drive WASD   Drift Space / A   Mute M\nHonk or change land E / X   Pause P / Start\nSpace to go';
const ONWARD = isTouchScreen() ? 'Tap' : 'Enter or Start';

const showHeading = createLabel(css`inset: max(6vmin, 40vh - 40vw) 0 auto; font-size: 14vmin;`);
const showNews = createLabel(
  css`inset: max(26vmin, 70vh - 70vw) 18vmin auto 40%; font-size: 6vmin; color: #fd5; rotate: -5deg;`,
);
// On a tall screen the message stands above the touch buttons, and on a wide one between the thumbs.
const showMessage = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showClock = createLabel(css`inset: 2vmin 3vmin auto; text-align: left; font-size: 9vmin;`);
const showScore = createLabel(css`inset: 3vmin 18vmin auto; text-align: right; font-size: 5vmin;`);
const showStorm = createMeter(css`inset: 0 0 auto; height: 1.2vmin; color: #fd5;`);

const tally = (game: Game): string => `${game.delivered} / ${game.strays.length} home`;

const hint = (game: Game): string => {
  const { truck, riders } = game;
  const rider = nextRider(game);
  if (game.seconds < 15) return 'The storm is coming!';
  if (game.airTime > 0.3) return 'Drift in the air to spin';
  if (!rider)
    return game.delivered ? 'Drift through a turn for a turbo' : 'Find a stray. Honk, and near ones come to you';
  if (game.twisters.some(({ position }) => distance(position, truck.position) < 40)) return 'Twister! Keep away';
  return `Take the ${KINDS[rider.kind]} to its farm\n${riders.length < SEATS ? `Room for ${SEATS - riders.length} more` : 'The truck is full'}`;
};

/** The heading, the news and the message. */
const screenText = (game: Game, state: GameState, best: number, isAllHome: boolean): string[] => {
  if (state === 'play') return ['', game.newsSeconds > 0 ? game.news : '', hint(game)];
  if (state !== 'end') {
    return [
      state === 'title' ? 'Roundup' : 'Paused',
      `${game.land.region.name}\nBest ${best}`,
      `Bring every stray home before the storm\n${HELP}`,
    ];
  }
  const scores = `\nScore ${game.score}\nBest ${best}`;
  if (!isWon(game)) return ['The storm broke', tally(game) + scores, `${ONWARD} to try again, with more time`];
  const rank = RANKS[clamp(game.score / game.strays.length / 200 - 3, 0, 3) | 0];
  return [isAllHome ? 'Every herd is home' : 'Safe and dry', rank + scores, `${ONWARD} to drive on`];
};

export const showHud = (game: Game, state: GameState, best: number, isAllHome: boolean): void => {
  const [heading, news, message] = screenText(game, state, best, isAllHome);
  const isPlaying = state === 'play';
  showHeading(heading);
  showNews(news);
  showMessage(message);
  showStorm(game.seconds / STARTING_SECONDS);
  showClock(isPlaying ? formatTime(game.seconds) : '');
  showScore(isPlaying ? `${tally(game)}\n${game.score}` : '');
};
