import { createLabel, createMeter, css, distance, formatTime, type GameState } from 'pinch3d';
import { BEACONS, chambers, zoneAt } from './caves.ts';
import { type Game, goalOf, isLost, TUBES } from './game.ts';

const ZONE_NAMES = ['Sunlit Reef', 'Lantern Grotto', 'The Furnace'];

const showHeading = createLabel(css`inset: 12vmin 0 auto; font-size: 11vmin;`);
const showMessage = createLabel(css`inset: auto 4vmin 4vmin;`);
const showScore = createLabel(css`inset: 3vmin 3vmin auto; text-align: right;`);
const showGauges = createLabel(css`inset: 3vmin 25vmin auto; line-height: 4vmin; text-align: left;`);
const showAir = createMeter(css`inset: 4vmin 3vmin; width: 20vmin; height: 2vmin; color: #8ef;`);
const showHull = createMeter(css`inset: 8vmin 3vmin; width: 20vmin; height: 2vmin; color: #fc4;`);
const showTubes = createMeter(css`inset: 12vmin 3vmin; width: 20vmin; height: 2vmin; color: #f75;`);

const hint = (game: Game, range: number): string => {
  if (game.air < 0.25) return 'Air is low! Catch the bubbles';
  if (game.found === BEACONS) return 'Surface!';
  if (game.eels.some(eel => eel.isHunting)) return 'Something is hunting you';
  if (range < 40 && chambers[game.found].caged) return 'Torpedoes dig through rock';
  return game.found ? '' : 'Follow the green needle to the beacon';
};

const screenText = (game: Game, state: GameState, best: number, range: number): string[] => {
  const record = best ? `Best time ${formatTime(best)}\n` : '';
  if (state === 'play') return ['', hint(game, range)];
  if (state === 'end') return ['Daylight', `All beacons raised in ${formatTime(game.age)}\n${record}P to dive again`];
  if (isLost(game)) return [game.hull > 0 ? 'Out of air' : 'Hull breached', 'Space to dive from the last beacon'];
  return [
    state === 'title' ? 'A B Y S S' : 'Paused',
    `Recover ${BEACONS} beacons, and surface before the air is gone\n${record}WASD and mouse steer, Space up, Shift down, click or F fire, P pause, M mute\nSpace to dive`,
  ];
};

export const showHud = (game: Game, state: GameState, best: number): void => {
  const { position } = game.sub;
  const range = distance(goalOf(game), position) | 0;
  const [heading, message] = screenText(game, state, best, range);
  showHeading(heading);
  showMessage(message);
  showScore(`${game.found} / ${BEACONS} beacons\nSonar ${range} m\n${ZONE_NAMES[zoneAt(position.y)]}`);
  showGauges('Air\nHull\nTubes');
  showAir(game.air);
  showHull(game.hull);
  showTubes(game.tubes / TUBES);
};
