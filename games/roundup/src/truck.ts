// The ranger's pickup, which faces -Z.

import { cube, mirror, repeat, type Shape, TAU } from 'pinch3d';
import { CAB_LAYERS } from './materials.ts';
import { box, turned } from './parts.ts';

const PAINT = 0xe52;
const TRIM = 0xfed;
const STEEL = 0x334;

/** Narrows the top of a box. */
const taper = (shape: Shape, x: number, z: number): Shape =>
  shape
    .select(vertex => vertex.y > 0)
    .scale(x, 1, z)
    .all();

const fender = (z: number): Shape => taper(box(TRIM, 0.5, 0.3, 1.7), 1, 0.6).move(1.05, 1.2, z);

export const truck = (): Shape =>
  box(PAINT, 0.15, 0.6, 2)
    .move(0.93, 1.35, 1.3)
    .merge(
      fender(1.4),
      fender(-1.4),
      box(0xfea, 0.35, 0.3, 0.1, 2).move(0.65, 1.3, -2.3),
      box(0xf21, 0.2, 0.3, 0.1, 2).move(0.85, 1.3, 2.35),
      box(0xfa2, 0.35, 0.15, 0.2, 1.5).move(0.5, 2.55, -0.6),
      box(STEEL, 0.3, 0.25, 0.1).move(1.15, 1.85, -1),
    )
    .apply(mirror)
    .merge(
      taper(cube(2, 1.5, 1.6).paint(...CAB_LAYERS), 0.85, 0.75).move(0, 1.75, -0.5),
      taper(box(PAINT, 1.9, 0.7, 1.3), 0.9, 0.9).move(0, 1.35, -1.65),
      box(STEEL, 0.8, 0.45, 0.1).move(0, 1.3, -2.3),
      box(STEEL, 1.8, 0.5, 4.5).move(0, 0.85, 0),
      box(0xbbc, 2.2, 0.2, 5).move(0, 0.8, 0),
      box(PAINT, 1.9, 0.6, 0.1).move(0, 1.35, 2.3),
      box(TRIM, 1.2, 0.15, 0.2).move(0, 1.4, 2.3),
      box(0xeb5, 1.7, 0.3, 1.9).move(0, 1.2, 1.3),
    );

export const wheel = (): Shape =>
  turned(0x223, 12, 0.3, -0.25, 0.55, -0.25, 0.55, 0.25, 0.3, 0.25)
    .merge(
      turned(TRIM, 6, 0, -0.3, 0.35, -0.2, 0.35, 0.2, 0, 0.3),
      box(STEEL, 1.2, 0.45, 0.15).apply(repeat, 6, 0, 0, 0, TAU / 12),
    )
    .rotate(0, 0, TAU / 4);

/** Hangs over the truck, and points along -Z. */
export const pointer = (): Shape =>
  box(0xfff, 0.24, 0.1, 1.1)
    .move(0, 0, 0.45)
    .rotate(0, 0.7, 0)
    .move(0, 0, -0.8)
    .apply(mirror)
    .apply(repeat, 2, 0, 0, 0.8);
