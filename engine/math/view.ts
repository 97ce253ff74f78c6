// What the renderer and the camera actors agree on. A camera sees in perspective, with no far plane, unless it has a lens.

import { check, DEV } from '../dev.ts';
import type { Pose } from './matrix.ts';

/** Nothing nearer than this is drawn, in metres. */
export const NEAR_PLANE = 0.1;

/** An orthographic lens spreads depth evenly, so it needs an end, in metres. */
export const PARALLEL_FAR_PLANE = 1000;

/**
 * Takes a point of the camera's space onto a picture that runs from -1 to 1. Its x lands on
 * `x * zoom[0] / depth + shiftX`, and likewise its y. Where rays are parallel, nothing is divided by depth.
 */
export interface Lens {
  /** The horizontal and vertical scales for a picture of this size, then -1. */
  zoom: (width: number, height: number) => number[];
  shiftX: number;
  shiftY: number;
  /** If above 0, rays are parallel, and this is how many metres ahead the subject is. */
  focus: number;
}

/** Looks down its own -Z. */
export interface Camera extends Pose {
  /** The field of view across the picture's shorter side, in radians. Default 1. */
  fov?: number;
  /** Takes the place of `fov`. Needs the `lenses` feature. */
  lens?: Lens;
}

/** Shows `size` metres across the picture's shorter side, at any depth. Shadows and lamps gather `focus` metres ahead. */
export const orthographic = (size: number, focus = 30): Lens => {
  if (DEV)
    check(
      size > 0 && focus > 0,
      `orthographic got ${size} and ${focus}. Give it the view's size and the distance to its subject, in metres above 0.`,
    );
  return {
    zoom: (width, height) => [
      (Math.min(width, height) * 2) / size / width,
      (Math.min(width, height) * 2) / size / height,
      -1,
    ],
    shiftX: 0,
    shiftY: 0,
    focus,
  };
};

/** The lens of a perspective projection matrix, which may be off centre, as a headset's are. Its near and far planes are ignored. */
export const perspective = (matrix: ArrayLike<number>): Lens => {
  if (DEV)
    check(
      matrix[0] > 0 && matrix[5] > 0 && matrix[11] === -1,
      "perspective needs a projection matrix of 16 numbers, column by column, such as an XRView's projectionMatrix.",
    );
  return { zoom: () => [matrix[0], matrix[5], -1], shiftX: -matrix[8], shiftY: -matrix[9], focus: 0 };
};

/** Scales the camera's space so that x / z and y / z span 2 across a picture of this size, with z ahead. */
export const lensOf = (camera: Pick<Camera, 'fov' | 'lens'>, picture: { width: number; height: number }): number[] =>
  camera.lens
    ? camera.lens.zoom(picture.width, picture.height)
    : [
        Math.min(picture.width, picture.height) / Math.tan((camera.fov ?? 1) / 2) / picture.width,
        Math.min(picture.width, picture.height) / Math.tan((camera.fov ?? 1) / 2) / picture.height,
        -1,
      ];

/** A lens's shift, 1 if its rays are parallel, and its focus: the form that shaders take. */
export const lensShapeOf = ({ lens }: Pick<Camera, 'lens'>): number[] =>
  lens ? [lens.shiftX, lens.shiftY, Math.sign(lens.focus), lens.focus] : [0, 0, 0, 0];
