// Dungeon. Each tick: read the input, step the rules, describe the scene.

import {
  bump,
  carriedLamp,
  createRenderer,
  emissive,
  findMarkers,
  flicker,
  fog,
  type GameState,
  gamepad,
  isTouchScreen,
  keyboard,
  length,
  mouseButtons,
  mouseLook,
  nextState,
  pointLights,
  rasterize,
  readInput,
  render,
  setScene,
  startLoop,
  TICK,
  textures,
  touch,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { createGame, grid, stepGame } from './game.ts';
import { brazier, gem, ghost, halls, hero, lantern, recipes, wayOut } from './models.ts';

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('p')!;
const lamp = { geometry: lantern, position: vec(-0.4, 2.1, -0.2), color: vec(10, 7, 4) };
const features = [textures(await rasterize(recipes)), bump(), pointLights(), carriedLamp(lamp), emissive(), fog(40)];
const night = {
  sunDirection: UP,
  sunColor: ZERO,
  skyColor: vec(0.05, 0.1, 0.2),
  groundColor: ZERO,
  background: vec(0.03, 0.07, 0.14),
};
const renderer = createRenderer(canvas, features, night);
const devices = [
  keyboard(),
  mouseLook(canvas),
  mouseButtons(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([['KeyP', 'Pause']]),
];
const help = isTouchScreen() ? 'Left thumb runs\nRight thumb looks' : 'WASD to run, click to look, P to pause';

const scenery = [
  { geometry: halls, position: ZERO },
  ...findMarkers(grid, 'X').map(position => ({ geometry: wayOut, position, lamp: vec(2, 6, 12) })),
];
const flames = findMarkers(grid, 'T').map(position => ({
  geometry: brazier,
  position,
  children: [{ position: vec(0, 1.6, 0), lamp: ZERO }],
}));
let game = createGame();
let state: GameState = 'title';
let seconds = 0;

startLoop(
  () => {
    const input = readInput(devices);
    // Steering leaves the title, as a key or a tap does.
    state = state === 'title' && length(input.move) ? 'play' : nextState(state, input);
    if (state === 'title' && game.ending) game = createGame();
    if (state === 'play') stepGame(game, input);
    if (game.ending) state = 'end';
    seconds += TICK;
    flames.forEach(({ children }, index) => (children[0].lamp = flicker(vec(9, 4, 1), seconds, index)));
    setScene(renderer, game.camera, [
      ...scenery,
      ...flames,
      Object.assign(game.hero, { geometry: hero, children: [lamp] }),
      Object.assign(game.ghost, { geometry: ghost }),
      ...game.gems.map(each => Object.assign(each, { geometry: gem })),
    ]);
  },
  blend => {
    render(renderer, blend);
    status.textContent = {
      title: `Take every gem, and escape\n${help}`,
      play: game.gems.length ? `Gems left: ${game.gems.length}` : 'Find the way out',
      pause: `Paused\n${help}`,
      end: `${game.ending}\nTap or press Enter to play again`,
    }[state];
  },
);
