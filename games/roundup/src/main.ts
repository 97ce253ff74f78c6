// Roundup. This file joins the rules to the controls, the menus and the screen.

import { autoPause, createBest, gamepad, keyboard, soundOptions, startGame, strokeFont, touch } from 'pinch3d';
import { hearGame, speaker } from './audio.ts';
import { createGame, stepGame } from './game.ts';
import { menuWords, say, showHud } from './hud.ts';
import { drawGame, showGame } from './scene.ts';
import { stageScene } from './staging.ts';

const devices = [
  keyboard(),
  autoPause(),
  gamepad({ 0: 'Space', 2: 'KeyE', 6: 'Brake', 7: 'Gas', 9: 'KeyP' }),
  touch([
    ['Space', 'Drift'],
    ['KeyE', 'Honk'],
    ['KeyP', 'Pause'],
  ]),
];
/** The score of a whole run. */
const best = createBest('roundup:run', Math.max);

let game = createGame(1);

export const front = startGame({
  devices,
  font: strokeFont,
  options: soundOptions('roundup', devices, speaker),
  words: state => menuWords(game, state, best(game.score)),
  play: input => {
    // On a touch screen the gas is always down, which leaves the right thumb free.
    input.held.Gas ||= say('keys', 'pad', 'touch') === 'touch';
    const ending = stepGame(game, input);
    showHud(game);
    return ending;
  },
  // The seed always moves on, so a second run has new lands too.
  restart: ending => {
    const seed = game.land.seed + 1;
    game = ending === 'won' ? createGame(seed, game.level + 1, game.score) : createGame(seed);
  },
  step: state => {
    stageScene(game, state);
    hearGame(game, state);
    showGame(game, state);
    game.events = [];
  },
  draw: drawGame,
});
