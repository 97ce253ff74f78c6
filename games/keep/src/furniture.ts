// What stands in the rooms and hangs on the walls. All of it but the banners is solid.

import { cube, mirror, repeat, type Shape, times } from 'pinch3d';
import { BANNER, BRICK, GLASS, METAL, PLANKS, ROCK } from './materials.ts';
import { block, ring, turned, vault } from './parts.ts';
import { head, tree } from './props.ts';

export const banner = (): Shape =>
  cube(1.6, 4, 0.02, 12, 6)
    .paint(BANNER)
    .each(vertex => {
      // Folds, which deepen towards the hem.
      vertex.z += (0.4 + Math.sin(vertex.x * 9) * 0.1) * vertex.v;
      // A swallowtail.
      vertex.y -= Math.abs(vertex.x) * vertex.v;
    })
    .merge(block(0, 2, 0, 2, 0.1, 0.1));

export const banners = (): Shape =>
  mirror(banner().move(10.8, 2.6, 14.2)).merge(
    repeat(banner().move(-5.4, 4, -7.8), 2, 10.8, 0, 0),
    repeat(banner().move(-14.5, 6, -29.8), 2, 7, 0, 0),
    repeat(banner().rotate(0, -1.57, 0).move(-5.2, 4, -24), 4, 0, 0, 4),
    banner().rotate(0, -1.57, 0).move(14.8, 9, -14),
  );

const table = (x: number, y: number, z: number, width: number, height: number, depth: number): Shape =>
  mirror(mirror(block(width / 2 - 0.2, 0, depth / 2 - 0.2, 0.15, height, 0.15)), 'z')
    .merge(block(0, height, 0, width, 0.1, depth))
    .move(x, y, z)
    .paint(PLANKS)
    .spreadUv(1.5);

export const barrel = (): Shape =>
  turned(PLANKS, 0.5, 0, 0.65, 0.5, 0.65, 1, 0.5, 1.5, 0, 1.4).merge(
    repeat(turned(METAL, 0.66, 0.4, 0.66, 0.5), 2, 0, 0.6, 0),
  );

/** A round window that glows, and faces both ways along Z. */
const rose = (radius: number): Shape =>
  turned(GLASS, 0, -0.1, radius, 0, 0, 0.1)
    .rotate(1.57, 0, 0)
    .spreadUv(radius * 2, 0.5, 0.5)
    .tint(1.6)
    .merge(turned(ROCK, radius + 0.2, 0, radius + 0.1, 0.2, radius * 0.95, 0.2, radius * 0.95, 0).rotate(1.57, 0, 0));

export const knight = (): Shape =>
  turned(METAL, 0.25, 0.8, 0.16, 1.1, 0.28, 1.5, 0.08, 1.65, 0.15, 1.7, 0.15, 1.9, 0, 2.05).merge(
    mirror(
      turned(METAL, 0.12, 0, 0.06, 0.2, 0.1, 0.9)
        .move(0.12, 0, 0)
        .merge(turned(METAL, 0.05, 0.9, 0.13, 1.5, 0, 1.6).move(0.32, 0, 0)),
    ),
    turned(METAL, 0.02, 0, 0.02, 2.5, 0.08, 2.6, 0, 3).move(0.4, 0, 0.1),
    block(0, 1.8, 0.12, 0.2, 0.03, 0.1).tint(0),
  );

// biome-ignore format: a line to each part of the castle
export const BRAZIERS = [
  [-2.6, 0, 23.5], [2.6, 0, 23.5], [-1.5, 0, 11], [11.5, 0, -7], [-9, 0, -6.5], [-13, 0, -6.5], [7.5, 0, 8], [17, 6, 14.5], [-17, 6, 14.5], [9, 6, 13], [-9, 6, 13],
  [-15.5, 0, -12], [-16, 0, -29], [-6.5, 0, -25.5], [-1.5, 0, -26], [9, 0, -26],
  [10, 6, -29.1], [-2, 6, -29.1], [1, 6, -11], [12, 0, -16], [0.5, 0, -15],
  [8, -6, -30], [-5, -6, -30], [-5.6, -5.5, -18], [-10, -6, -0.9], [5.1, -6, 3], [5.1, -6, -6.1],
];

export const furniture = (): Shape =>
  repeat(table(-15, 0, -25, 1.6, 0.8, 6), 2, 0, 0, 9).merge(
    repeat(table(0, 0, -30, 0.6, 0.4, 1.8), 4, 1.6, 0, 0),
    repeat(table(0, 0, -26, 0.6, 0.4, 1.8), 4, 1.6, 0, 0),
    table(8.5, 6, -12.2, 1.6, 0.8, 1.2),
    table(6, 6, -16, 2.4, 0.4, 2.4),
    table(6, 6, -16, 2.4, 2.4, 2.4),
    block(6, 6.5, -16, 2.3, 0.3, 2.3).paint(BANNER),
    repeat(barrel().move(-2, 0, -16.6), 7, 1.5, 0, 0),
    repeat(barrel().move(3, 0, -11.4), 5, 1.5, 0, 0),
    repeat(barrel().move(-14, 0, 5), 3, 0, 0, 1.5),
    tree().scale(1.2).move(-7, 1, 4),
    turned(ROCK, 2, 0, 2, 0.6, 1.6, 0.6, 1.6, 0.3, 0, 0.3).move(-7, 0, 4),
    // Carpets, and skulls in the catacomb.
    block(0, 0, 0, 1.6, 0.03, 13).paint(BANNER).rotate(0, 1.57, 0).move(4, 0, -28),
    repeat(repeat(mirror(head().move(0, 0, 1.7).rotate(0, 1.57, 0)), 2, 0, 0, 0.6).move(-4, -4.7, -24.3), 5, 0, 0, 3),
    ...BRAZIERS.map(([x, y, z]) =>
      turned(METAL, 0.3, 0, 0.05, 0.2, 0.05, 1.2, 0.3, 1.5, 0, 1.4).tint(0.5).move(x, y, z),
    ),
    // Rose windows: the hall's, inside and out, and the chapel's.
    repeat(rose(2).move(-11, 8, -30), 2, 0, 0, 22),
    rose(0.7).rotate(0, -1.57, 0).move(11, 4.4, -28),
    repeat(rose(0.8).move(-1, 2, -30.7), 4, 3, 0, 0),
    repeat(knight().rotate(0, -1.57, 0).move(-5.8, 0, -24), 4, 0, 0, 4),
    mirror(knight().rotate(0, 3.14, 0).move(3, 0, 9.2)),
    // A low wall to each side of the bridge.
    mirror(block(2.8, -0.3, 24.2, 2, 1.1, 0.6)).spreadUv(3),
    // The well.
    turned(BRICK, 1.2, 0, 1.2, 1, 0.9, 1, 0.9, 0.1, 0, 0.1)
      .merge(ring(block(1.05, 1, 0, 0.15, 1.6, 0.15).paint(PLANKS), 4), turned(PLANKS, 0, 2.6, 1.6, 2.5, 0, 3.8))
      .move(5, 0, 0),
    // Lit windows, high on the keep.
    repeat(vault(-5.4, 10.5, -8, 0.5, 1.4, 0.1).tint(2, 1.4, 0.6), 4, 5.4, 0, 0),
    // The throne.
    vault(-11, 0, -29.8, 1.6, 3.6, 0.2)
      .merge(table(-11, 0, -29.3, 1.6, 0.5, 1))
      .paint(PLANKS)
      .spreadUv(2)
      .move(-3, 0, 0),
    // Chandeliers.
    repeat(
      turned(METAL, 1.5, 0, 1.5, 0.15, 1.4, 0.15, 1.4, 0, 1.5, 0)
        .merge(ring(block(0, 0, 0, 0.03, 7, 0.03).rotate(-0.21, 0, 0).move(0, 0, 1.45), 3))
        .tint(0.4)
        .merge(ring(block(0, 0.15, 1.45, 0.06, 0.3, 0.06).tint(3, 2, 1), 12))
        .move(-11, 5, -26),
      2,
      0,
      0,
      8,
    ),
    // The gallery's books.
    repeat(table(3, 6, -26.8, 9, 0.6, 0.5), 3, 0, 0.7, 0).move(4, 0, 0),
    ...times(150, book =>
      block(2.8 + (book % 50) * 0.17, 6.7 + ((book / 50) | 0) * 0.7, -26.8, 0.14, 0.45 + Math.sin(book * book) / 9, 0.3)
        .paint(ROCK)
        .tint(0.7 + Math.sin(book * 2) / 4, 0.5, 0.5 + Math.sin(book * 5) / 3),
    ),
    // The tomb.
    block(-4, -6, 1, 1.4, 0.8, 2.6)
      .merge(block(-4, -5.2, 1, 1.6, 0.2, 2.8))
      .paint(ROCK)
      .spreadUv(3),
  );
