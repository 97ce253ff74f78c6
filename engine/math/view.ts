// What the renderer and the camera actors agree on. There is no far plane.

import type { Pose } from './matrix.ts';

/** Nothing nearer than this is drawn, in metres. */
export const NEAR_PLANE = 0.1;

/** Looks down its own -Z. */
export interface Camera extends Pose {
  /** Vertical field of view, in radians. Default 1. */
  fov?: number;
}
