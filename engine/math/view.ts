// What the renderer and the camera actors agree on. There is no far plane.

import type { Pose } from './matrix.ts';

/** Nothing nearer than this is drawn, in metres. */
export const NEAR_PLANE = 0.1;

/** Looks down its own -Z. */
export interface Camera extends Pose {
  /** The field of view across the picture's shorter side, in radians. Default 1. */
  fov?: number;
}

/** Scales the camera's space so that x / z and y / z run from -1 to 1 across a picture of this size, with z ahead. */
export const lensOf = (camera: Pick<Camera, 'fov'>, picture: { width: number; height: number }): number[] => [
  Math.min(picture.width, picture.height) / Math.tan((camera.fov ?? 1) / 2) / picture.width,
  Math.min(picture.width, picture.height) / Math.tan((camera.fov ?? 1) / 2) / picture.height,
  -1,
];
