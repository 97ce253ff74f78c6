// Where a thing is, how it is turned and how large it is, as plain data.

import type { Vec } from './vec.ts';

/** `x`, `y` and `z` are the axis times the sine of half the angle, and `w` is the cosine. */
export interface Rotation extends Vec {
  w: number;
}

/** Applied in the order scale, roll, pitch, yaw, position. At rest a thing faces -Z. */
export interface Pose {
  position: Vec;
  /** About +Y: positive turns left. */
  yaw?: number;
  /** About +X: positive looks up. */
  pitch?: number;
  /** About +Z: positive leans left. */
  roll?: number;
  scale?: number;
  /** Stretches along the thing's own X, Y and Z, on top of `scale`. None may be negative. */
  axisScale?: Vec;
  /** Takes the place of the three angles. */
  orientation?: Rotation;
}
