// Farms, ramps and landmarks. Each stands on its origin.

import { createRandom, cube, mirror, noise2, repeat, type Shape, TAU, times } from 'pinch3d';
import { KINDS, type Kind } from './kinds.ts';
import { blob, box, dye, turned } from './parts.ts';
import { oak } from './scenery.ts';

const random = createRandom(1);

/** Flat, until the scene bends it to the height that the truck drives on. */
export const planks = (): Shape =>
  box(0, 0, 0, 0).merge(...times(16, index => box(index % 2 ? 0xfed : 0xe52, 7.5, 1, 1).move(0, 0, index - 7.5)));

export const sails = (): Shape =>
  box(0xfed, 1.8, 0.1, 5.5)
    .move(1, 0, 4.5)
    .merge(box(0x753, 0.3, 0.3, 7.5).move(0, 0, 3.7))
    .apply(repeat, 4, 0, 0, 0, TAU / 4)
    .rotate(TAU / 4, 0, 0);

/** The yard is at the origin, with a barn, a silo and a mill behind it. Its animal stands on the roof, as a sign. */
export const farm = ({ color: paint, model }: Kind): Shape => {
  const barnRoof = (hex: number, depth: number): Shape =>
    turned(hex, 8, 0, -depth, 6, -depth, 6, depth, 0, depth).rotate(TAU / 4, 0, 0);
  return box(0xfed, 0.3, 7, 0.2)
    .rotate(0, 0, 0.8)
    .move(0, 2.5, 6.1)
    .merge(
      box(0xfed, 0.4, 5, 0.4).move(2.6, 2.5, 6),
      box(0xfed, 0.4, 6, 0.4).move(5.5, 3, 6),
      box(0xfd8, 1.2, 1.4, 0.2, 2).move(4, 3, 6),
      turned(0xeb5, 8, 1, 0, 1, 1.4, 0, 2).move(6, 0, 8),
    )
    .apply(mirror)
    .merge(
      box(paint, 11, 12, 12),
      barnRoof(paint, 6.05).scale(0.9, 0.8, 1).move(0, 6, 0),
      barnRoof(0x445, 6).scale(1.05, 0.9, 1).move(0, 6, 0),
      box(0xfed, 11.5, 0.4, 12.4).move(0, 5.2, 0),
      box(0xfd8, 2, 2, 0.2, 2).move(0, 7.5, 6.1),
      model().scale(3).rotate(0, 2, 0).move(0, 11, 2),
      turned(0xbbc, 10, 3, -1, 3, 12)
        .merge(blob(paint, 3.2).move(0, 12, 0))
        .move(-13, 0, 0),
      turned(0xfed, 8, 3.5, -1, 2, 13)
        .merge(turned(paint, 8, 0, 13, 2.8, 13, 0, 17))
        .move(13, 0, 0),
    )
    .move(0, 0, -20)
    .merge(
      // Lamps mark the yard.
      dye(blob(0, 0.3), paint, 2)
        .move(14, 2, 0)
        .merge(box(0xfed, 0.15, 2, 0.15).move(14, 1, 0))
        .apply(repeat, 12, 0, 0, 0, TAU / 12),
    );
};

// Landmarks stand on both sides of a trail, 17 metres out.

export const balloon = (): Shape =>
  box(0x753, 2, 1.5, 2)
    .merge(
      ...[0xfed, KINDS[random(0, 3) | 0].color].map((cloth, stripe) =>
        turned(cloth, 6, 1, 2, 6, 8, 7.5, 12, 6, 16, 0, 18.5).rotate(0, (stripe * TAU) / 12, 0),
      ),
    )
    .move(0, random(12, 30), 0)
    .merge(oak(0xfac).scale(3).move(17, -1, 0).apply(mirror));

export const rockArch = (): Shape =>
  cube(3.6, 8, 8, 16, 2, 2)
    .cylindrify(4.5, 'x')
    .each(vertex => {
      const radius = 18 + vertex.y + noise2(vertex.x * 3, vertex.z) * 4;
      vertex.y = Math.cos(vertex.x) * radius * 1.4;
      vertex.x = Math.sin(vertex.x) * radius;
    })
    .apply(dye, 0xd64);

export const crystals = (): Shape =>
  box(0, 0, 0, 0)
    .merge(
      ...times(7, () =>
        dye(turned(0, 5, 1, -2, 2, 14, 0, 18), random() < 0.5 ? 0x4df : 0xa7f, 1.4)
          .scale(random(0.5, 1.5))
          .rotate(random(0, 0.6), random(0, TAU), 0),
      ),
    )
    .move(17, 0, 0)
    .apply(mirror);

export const cottage = (): Shape =>
  box(0xfd8, 1, 1.2, 5.1, 2)
    .move(1.5, 2, 0)
    .apply(mirror)
    .merge(
      box(0xfed, 6, 8, 5),
      box(0xfd8, 6.1, 1.2, 1, 2).move(0, 2, 0),
      box(0x753, 1, 3, 1).move(2, 6, 0),
      box(0xc53, 7, 3, 6.5)
        .select(vertex => vertex.y > 0)
        .scale(1, 1, 0)
        .all()
        .move(0, 5, 0),
    );

export const boat = (): Shape =>
  blob(0x753, 1.2, 1, 3).merge(
    turned(0xfed, 3, 0, 1.5, 3, 1.5, 0, 8).scale(0.1, 1, 1),
    box(KINDS[random(0, 3) | 0].color, 0.1, 0.5, 1.2).move(0, 8, 0.5),
  );
