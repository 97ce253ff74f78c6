// The gauges and hints that show during play.

import { createLabel, createMeter, createPrompts, css, distance, type Input, watchDevice } from 'pinch3d';
import { BEACONS } from './caves.ts';
import type { Game } from './game.ts';
import { TASKS } from './tasks.ts';

// On a tall screen the hint stands above the touch buttons, and on a wide one between the thumbs.
const showHint = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw); font-size: 4.5vmin;`);
const showScore = createLabel(css`inset: 3vmin 18vmin auto; line-height: 4.5vmin; text-align: right;`);
const showGauges = createLabel(css`inset: 3vmin 25vmin auto; line-height: 4.5vmin; text-align: left;`);
const showAir = createMeter(css`inset: 4vmin 3vmin; width: 20vmin; height: 2vmin; outline: solid #024; color: #26f;`);
const showHull = createMeter(css`inset: 9vmin 3vmin; width: 20vmin; height: 2vmin; outline: solid #024; color: #fc4;`);
const say = watchDevice();
const prompt = createPrompts();

export const countPearls = (count: number): string => `${count} pearl${count === 1 ? '' : 's'}`;

const advice = ({ found, air, winched }: Game, range: number): string => {
  if (air < 0.25) return 'Air is low! Catch the bubbles';
  if (found === BEACONS) return 'Surface!';
  if (winched > 0) return `Stay by the beacon: ${((winched / TASKS[found].winchSeconds!) * 100) | 0}%`;
  if (range < 60) return TASKS[found].hint;
  return found === 0 ? 'Follow the arrows. Stray for pearls' : '';
};

export const showHud = (game: Game, { move }: Input): void => {
  const range = distance(game.goal, game.sub.position) | 0;
  showHint(
    prompt([
      [`${say('WASD and mouse', 'Sticks', 'Left thumb')} to steer`, true, move.z < 0],
      [`${say('Space and Shift', 'A and B', 'Rise and Sink')} to change depth`, true, Math.abs(game.sub.pitch) > 0.3],
      [
        `${say('Click or F', 'Right trigger', 'Tap Fire')} to blast through rock`,
        game.found > 0 || game.sinceCrash < 3,
        game.torpedoes.length > 0,
      ],
      [
        `${say('E', 'Left trigger', 'Hold Boost')} to burn air for speed`,
        game.found > 1 && game.air > 0.8,
        game.isBoosting,
      ],
    ]) || advice(game, range),
  );
  showScore(`${game.found} / ${BEACONS} beacons\n${countPearls(game.pearls)}\n${range} m away`);
  showGauges(`Air\nHull\nTorpedoes: ${game.ammo | 0}`);
  showAir(game.air);
  showHull(game.hull);
};
