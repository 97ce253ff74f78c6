// The development check that physics and drawing share. Call it under `if (DEV)`.

import { check } from '../dev.ts';
import type { Pose } from './matrix.ts';
import { dot } from './vec.ts';

/** It runs for thousands of things a tick, so nothing is allocated unless something is wrong. */
export const checkTurnAndStretch = (caller: string, { orientation, axisScale }: Pose): void => {
  if (orientation) {
    const size = Math.sqrt(dot(orientation, orientation) + orientation.w ** 2);
    if (!Number.isFinite(size))
      check(
        false,
        `${caller}: orientation is not finite. Look for a NaN in the axis or the angle that last turned it.`,
      );
    if (Math.abs(size - 1) > 1e-3)
      check(false, `${caller}: orientation has length ${size}, not 1. Make it with rotationOf, turn or lookAlong.`);
  }
  if (axisScale) {
    const { x, y, z } = axisScale;
    if (!Number.isFinite(x + y + z))
      check(false, `${caller}: axisScale is (${x}, ${y}, ${z}), not finite. Give a vec of three numbers.`);
    if (Math.min(x, y, z) < 0)
      check(false, `${caller}: axisScale is (${x}, ${y}, ${z}), which turns it inside out. Mirror the shape instead.`);
  }
};
