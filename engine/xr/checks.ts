// Development only: what cannot work in a headset. A game's own features are judged by their source, so those are warnings.

import { check } from '../dev.ts';
import type { Renderer } from '../render/types.ts';

export const checkFeatures = ({ features }: Renderer): void => {
  check(
    !features.some(feature => feature.kind),
    'lenses() cannot be used with headset(), since each eye has its own lens. Remove it, and give the flat camera a fov.',
  );
  check(features[0].stereo, "headset() must be the first of the renderer's features. Move it to the front.");
  features.forEach(({ before, after, readsPicture }, index) => {
    const warn = (fault: string): void => console.warn(`Feature ${index} will be wrong in a headset. ${fault}`);
    if ([before, after].some(hook => /drawingBuffer(Width|Height)/.test(`${hook}`) && !/\beye\b/.test(`${hook}`)))
      warn("It takes the picture's size from the canvas. Use renderer.eye.viewport when there is a renderer.eye.");
    if (/bindFramebuffer\([^)]*null/.test(`${after}`))
      warn('Its `after` goes back to the canvas. Go back to what gl.getParameter(gl.FRAMEBUFFER_BINDING) gave.');
    if (/copyTex|readPixels|blitFramebuffer/.test(`${after}`) && !readsPicture)
      warn('Its `after` reads the picture. Give it `readsPicture: true`.');
  });
};

export const checkRig = ({ camera }: Renderer): void =>
  check(
    (camera.scale ?? 1) === 1 && !camera.axisScale,
    'In a headset the camera is the rig, which cannot be scaled. Scale the scene instead.',
  );

let hasWarnedOfMenu = false;

export const warnOfUnseenMenu = ({ features }: Renderer): void => {
  if (hasWarnedOfMenu || features.some(({ declarations }) => declarations?.includes('panelImage'))) return;
  hasWarnedOfMenu = true;
  console.warn(
    'A menu is open, and a player in a headset cannot see it. List headsetPanel(devices) last among the features.',
  );
};

export const warnOfRefusal = (error: unknown): void =>
  console.warn(`The headset was not entered, so the game stays on the flat screen. ${error}`);
