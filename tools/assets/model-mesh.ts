// What each model reader gives: loose triangles in the model's own space, with colours as on screen.

import type { Vec } from '../../engine/math/vec.ts';
import { UserError } from '../shared/errors.ts';

export interface Corner {
  position: Vec;
  /** Absent where the file has none, and the triangle is then flat. */
  normal?: Vec;
  /** Red, green and blue, 0 to 1. */
  color: number[];
}

export interface Triangle {
  /** Counter-clockwise seen from the front. */
  corners: Corner[];
  /** 0 to 1. */
  metalness: number;
}

/** How a reader reaches the build. */
export interface ModelSource {
  path: string;
  /** Reads a file that the model names, relative to it. */
  readBeside: (name: string) => Buffer;
  /** Names something that the model has and the shape will not. */
  leaveOut: (what: string) => void;
}

/** A zip holds about 3,000 triangles and nothing else, so far more than that is surely the wrong file. */
export const MAX_TRIANGLES = 50_000;

export const checkTriangleCount = (count: number): void => {
  if (count > MAX_TRIANGLES) throw new UserError('it has over 50,000 triangles. Simplify it in your modeller.');
};

export const toScreen = (linear: number): number =>
  linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;

export const toLinear = (screen: number): number =>
  screen <= 0.04045 ? screen / 12.92 : ((screen + 0.055) / 1.055) ** 2.4;
