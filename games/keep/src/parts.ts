// The few solids that the whole castle is made of. Each stands on the point that it is given.

import { arch, cube, lathe, repeat, type Shape, TAU } from 'pinch3d';
import { BRICK, FLAGS } from './materials.ts';

/** Brick walls, and flagstones above and below. */
export const block = (x: number, y: number, z: number, width: number, height: number, depth: number): Shape =>
  cube(width, height, depth)
    .paint(BRICK, BRICK, FLAGS, FLAGS, BRICK, BRICK)
    .move(x, y + height / 2, z);

/** A vault that runs north and south, or with `turns` of 1, east and west. */
export const vault = (
  x: number,
  y: number,
  z: number,
  width: number,
  height: number,
  depth: number,
  turns = 0,
): Shape =>
  arch(width, height, depth)
    .paint(BRICK, BRICK, BRICK, FLAGS, BRICK, BRICK)
    .rotate(0, (turns * TAU) / 4, 0)
    .move(x, y, z);

/** A lathe's profile, in one material. */
export const turned = (layer: number, ...profile: number[]): Shape => lathe(profile, 16, 3).paint(layer);

/** Copies a shape `count` times around the origin. */
export const ring = (shape: Shape, count: number): Shape => repeat(shape, count, 0, 0, 0, TAU / count);
