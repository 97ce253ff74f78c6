// A forward WebGL2 renderer: one lit program, and one draw call for each node. All else is a feature handed in.
// Size the canvas with CSS; its pixels follow, at the screen's density up to `maxDensity`.

import { check, DEV } from '../dev.ts';
import { toArray, vec } from '../math/vec.ts';
import { drawNodes } from './draw.ts';
import { checkUniformRoom, warnOfOrder } from './feature-checks.ts';
import { createLitProgram } from './lit.ts';
import { endWatch, startWatch } from './member-checks.ts';
import { hasLenses } from './program.ts';
import type { Feature, Light, Renderer } from './types.ts';

const daylight = (): Light => ({
  sunDirection: vec(3, 4, 2),
  sunColor: vec(1.4, 1.2, 0.9),
  skyColor: vec(0.3, 0.4, 0.6),
  groundColor: vec(0.3, 0.2, 0.2),
  background: vec(0.7, 0.85, 1),
});

export const createRenderer = (
  canvas: HTMLCanvasElement,
  features: Feature[] = [],
  light: Light = daylight(),
): Renderer => {
  if (DEV) check(canvas?.getContext, 'createRenderer needs a canvas. Put a <canvas> in index.html and pass it in.');
  const gl = canvas.getContext('webgl2')!;
  if (DEV)
    check(gl, 'This browser gave no WebGL2 context. Turn on hardware acceleration, and use one context to a canvas.');
  // The camera and the rest arrive with the first scene and frame.
  const renderer = { gl, canvas, features, light, uploads: new WeakMap(), current: new Map() } as Renderer;
  // Everything on the GPU was made by code, so the surest way to get it back is to run that code again.
  canvas.addEventListener('webglcontextlost', () => location.reload());
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  if (DEV) warnOfOrder(features);
  renderer.program = createLitProgram(renderer);
  if (DEV) checkUniformRoom(renderer);
  for (const feature of features) feature.setup?.(renderer);
  return renderer;
};

/** Draws the scene, and all that goes over it, into the viewport. */
export const drawPicture = (renderer: Renderer): void => {
  const { gl, features } = renderer;
  gl.clearColor(...(toArray(renderer.light.background) as [number, number, number]), 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  drawNodes(renderer, renderer.program, renderer.visible ?? renderer.nodes);
  for (const feature of features) feature.after?.(renderer);
};

/** Draws a frame, `blend` of the way from the scene before last to the last one given to `setScene`. */
export const render = (renderer: Renderer, blend = 1): void => {
  const { gl, canvas, features } = renderer;
  if (DEV) check(renderer.camera, 'There is no scene yet. Call setScene(renderer, camera, nodes) before render.');
  if (DEV)
    check(
      !renderer.camera.lens || hasLenses(renderer),
      'The camera has a lens, but the renderer cannot draw through it. Add lenses() to its features.',
    );
  if (renderer.drawEyes) {
    renderer.blend = blend;
    renderer.drawEyes();
    return;
  }
  const density = Math.min(devicePixelRatio, renderer.maxDensity ?? 2);
  if (DEV) check(density > 0, 'renderer.maxDensity must be above 0. It is the most pixels drawn across one CSS pixel.');
  const width = (canvas.clientWidth * density) | 0;
  const height = (canvas.clientHeight * density) | 0;
  if (canvas.width !== width || canvas.height !== height) {
    const shown = DEV && canvas.clientWidth;
    canvas.width = width;
    canvas.height = height;
    if (DEV)
      check(canvas.clientWidth === shown, 'The canvas grows with its pixels. Give it a width and a height in CSS.');
  }
  renderer.blend = blend;
  if (DEV) startWatch(renderer);
  for (const feature of features) feature.before?.(renderer);
  // The browser may give fewer pixels than were asked for, and stretch them over the canvas.
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  drawPicture(renderer);
  if (DEV) endWatch(renderer, true);
};
