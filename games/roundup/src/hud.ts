import { createLabel, createMeter, css, distance, formatTime, type GameState } from 'pinch3d';
import { type Game, isWon, STARTING_SECONDS } from './game.ts';
import { KINDS, nextRider, SEATS } from './herding.ts';
import { regions } from './regions.ts';

const RANKS = ['Greenhorn', 'Ranch hand', 'Top hand', 'Legend'];

const showHeading = createLabel(css`inset: 6vmin 0 auto; font-size: 14vmin;`);
const showNews = createLabel(css`inset: 26vmin 2vmin auto 55%; font-size: 6vmin; color: #fd5; rotate: -5deg;`);
const showMessage = createLabel(css`inset: auto 4vmin 3vmin;`);
const showClock = createLabel(css`inset: 2vmin 3vmin auto; text-align: left; font-size: 9vmin;`);
const showScore = createLabel(css`inset: 3vmin 3vmin auto; text-align: right; font-size: 5vmin;`);
const showStorm = createMeter(css`inset: 0 0 auto; height: 1.2vmin; color: #fd5;`);

const hint = (game: Game): string => {
  const { truck, riders } = game;
  const rider = nextRider(game);
  if (game.seconds < 15) return 'The storm is coming!';
  if (game.airTime > 0.3) return 'Drift in the air to spin';
  if (!rider)
    return game.delivered ? 'Drift through a turn for a turbo' : 'Follow a call or its plume. Honk, and strays come';
  if (game.twisters.some(({ position }) => distance(position, truck.position) < 40)) return 'Twister! Keep away';
  return `Take the ${KINDS[rider.kind]} to its farm\n${riders.length < SEATS ? `Room for ${SEATS - riders.length} more` : 'The truck is full'}`;
};

/** The heading, the news and the message. */
const screenText = (game: Game, state: GameState, bests: number[]): string[] => {
  const { region } = game.land;
  const best = bests[regions.indexOf(region)];
  if (state === 'play') return ['', game.newsSeconds > 0 ? game.news : '', hint(game)];
  if (state !== 'end') {
    return [
      state === 'title' ? 'Roundup' : 'Paused',
      `${region.name}\nBest ${best}`,
      'Bring every stray home before the storm. Space to start\nWASD drive, Space drift, E honk or change land, P pause, M mute',
    ];
  }
  if (!isWon(game)) return ['The storm broke', '', 'Enter or Pause to try again'];
  const rank = RANKS[Math.min(Math.max(game.score / game.strays.length / 200 - 3, 0), 3) | 0];
  return [
    bests.every(score => score) ? 'Every herd is home' : 'Safe and dry',
    `${rank}\nScore ${game.score}\nBest ${best}`,
    'Enter or Pause to drive on',
  ];
};

export const showHud = (game: Game, state: GameState, bests: number[]): void => {
  const [heading, news, message] = screenText(game, state, bests);
  const isPlaying = state === 'play';
  showHeading(heading);
  showNews(news);
  showMessage(message);
  showStorm(game.seconds / STARTING_SECONDS);
  showClock(isPlaying ? formatTime(game.seconds) : '');
  showScore(isPlaying ? `${game.delivered} / ${game.strays.length} home\n${game.score}` : '');
};
