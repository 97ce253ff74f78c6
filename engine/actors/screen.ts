// Between the screen and the world. Screen points are pixels from the canvas's top left corner, as pointer events and
// CSS count them. The camera's pose is taken to be in world space.

import { check, DEV } from '../dev.ts';
import { poseMatrix, transformPoint, untransformPoint } from '../math/matrix.ts';
import { normalize, subtract, type Vec, vec } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import { checkFinite } from '../physics/checks.ts';

/** The size of the picture in CSS pixels. A canvas is one. */
export interface Viewport {
  clientWidth: number;
  clientHeight: number;
}

/** How many pixels the screen lies in front of the eye. */
const focalLength = ({ fov = 1 }: Camera, { clientWidth, clientHeight }: Viewport): number => {
  if (DEV) check(clientHeight >= 0, 'The viewport has no clientHeight. Pass the canvas.');
  return Math.min(clientWidth, clientHeight) / 2 / Math.tan(fov / 2);
};

/** The unit direction of the ray from `camera.position` through a pixel. */
export const screenRay = (camera: Camera, viewport: Viewport, x: number, y: number): Vec => {
  if (DEV) checkFinite('screenRay', { x, y });
  const local = vec(x - viewport.clientWidth / 2, viewport.clientHeight / 2 - y, -focalLength(camera, viewport));
  return normalize(subtract(transformPoint(poseMatrix(camera), local), camera.position));
};

/** The pixel where a point is drawn, perhaps off the canvas, with its depth in `z`. Nothing if it is behind. */
export const screenPoint = (camera: Camera, viewport: Viewport, point: Vec): Vec | undefined => {
  if (DEV) checkFinite('screenPoint', { point });
  const { x, y, z } = untransformPoint(poseMatrix(camera), point);
  const pixels = focalLength(camera, viewport) / -z;
  if (z < 0) return vec(viewport.clientWidth / 2 + x * pixels, viewport.clientHeight / 2 - y * pixels, -z);
};
