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
  gamepad,
  instancing,
  keyboard,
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
import { balloons, bushes, camera, car, rally, stepGame, terrain, trees } from './game.ts';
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
const devices = [keyboard(), gamepad(), touch([['Space', 'Drift']])];
const showStatus = createLabel(css`inset: 1em;`);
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
// The car is a pose, so with a geometry it is a node.
const carNode = Object.assign(car, { geometry: bake(buggy()), children: wheels });

startLoop(
  () => {
    stepGame(readInput(devices));
    if (rally.left.length < targets.instances.count) {
      play(speaker, pop);
      targets.instances = createInstances(rally.left);
    }
    playEngine(car.speed / 30);
    poseWheels(car, wheels);
    setScene(renderer, camera, [carNode, targets, ...scenery]);
  },
  blend => {
    render(renderer, blend);
    const goal = rally.left.length
      ? `Balloons left: ${rally.left.length}\nWASD to drive, Space to drift`
      : 'All popped!';
    showStatus(`${formatTime(rally.seconds)}\n${goal}`);
  },
);
