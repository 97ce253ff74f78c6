// Plants, rocks and other small things. Each stands on its origin.

import { mirror, repeat, type Shape, scale, shapeFrom, TAU, times, vec } from 'pinch3d';
import { TURF } from './materials.ts';
import { blob, box, dye, turned } from './parts.ts';

/** A crown is darker low down, where it shades itself. */
const tree = (...crown: Shape[]): Shape =>
  turned(0x964, 5, 0.6, -1, 0.25, 4)
    .merge(...crown)
    .each(vertex => (vertex.color = scale(vertex.color, Math.min(0.6 + vertex.y / 18, 1))));

export const oak = (leaves: number): Shape =>
  tree(blob(leaves, 2.5, 2.2).move(0, 6, 0), blob(leaves, 1.8, 1.4).move(1.7, 4.4, 0).apply(repeat, 2, 0, 0.4, 0, 2.7));

export const fir = (needles: number): Shape =>
  tree(
    ...times(4, tier =>
      turned(needles, 6, 0, 0.5, 2.6 - tier / 2, 0, 0, 3.5)
        .rotate(0, tier, 0)
        .move(0, 2 + tier * 1.7, 0),
    ),
  );

export const cactus = (): Shape => {
  const limb = (height: number): Shape => turned(0x595, 5, 0.4, 0, 0.55, height, 0, height + 0.5);
  return limb(6).merge(
    limb(1.8)
      .move(1.4, -0.2, 0)
      .merge(limb(1.2).rotate(0, 0, -TAU / 4))
      .move(0, 2.2, 0)
      .apply(repeat, 2, 0, 1, 0, 3),
  );
};

export const rock = (): Shape =>
  blob(0xfff, 1.6, 1.3, 1.2)
    .rotate(1, 2, 3)
    .merge(blob(0xccc, 0.7).move(1.5, 0, 0.5));

/** Blades in the ground's own colour, and a flower. */
export const tuft = (petals: number): Shape =>
  shapeFrom([0.3, 0, -0.1, 0.3, 0, 0.1, 0.6, 0.6, 0], [0, 1, 2, 2, 1, 0])
    .paint(TURF)
    .each(vertex => vertex.y && (vertex.color = vec(1.3, 1.3, 1.1)))
    .apply(repeat, 8, 0.9, 0, 0, 2.3)
    .merge(dye(turned(0, 5, 0.13, 0.4, 0, 0.55), petals, 1.2));

export const star = (): Shape =>
  dye(turned(0xfc1, 10, 0, -0.3, 1, 0, 0, 0.3), 0xfc1, 1.4)
    .select(vertex => (vertex.normalSlot % 11) % 2 > 0)
    .scale(0.5, 1, 0.5)
    .all()
    .rotate(TAU / 4, 0, 0)
    .move(0, 1.5, 0);

export const pumpkin = (): Shape =>
  blob(0xf81, 0.5, 0.6)
    .move(0.35, 0.5, 0)
    .apply(repeat, 3, 0, 0, 0, TAU / 3)
    .merge(box(0x385, 0.15, 2.6, 0.15));

export const barrel = (): Shape =>
  turned(0x3ab, 8, 0, 0, 0.55, 0, 0.7, 0.7, 0.55, 1.5, 0, 1.5).merge(turned(0xfed, 8, 0.72, 0.6, 0.72, 0.9));

export const snowman = (): Shape =>
  blob(0xfff, 0.8)
    .move(0, 0.5, 0)
    .merge(
      blob(0xfff, 0.5).move(0, 1.6, 0),
      box(0xf81, 0.1, 0.1, 0.8).move(0, 1.6, 0.5),
      turned(0xe33, 5, 0.5, 1.9, 0, 2.8),
    );

export const bird = (): Shape => shapeFrom([0, 0, -0.5, 0, 0, 0.5, 1.6, 0.6, 0.3], [0, 1, 2, 2, 1, 0]).apply(mirror);
