// The Walled Garden. This file joins the game to the screen, the controls and the speaker.

import {
  bump,
  clouds,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  fog,
  gamepad,
  keyboard,
  mouseLook,
  play,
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
} from 'pinch3d';
import { camera, describeScene, statusText, stepGame } from './game.ts';
import { recipes } from './models.ts';

const canvas = document.querySelector('canvas')!;
const blueSky = sky(await rasterizeSky(skyGradient('#27d', '#49e', '#bdf', '#bdf', '#bdf') + clouds('#fff')));
const renderer = createRenderer(canvas, [textures(await rasterize(recipes)), bump(), shadows(), blueSky, fog(70)]);
const devices = [keyboard(), mouseLook(canvas), gamepad({ 0: 'KeyE' })];
const showStatus = createLabel(css`inset: auto 1em 1em;`);
const speaker = createSpeaker();
const chime = sound(0.8, struck(0.3), tone('triangle', [660]));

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
