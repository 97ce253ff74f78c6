// Balloon Rally. This file joins the game to the screen, the controls and the speaker.
// Each tick: read the input, step the rules, describe the scene.

import {
  bake,
  clock,
  createEngineNote,
  createInstances,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  flood,
  fog,
  formatTime,
  type GameState,
  gamepad,
  instancing,
  isTouchScreen,
  keyboard,
  length,
  nextState,
  paintTrails,
  play,
  poseWheels,
  readInput,
  render,
  setScene,
  shadeImages,
  shadeSky,
  shadows,
  sky,
  sound,
  startLoop,
  terrainShape,
  textures,
  tone,
  touch,
  vec,
  ZERO,
} from 'pinch3d';
import { balloons, bushes, createGame, isOver, stepGame, terrain, trees } from './game.ts';
import { balloon, buggy, bush, clouds, meadow, track, tree, wheel } from './models.ts';

const renderer = createRenderer(document.querySelector('canvas')!, [
  clock(),
  textures(await shadeImages([meadow, track], 256)),
  instancing(),
  shadows(50),
  sky(await shadeSky(clouds, 1024)),
  flood(0),
  fog(260),
]);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Drift'],
    ['KeyP', 'Pause'],
  ]),
];
const help = isTouchScreen() ? 'Left thumb drives' : 'WASD to drive, Space to drift, P to pause';
const showStatus = createLabel(css`inset: 1em 18vmin auto 1em;`);
const speaker = createSpeaker();
const playEngine = createEngineNote(speaker);
const pop = sound(0.2, [0.3, 0.1], tone('triangle', [400, 1200]));

const targets = { geometry: bake(balloon()), position: ZERO, instances: createInstances(balloons) };
// The outermost ring of the land is pulled far out, as a bed for the sea.
const land = terrainShape(terrain)
  .apply(paintTrails, terrain, 0, 1)
  .select(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > 194)
  .scale(20, 1, 20);
const scenery = [
  { geometry: bake(land), position: ZERO },
  { geometry: bake(tree()), position: ZERO, instances: createInstances(trees) },
  { geometry: bake(bush()), position: ZERO, instances: createInstances(bushes) },
];
const wheels = [-1, 1].flatMap(x => [-1.2, 1.2].map(z => ({ geometry: bake(wheel()), position: vec(x, 0.5, z) })));
const body = { geometry: bake(buggy()), children: wheels };
let game = createGame();
let state: GameState = 'title';

startLoop(
  () => {
    const input = readInput(devices);
    // Steering leaves the title, as a key or a tap does.
    state = state === 'title' && length(input.move) ? 'play' : nextState(state, input);
    if (state === 'title' && isOver(game)) game = createGame();
    if (state === 'play') stepGame(game, input);
    if (isOver(game)) state = 'end';

    const { car, camera, left } = game;
    if (left.length < targets.instances.count) play(speaker, pop);
    if (left.length !== targets.instances.count) targets.instances = createInstances(left);
    if (state === 'play') poseWheels(car, wheels);
    playEngine(car.speed / 30, state === 'play' ? 1 : 0);
    // The car is a pose, so with a geometry it is a node.
    setScene(renderer, camera, [Object.assign(car, body), targets, ...scenery]);
  },
  blend => {
    render(renderer, blend);
    const message = {
      title: `Pop them all in time\n${help}`,
      play: '',
      pause: `Paused\n${help}`,
      end: `${game.left.length ? 'Out of time!' : 'All popped!'}\nTap or press Enter to play again`,
    }[state];
    showStatus(`${formatTime(game.seconds)}\nBalloons left: ${game.left.length}\n${message}`);
  },
);
