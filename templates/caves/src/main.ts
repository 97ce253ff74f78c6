// Pearl Caves. This file joins the game to the screen, the controls and the speaker.

import {
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  depthFog,
  emissive,
  type GameState,
  gamepad,
  isTouchScreen,
  keyboard,
  length,
  metallic,
  nextState,
  play,
  pointLights,
  rasterize,
  readInput,
  recycling,
  render,
  rock,
  setScene,
  sound,
  spotlight,
  startLoop,
  struck,
  textures,
  tone,
  touch,
  triplanar,
  vec,
} from 'pinch3d';
import { createGame, describeScene, headlight, stepGame } from './game.ts';

const renderer = createRenderer(document.querySelector('canvas')!, [
  textures(await rasterize([rock('#ccc')])),
  triplanar(9),
  pointLights(4),
  spotlight(headlight, vec(5, 4, 3)),
  emissive(),
  metallic(),
  depthFog([vec(0.15, 0.65, 0.75), vec(0.04, 0.2, 0.45), vec(0.08, 0.03, 0.2)], 140, 40, 30),
  recycling(),
]);
renderer.light.sunColor = vec(0.5, 0.7, 0.7);
renderer.light.groundColor = vec(0.05, 0.1, 0.25);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 1: 'ShiftLeft', 2: 'KeyF', 9: 'KeyP' }),
  touch([
    ['ShiftLeft', 'Down'],
    ['KeyF', 'Dig'],
    ['Space', 'Up'],
    ['KeyP', 'Pause'],
  ]),
];
const help = isTouchScreen() ? 'Left thumb steers' : 'WASD steer, Space up, Shift down, F dig, P pause';
const showStatus = createLabel(css`inset: 1em 18vmin auto 1em;`);
const speaker = createSpeaker();
const chime = sound(0.8, struck(0.3), tone('sine', [660, 990, 990]));
let game = createGame();
let state: GameState = 'title';

startLoop(
  () => {
    const input = readInput(devices);
    // Steering leaves the title, as a key or a tap does.
    state = state === 'title' && length(input.move) ? 'play' : nextState(state, input);
    if (state === 'title' && !game.air) game = createGame();
    if (state === 'play' && stepGame(game, input)) play(speaker, chime);
    if (!game.air) state = 'end';
    setScene(renderer, game.camera, describeScene(game));
  },
  blend => {
    render(renderer, blend);
    const message = {
      title: `Each pearl refills your air\n${help}`,
      play: '',
      pause: `Paused\n${help}`,
      end: 'Out of air!\nTap or press Enter to play again',
    }[state];
    showStatus(`Pearls: ${game.taken.size}\nAir: ${Math.ceil(game.air)}\n${message}`);
  },
);
