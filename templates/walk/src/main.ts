// Gem Island: a penguin collects eight gems around a tower.

// This file joins the game to the screen, the controls and the speaker.
// Each tick: read the input, step the rules, describe the scene.

import {
  createRenderer,
  createSpeaker,
  fog,
  gamepad,
  isTouchScreen,
  keyboard,
  mouseButtons,
  mouseLook,
  play,
  rasterize,
  readInput,
  render,
  setScene,
  shadows,
  sound,
  startLoop,
  textures,
  tone,
  touch,
} from 'pinch3d';
import { createGame, statusText, stepGame } from './game.ts';
import { recipes } from './materials.ts';
import { blueSky, describeScene } from './scene.ts';

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('p')!;
const renderer = createRenderer(canvas, [textures(await rasterize(recipes)), shadows(), fog(150), blueSky]);
const devices = [keyboard(), mouseLook(canvas), mouseButtons(), gamepad({ 0: 'Space', 9: 'KeyP' }), touch()];
const help = isTouchScreen()
  ? 'Left thumb walks\nRight thumb looks'
  : 'WASD to walk, Space to jump, click to look, P to pause';
const speaker = createSpeaker();
const chime = sound(0.5, [0.3, 0.2, 0.1], tone('triangle', [500, 1000, 1000, 1000, 1000]));
const game = createGame();

startLoop(
  () => {
    const found = game.found;
    stepGame(game, readInput(devices));
    // Each gem rings a little higher than the last.
    if (game.found > found) play(speaker, chime, 1 + found / 8);
    setScene(renderer, game.camera, describeScene(game));
  },
  blend => {
    render(renderer, blend);
    status.textContent = statusText(game) + (game.found ? '' : help);
  },
);
