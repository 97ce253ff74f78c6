// The pieces and the weapons, each about its own centre and facing -Z. Each foe has an outline and a colour of its own.

import { pair, type Shape, times, type Vec } from 'pinch3d';
import { BLACK, BLUE, box, CLAY, FIRE, GOLD, GREEN, orb, RED, round, WHITE } from './parts.ts';

const column = (color: Vec, { x, y }: Vec): Shape =>
  round(color, [x / 2.1, -y / 2, x / 2.7, y / 2], 0.4).merge(
    pair(end => box(color, x, 0.3, x, 0, end * (y / 2 - 0.15))),
  );

/** A column, a beam with a frieze, or a slab with a sun on it. */
export const block = (size: Vec): Shape => {
  const { x, y, z } = size;
  if (x === z) return column(WHITE, size);
  return box(WHITE, x, y, z).merge(
    ...(y > x
      ? [
          box(BLUE, x * 0.8, y * 0.9, z + 0.05),
          ...times(2, turn =>
            box(GOLD, x / 2.5, x / 2.5, z + 0.1 + turn / 20)
              .rotate(0, 0, turn * 0.79)
              .move(0, y / 4, 0),
          ),
        ]
      : times(z, tile => box(BLUE, x + 0.05, 0.5, 0.6, 0, 0, tile - z / 2 + 0.5))),
  );
};

export const pillar = (size: Vec): Shape =>
  size.x === size.z ? column(CLAY, size) : box(CLAY, size.x, size.y, size.z);

export const pediment = (): Shape =>
  box(RED, 3.2, 2.4, 8, 0, 0.2)
    .select(vertex => vertex.y > 0)
    .scale(1, 1, 0.02)
    .merge(orb(GOLD, 0.6, 0, -0.1).scale(3, 1, 1));

export const globe = (): Shape => orb(GOLD, 1.5).merge(round(BLUE, [1.52, -0.2, 1.52, 0.2]));

export const barrel = (): Shape =>
  round(RED, [0, -0.9, 0.55, -0.9, 0.7, -0.3, 0.7, 0.3, 0.55, 0.9, 0, 0.9], 0.6).merge(
    round(GOLD, [0.72, -0.2, 0.72, 0.2]),
  );

export const bomb = (): Shape => orb(BLACK, 0.4).merge(orb(FIRE, 0.15, 0, 0.45));

export const bolt = (): Shape => orb(FIRE, 0.3);

/** Two limbs that swing against each other, from hips or shoulders. */
const limbs = (color: Vec, length: number, x: number, y: number, z: number, stride: number): Shape =>
  pair(side =>
    round(color, [0.1, -length, 0.12, -length / 2, 0.22, 0])
      .merge(box(GOLD, 0.3, 0.25, 0.4, 0, -length + 0.1, -0.05), orb(GOLD, 0.25))
      .rotate(stride * side * 0.6, 0, side * 0.1)
      .move(x * side, y, z),
  );

const eyes = (y: number, z: number): Shape =>
  pair(side =>
    box(FIRE, 0.2, 0.09, 0.2)
      .rotate(0, 0, side * 0.4)
      .move(side * 0.16, y, z),
  );

const soldier = (skin: Vec, crest: Vec, stride: number): Shape =>
  round(skin, [0, -0.1, 0.3, 0, 0.58, 0.6, 0, 0.8]).merge(
    round(crest, [0, -0.5, 0.55, -0.5, 0.32, 0.05], 0.4),
    limbs(skin, 1.1, 0.22, -0.2, 0, stride),
    limbs(skin, 0.95, 0.65, 0.6, 0, -stride),
    round(skin, [0, 0.7, 0.42, 0.7, 0.34, 0.9, 0.37, 1.2, 0, 1.45]),
    eyes(1.08, -0.27),
    orb(crest, 0.6, 0, 1.75, 0.2).scale(0.2, 0.8, 1),
  );

export const hoplite = (_size: Vec, stride: number): Shape =>
  soldier(BLACK, RED, stride).merge(
    orb(GOLD, 0.65)
      .merge(orb(RED, 0.4, 0, 0, -0.4))
      .scale(1, 1, 0.3)
      .move(-0.45, 0, -0.6),
    round(WHITE, [0.05, -1, 0.05, 1.4, 0.16, 1.5, 0, 2.2]).rotate(-0.5, 0, 0).move(0.8, 0, -0.3),
  );

export const archer = (_size: Vec, stride: number): Shape =>
  soldier(BLUE, GOLD, stride).merge(
    pair(end =>
      box(BLACK, 0.15, 1.3, 0.15, 0, end * 0.6)
        .rotate(end * 0.5, 0, 0.6)
        .move(0, 0.4, -1),
    ),
    orb(FIRE, 0.2, 0, 0.4, -1),
  );

export const crab = (_size: Vec, stride: number): Shape =>
  barrel()
    .scale(0.8)
    .move(0, 0.3, 0)
    .merge(
      pair(end => limbs(BLACK, 1, 0.7, 0.1, end * 0.4, stride * end)),
      box(BLACK, 0.7, 0.3, 0.3, 0, 0.7, -0.4),
      eyes(0.7, -0.5),
      bomb().move(0, 1, 0),
    );

export const harpy = (_size: Vec, stride: number): Shape =>
  orb(BLACK, 0.5).merge(
    eyes(0.15, -0.4),
    round(GOLD, [0.2, 0.4, 0, 1]).rotate(-1.8, 0, 0),
    limbs(BLACK, 0.8, 0.2, -0.2, 0.2, 0),
    ...times(4, feather =>
      pair(side =>
        orb(feather % 2 ? RED : BLACK, 1, side * 1.3)
          .scale(1 - feather / 7, 0.2, 0.1)
          .rotate(0, 0, side * (stride * 0.5 + 0.4 - feather * 0.25)),
      ),
    ),
  );

export const bull = (_size: Vec, stride: number): Shape =>
  orb(BLACK, 1.3, 0, 0.5, -0.6).merge(
    orb(BLACK, 1, 0, 0.4, 1),
    pair(end => limbs(BLACK, 0.85, 0.55, 0, end * 0.7, stride * end).scale(1.6)),
    round(GOLD, [0, -0.9, 0.4, -0.9, 0.65, 0.3, 0, 0.6], 0.9).rotate(0.6, 0, 0).move(0, 0.4, -1.9),
    eyes(0.3, -1.2).scale(2),
    pair(side =>
      round(WHITE, [0.25, 0, 0.2, 0.8, 0, 1.8])
        .rotate(-0.5, 0, -side)
        .move(side * 0.4, 0.8, -1.9),
    ),
  );

export const talos = (_size: Vec, stride: number): Shape =>
  soldier(GREEN, RED, stride)
    .merge(
      orb(FIRE, 0.2, 0, 0.45, -0.4),
      pair(side =>
        round(GOLD, [0.2, 0, 0, 0.8])
          .rotate(0, 0, -side * 0.6)
          .move(side * 0.7, 0.7, 0),
      ),
      box(RED, 1.3, 1.7, 0.05, 0, -0.15, 0.6),
    )
    .scale(4.6);

/** The mark over a foe that is about to attack. */
export const alarm = (): Shape => round(FIRE, [0, 0.4, 0.25, 1.4, 0, 1.5]).merge(orb(FIRE, 0.17));

/** A lathed barrel that points ahead from a carved stock, in a fist. */
const weapon = (color: Vec, profile: number[]): Shape =>
  round(color, profile)
    .rotate(-1.57, 0, 0)
    .merge(
      box(color, 0.13, 0.13, 0.3, 0, 0, -0.1)
        .select(vertex => vertex.z > 0)
        .scale(0.6, 0.6, 3)
        .move(0, -0.04, 0),
      box(CLAY, 0.12, 0.14, 1, 0, 0, 0.5).rotate(0.9, 0.3, 0).move(0, -0.15, 0),
      box(BLACK, 0.05, 0.05, 0.5, 0, -0.07, -0.25),
      orb(GOLD, 0.04, -0.05),
      ...times(3, band => box(GOLD, 0.14, 0.14, 0.02, 0, 0, -0.08 - band * 0.06)),
      ...times(3, finger => box(CLAY, 0.14, 0.045, 0.13, 0, -0.1 - finger * 0.045, finger * 0.02 - 0.03)),
    );

export const gun = (): Shape => weapon(BLACK, [0.05, 0, 0.04, 0.55, 0.06, 0.56, 0.06, 0.7, 0, 0.7]);

export const mortar = (): Shape => weapon(RED, [0, 0.2, 0.12, 0.28, 0.12, 0.5, 0.15, 0.55]);

export const claw = (): Shape =>
  weapon(GREEN, [0.06, 0.2, 0, 0.55]).merge(
    ...times(3, finger =>
      box(BLACK, 0.04, 0.04, 0.35, 0, -0.1, -0.4)
        .rotate(0.5, 0, 0)
        .merge(box(WHITE, 0.03, 0.03, 0.25, 0, 0.18, -0.65))
        .rotate(0, 0, finger * 2.1),
    ),
  );
