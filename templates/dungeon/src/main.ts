// Dungeon. Each tick: read the input, step the rules, describe the scene.

import {
  bump,
  carriedLamp,
  createBest,
  createLabel,
  createPrompts,
  createRenderer,
  css,
  emissive,
  findMarkers,
  flicker,
  fog,
  formatTime,
  gamepad,
  keyboard,
  length,
  lookOptions,
  mouseLook,
  pointLights,
  rasterize,
  render,
  setScene,
  startGame,
  strokeFont,
  TICK,
  textures,
  touch,
  UP,
  vec,
  watchDevice,
  ZERO,
} from 'pinch3d';
import { createGame, grid, stepGame } from './game.ts';
import { brazier, gem, ghost, halls, hero, lantern, recipes, wayOut } from './models.ts';

/** Starts every key that the game saves under. Change it, or another game from this template shares your saves. */
const NAME = 'dungeon';

const canvas = document.querySelector('canvas')!;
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
const devices = [keyboard(), mouseLook(canvas), gamepad({ 0: 'Space', 9: 'KeyP' }), touch([['KeyP', 'Pause']])];
const showGoal = createLabel(css`inset: 1em 18vmin auto 1em;`, strokeFont);
const showHint = createLabel(css`inset: auto 1em 20vmin; text-align: center;`);
const say = watchDevice();
const prompt = createPrompts();
const best = createBest(`${NAME}:best`);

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
let seconds = 0;

export const front = startGame({
  devices,
  font: strokeFont,
  options: lookOptions(NAME, devices),
  words: state => {
    const record = best() ? `\nBest ${formatTime(best())}` : '';
    if (state === 'won') return ['You escaped!', formatTime(game.seconds) + record, 'Play again'];
    if (state === 'lost') return ['Caught!', '', 'Try again'];
    return state === 'title' ? ['Dungeon', `Take every gem, and escape${record}`, 'Play'] : ['Paused', '', 'Resume'];
  },
  play: input => {
    stepGame(game, input);
    if (game.ending === 'won') best(game.seconds);
    showHint(
      prompt([
        [`${say('WASD', 'Left stick', 'Left thumb')} to run`, true, length(input.move) > 0],
        [`${say('Click, then move the mouse', 'Right stick', 'Right thumb')} to look`, true, input.lookYaw !== 0],
      ]),
    );
    return game.ending;
  },
  restart: () => (game = createGame()),
  step: () => {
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
  draw: blend => {
    render(renderer, blend);
    showGoal(game.gems.length ? `Gems left: ${game.gems.length}` : 'Find the way out');
  },
});
