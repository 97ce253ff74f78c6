// What never moves: the quays, which are solid, and their trimmings, the sea and the town, which are only to look at.

import { createRandom, cube, pair, type Shape, times } from 'pinch3d';
import { SPACING } from './arenas.ts';
import { BLUE, box, CLAY, GOLD, GREEN, orb, RED, round, SAND, WHITE } from './parts.ts';

export const SEA_LEVEL = -2;
/** The side of a cube that faces up. */
const TOP = 2;

/** Paved ground, by its middle. The ink draws a line at each whole texture coordinate. */
const paving = (x: number, z: number, width: number, depth: number): Shape =>
  box(SAND, width, 4, depth, x, -2, z).each(vertex => {
    vertex.u *= width / 2;
    vertex.v *= vertex.side === TOP ? depth / 2 : 4;
  });

/** A wall of courses, by the middle of its foot. */
const masonry = (x: number, z: number, width: number, height: number, depth: number): Shape =>
  box(SAND, width, height, depth, x, height / 2, z).each(vertex => (vertex.v *= height));

const onEachQuay = (make: (arena: number) => Shape): Shape =>
  make(0).merge(...times(5, before => make(before + 1).move(0, 0, -(before + 1) * SPACING)));

export const quays = (): Shape =>
  onEachQuay(arena =>
    // The aqueduct's quay is cut by a basin, which foes must walk round.
    (arena === 2
      ? paving(0, 17, 40, 16).merge(
          paving(0, -12, 40, 26),
          pair(side => paving(side * 16, 5, 8, 8)),
        )
      : paving(0, 0, 40, 50)
    ).merge(
      // The gate stands on this sill, between two towers, and its foot comes down on the landing.
      paving(0, 26.5, 8, 3),
      masonry(0, 23.2, 6, 1, 0.8),
      pair(side => masonry(side * 5.2, 23.5, 4, 13, 3).merge(masonry(side * 13.6, 24.4, 12.8, 5, 1))),
    ),
  );

const cypress = (): Shape => round(GREEN, [0.2, 0, 0.2, 1, 1.1, 2, 1.2, 4, 0, 10]);

const boat = (): Shape =>
  orb(CLAY, 1.5)
    .scale(3, 1, 1)
    .merge(
      ...times(5, stripe => box(stripe % 2 ? WHITE : RED, 1, 5, 0.1, stripe - 2, 5)),
      box(GOLD, 0.2, 9, 0.3, 0, 4),
    );

const plantedCypress = (): Shape =>
  cypress()
    .merge(round(WHITE, [1.4, -2, 1.4, 0.4, 0, 0.4]))
    .scale(0.8);

/** One side of a quay: its tower's dome and banner, its battlements, its trees and a boat. */
const trimmings = (side: number): Shape =>
  orb(BLUE, 1.7, side * 5.2, 13, 23.5).merge(
    box(RED, 2, 6, 3.2, side * 5.2, 8.5, 23.5),
    box(GOLD, 1, 1, 3.3, side * 5.2, 10, 23.5),
    ...times(6, merlon => box(SAND, 1.2, 1, 1, side * (8.4 + merlon * 2.2), 5.5, 24.4)),
    ...[20, 11, -14, -22].map(z => plantedCypress().move(side * 21.5, 0, z)),
    boat()
      .rotate(0, side * 0.6, 0)
      .move(side * 34, SEA_LEVEL, side * 14),
  );

/** Hills of white houses line the bay. */
export const bay = (): Shape => {
  const random = createRandom(1);
  return box(BLUE, 2000, 1, 2000, 0, SEA_LEVEL - 0.5).merge(
    cube(-1900, 1900, 1900),
    onEachQuay(() => pair(trimmings)),
    ...times(600, index => {
      const [inland, z] = [random() * 50, 40 - random() * 470];
      const top = 2 + inland * (0.7 + Math.sin(z / 30) * 0.4) + random() * 4;
      const house = box([WHITE, SAND, WHITE, CLAY, WHITE][index % 5], 8, top + 2, 8, 0, -top / 2 - 1).merge(
        box(BLUE, 8.1, 2, 1, 0, -2.5, 1.6),
        box(BLUE, 1, 2, 8.1, 1.6, -2.5),
      );
      if (index % 9 === 0) house.merge(orb(BLUE, 3.5));
      if (index % 9 === 1) house.merge(cypress());
      // The two shores close in behind the last quay.
      return house.move((index % 2 ? 1 : -1) * (inland + Math.min(65, z + 420)), top, z);
    }),
  );
};
