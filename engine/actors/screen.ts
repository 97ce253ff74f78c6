// Between the screen and the world. Screen points are pixels from the canvas's top left corner, as pointer events and
// CSS count them. The camera's pose is taken to be in world space.

import { check, DEV } from '../dev.ts';
import { poseMatrix, transformPoint, untransformPoint } from '../math/matrix.ts';
import { normalize, subtract, type Vec, vec } from '../math/vec.ts';
import type { Camera, Lens } from '../math/view.ts';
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

/** Where a pixel lies in the camera's space: 1 m ahead, or at any depth if rays are parallel. */
const throughLens = (lens: Lens, { clientWidth, clientHeight }: Viewport, x: number, y: number, z: number): Vec => {
  const zoom = lens.zoom(clientWidth, clientHeight);
  return vec(
    ((x * 2) / clientWidth - 1 - lens.shiftX) / zoom[0],
    (1 - (y * 2) / clientHeight - lens.shiftY) / zoom[1],
    z,
  );
};

/** Where the ray through a pixel starts. That is `camera.position`, unless the lens is orthographic. */
export const screenOrigin = (camera: Camera, viewport: Viewport, x: number, y: number): Vec => {
  if (DEV) checkFinite('screenOrigin', { x, y });
  return camera.lens?.focus
    ? transformPoint(poseMatrix(camera), throughLens(camera.lens, viewport, x, y, 0))
    : camera.position;
};

/** The unit direction of the ray from `screenOrigin` through a pixel. */
export const screenRay = (camera: Camera, viewport: Viewport, x: number, y: number): Vec => {
  if (DEV) checkFinite('screenRay', { x, y });
  const local = camera.lens
    ? camera.lens.focus
      ? vec(0, 0, -1)
      : throughLens(camera.lens, viewport, x, y, -1)
    : vec(x - viewport.clientWidth / 2, viewport.clientHeight / 2 - y, -focalLength(camera, viewport));
  return normalize(subtract(transformPoint(poseMatrix(camera), local), camera.position));
};

/** The pixel where a point is drawn, perhaps off the canvas, with its depth in `z`. Nothing if it is behind. */
export const screenPoint = (camera: Camera, viewport: Viewport, point: Vec): Vec | undefined => {
  if (DEV) checkFinite('screenPoint', { point });
  const { x, y, z } = untransformPoint(poseMatrix(camera), point);
  if (camera.lens && z < 0) {
    const { zoom, shiftX, shiftY, focus } = camera.lens;
    const [zoomX, zoomY] = zoom(viewport.clientWidth, viewport.clientHeight);
    const depth = focus ? 1 : -z;
    return vec(
      ((1 + (x * zoomX) / depth + shiftX) * viewport.clientWidth) / 2,
      ((1 - (y * zoomY) / depth - shiftY) * viewport.clientHeight) / 2,
      -z,
    );
  }
  const pixels = focalLength(camera, viewport) / -z;
  if (z < 0) return vec(viewport.clientWidth / 2 + x * pixels, viewport.clientHeight / 2 - y * pixels, -z);
};
