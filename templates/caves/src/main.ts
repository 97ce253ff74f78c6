// Pearl Caves. This file joins the game to the screen, the controls and the speaker.

import {
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  depthFog,
  emissive,
  gamepad,
  keyboard,
  metallic,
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
  triplanar,
  vec,
} from 'pinch3d';
import { camera, describeScene, headlight, statusText, stepGame } from './game.ts';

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
const devices = [keyboard(), gamepad({ 0: 'Space', 1: 'ShiftLeft', 2: 'KeyF' })];
const showStatus = createLabel(css`inset: auto 1em 1em;`);
const speaker = createSpeaker();
const chime = sound(0.8, struck(0.3), tone('sine', [660, 990, 990]));

startLoop(
  () => {
    if (stepGame(readInput(devices))) play(speaker, chime);
    setScene(renderer, camera, describeScene());
  },
  blend => {
    render(renderer, blend);
    showStatus(statusText());
  },
);
