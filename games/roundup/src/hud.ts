import { createLabel, css, formatTime, type GameState } from 'pinch3d';
import { type Game, isWon, KINDS, nextRider, SEATS } from './game.ts';
import { regions } from './regions.ts';

const showHeading = createLabel(css`inset: 12vmin 0 auto; font-size: 13vmin;`);
const showNews = createLabel(css`inset: 14vmin 0 auto; font-size: 6vmin; color: #fd5;`);
const showMessage = createLabel(css`inset: auto 4vmin 4vmin;`);
const showClock = createLabel(css`inset: 2vmin 0 auto; font-size: 8vmin;`);
const showScore = createLabel(css`inset: 3vmin 3vmin auto; text-align: right;`);

const hint = (game: Game): string => {
  const rider = nextRider(game);
  if (game.seconds < 15) return 'The storm is coming!';
  if (!rider) return 'Follow a call, or its plume';
  return `${game.riders.length < SEATS ? 'Take' : 'Full! Take'} the ${KINDS[rider.kind]} to its farm`;
};

const screenText = (game: Game, state: GameState, best: number): string[] => {
  const { region } = game.land;
  if (state === 'play') return ['', hint(game)];
  if (state !== 'end')
    return [
      state === 'title' ? 'Roundup' : 'Paused',
      `${region.name}   Best ${best}\nBring every stray home before the storm\nWASD drive, Space drift, N next land, P pause, M mute\nSpace to start`,
    ];
  if (!isWon(game)) return ['The storm broke', 'Enter to try again'];
  return [
    region === regions[2] ? 'Every herd is home' : 'Safe and dry',
    `Score ${game.score}   Best ${best}\nEnter to drive on`,
  ];
};

export const showHud = (game: Game, state: GameState, best: number): void => {
  const [heading, message] = screenText(game, state, best);
  const isPlaying = state === 'play';
  showHeading(heading);
  showMessage(message);
  showNews(isPlaying && game.newsSeconds > 0 ? game.news : '');
  showClock(isPlaying ? formatTime(game.seconds) : '');
  showScore(isPlaying ? `${game.delivered} / ${game.strays.length} home\n${game.score}` : '');
};
