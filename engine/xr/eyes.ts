// Draws a frame for a headset: the scene once for each eye, into the eye's part of the headset's own framebuffer.
// An eye sees further to one side than to the other. Its viewport is widened on the short side until the line of sight is in
// the middle, and a scissor cuts off what was added. So every shader projects as it does on a flat screen, a game's own too.

import { DEV } from '../dev.ts';
import { multiply } from '../math/matrix.ts';
import type { TrackedPart } from '../math/tracking.ts';
import { drawPicture } from '../render/renderer.ts';
import { frameMatrix } from '../render/scene.ts';
import type { Eye, Renderer } from '../render/types.ts';
import { checkRig } from './checks.ts';
import { immersion } from './immersion.ts';

/** Viewports are whole pixels, so a point lands within half a pixel of where `projection` puts it. */
export const frameEye = (projection: ArrayLike<number>, { x, y, width, height }: XRViewport): Omit<Eye, 'matrix'> => {
  const left = Math.round(projection[8] * width);
  const below = Math.round(projection[9] * height);
  return {
    lens: [projection[0] / (1 + Math.abs(projection[8])), projection[5] / (1 + Math.abs(projection[9])), -1],
    viewport: [x - Math.max(left, 0), y - Math.max(below, 0), width + Math.abs(left), height + Math.abs(below)],
    scissor: [x, y, width, height],
  };
};

export const drawEyes = (renderer: Renderer, layer: XRWebGLLayer, views: readonly XRView[]): void => {
  const { gl, features } = renderer;
  if (DEV) checkRig(renderer);
  const rig = frameMatrix(renderer, renderer.camera);
  immersion.drawn = {};
  for (const part in immersion.seen)
    immersion.drawn[part as TrackedPart] = multiply(rig, immersion.seen[part as TrackedPart]!.matrix);
  // Going back to a framebuffer is slow on a phone's GPU, so shared passes come before either eye.
  for (const feature of features) if (feature.oncePerFrame) feature.before?.(renderer);
  for (const view of views) {
    const eye = (renderer.eye = {
      matrix: multiply(rig, view.transform.matrix),
      ...frameEye(view.projectionMatrix, layer.getViewport(view)!),
    });
    for (const feature of features) if (!feature.oncePerFrame) feature.before?.(renderer);
    gl.bindFramebuffer(gl.FRAMEBUFFER, layer.framebuffer);
    gl.viewport(...eye.viewport);
    gl.scissor(...eye.scissor);
    gl.enable(gl.SCISSOR_TEST);
    drawPicture(renderer);
    gl.disable(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }
  renderer.eye = undefined;
};
