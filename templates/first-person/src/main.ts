// The Walled Garden. This file joins the game to the screen, the controls and the speaker.

import {
  bump,
  clouds,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  fog,
  type GameState,
  gamepad,
  isTouchScreen,
  keyboard,
  length,
  mouseButtons,
  mouseLook,
  nextState,
  play,
  promptFor,
  rasterize,
  rasterizeSky,
  readInput,
  render,
  setScene,
  shadows,
  sky,
  skyGradient,
  sound,
  startLoop,
  struck,
  textures,
  tone,
  touch,
} from 'pinch3d';
import { createGame, describeScene, focusOf, stepGame } from './game.ts';
import { recipes } from './models.ts';

const canvas = document.querySelector('canvas')!;
const blueSky = sky(await rasterizeSky(skyGradient('#27d', '#49e', '#bdf', '#bdf', '#bdf') + clouds('#fff')));
const renderer = createRenderer(canvas, [textures(await rasterize(recipes)), bump(), shadows(), blueSky, fog(70)]);
const devices = [
  keyboard(),
  mouseLook(canvas),
  mouseButtons(),
  gamepad({ 0: 'KeyE', 9: 'KeyP' }),
  touch([
    ['KeyE', 'Use'],
    ['KeyP', 'Pause'],
  ]),
];
const help = isTouchScreen()
  ? 'Left thumb walks\nRight thumb looks'
  : 'WASD to walk, click to look, E to use, P to pause';
const showStatus = createLabel(css`inset: auto 1em 24vmin;`);
const speaker = createSpeaker();
const chime = sound(0.8, struck(0.3), tone('triangle', [660]));
let game = createGame();
let state: GameState = 'title';

startLoop(
  () => {
    const input = readInput(devices);
    // Steering leaves the title, as a key or a tap does.
    state = state === 'title' && length(input.move) ? 'play' : nextState(state, input);
    if (state === 'title' && game.cup.on) game = createGame();
    if (state === 'play' && stepGame(game, input)) play(speaker, chime);
    if (game.cup.on) state = 'end';
    setScene(renderer, game.camera, describeScene(game));
  },
  blend => {
    render(renderer, blend);
    const messages = {
      title: `The Walled Garden\nFind the golden cup\n${help}`,
      play: promptFor(focusOf(game), isTouchScreen() ? '' : '[E] '),
      pause: `Paused\n${help}`,
      end: 'The cup is yours!\nTap or press Enter to play again',
    };
    showStatus(messages[state]);
  },
);
