// Dungeon. Each tick: read the input, step the rules, describe the scene.

import {
  bump,
  carriedLamp,
  createRenderer,
  emissive,
  findMarkers,
  flicker,
  fog,
  gamepad,
  keyboard,
  mouseLook,
  pointLights,
  rasterize,
  readInput,
  render,
  setScene,
  startLoop,
  TICK,
  textures,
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
const devices = [keyboard(), mouseLook(canvas), gamepad()];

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

startLoop(
  () => {
    const input = readInput(devices);
    if (!game.ending) stepGame(game, input);
    else if (input.pressed.Space) game = createGame();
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
    const task = game.gems.length ? `WASD to run. Gems left: ${game.gems.length}` : 'Find the way out';
    status.textContent = game.ending ? `${game.ending} Press Space to play again` : task;
  },
);
