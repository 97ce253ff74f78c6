// Plants, and the animals that do no harm. Pale ones take their colour from where they live.

import { lathe, mirror, repeat, type Shape, scale, TAU, vec } from 'pinch3d';
import { ball, FLAPPING, SWAYING, whorl } from './models.ts';

/** A stalk `height` tall that curls outward, with a glowing tip. */
const frond = (height: number, width: number, curl: number, bud: number): Shape =>
  ball(width, height / 2, 0.06, 3)
    .tint(0.7)
    .merge(
      ball(bud, bud, bud, bud > 0.1 ? 4 : 2)
        .tint(2)
        .move(0, height / 2, 0),
    )
    .move(0, height / 2, 0)
    .each(vertex => (vertex.z += vertex.y ** 2 * curl))
    .paint(SWAYING);

export const kelp = (): Shape =>
  repeat(ball(0.3, 0.9, 0.04, 3).move(0, 0.7, 0).rotate(0.5, 0, 0), 9, 0, 0.65, 0, 2.4)
    .tint(0.5, 1, 0.3)
    .paint(SWAYING);

export const anemone = (): Shape => whorl(frond(1.3, 0.12, 0.6, 0.09), 7).merge(whorl(frond(1.9, 0.12, 0.15, 0.09), 4));

export const lanternWeed = (): Shape => repeat(frond(3.5, 0.08, 0.08, 0.25), 3, 0, -0.7, 0, 2);

export const coral = (): Shape =>
  repeat(
    lathe([0.1, -0.5, 0.2, 0, 0.9, 0.35, 0.8, 0.45, 0, 0.35], 9)
      .tint(0.6)
      .select(vertex => vertex.y > 0.4)
      .tint(1.3)
      .all()
      .move(0.5, 0, 0),
    4,
    0,
    0.3,
    0,
    2.4,
  );

export const crystal = (): Shape =>
  whorl(lathe([0.2, -1, 0.35, 1.6, 0, 2.3], 4).rotate(0.6, 0, 0), 3)
    .merge(lathe([0.3, -1, 0.5, 2.7, 0, 3.7], 5))
    .tint(0.2)
    .select(vertex => vertex.y > 1)
    .tint(1.5);

export const mushroom = (): Shape =>
  lathe([0.4, -1, 0.15, 1, 0.2, 2.2], 6)
    .tint(0.8)
    .merge(
      lathe([0, 2.2, 1.5, 2], 10).tint(1.6),
      lathe([1.5, 2, 1.1, 2.6, 0, 2.9], 10).smooth().tint(0.6),
      whorl(ball(0.15, 0.15, 0.15, 2).tint(2).move(1, 2.6, 0), 7),
    );

export const sponge = (): Shape =>
  repeat(lathe([0.1, -1, 0.35, 1.2, 0.3, 2, 0, 1], 6).rotate(0.3, 0, 0), 5, 0, -0.25, 0, 2.4);

export const fish = (): Shape =>
  ball(0.08, 0.22, 0.45, 4)
    .each(vertex => (vertex.color = scale(vec(1, 1, 1), 0.7 - vertex.y * 2)))
    .merge(
      lathe([0, 0.3, 0.25, 0.7, 0, 0.6], 4)
        .rotate(TAU / 4, 0, 0)
        .scale(0.2, 1, 1)
        .tint(0.5),
    )
    .paint(FLAPPING);

/** Dark above and pale below. */
const countershade = (shape: Shape): Shape =>
  shape.each(vertex => (vertex.color = vertex.y < 0 ? vec(1, 1, 1) : vec(0.2, 0.3, 0.45))).paint(FLAPPING);

const wings = (span: number): Shape =>
  ball(span, 0.25, 1.3).each(vertex => {
    const outward = Math.abs(vertex.x) / span;
    vertex.z = vertex.z * (1 - outward * 0.7) + outward ** 2;
  });

export const manta = (): Shape =>
  countershade(wings(3).merge(ball(0.05, 0.05, 2).move(0, 0, 2.5), mirror(ball(0.1, 0.1, 0.5).move(0.4, 0, -1.3))));

export const whale = (): Shape =>
  countershade(
    ball(1.2, 1.1, 4.5, 10)
      .each(vertex => {
        const taper = 1 - Math.max(vertex.z + 1, 0) / 7;
        vertex.x *= taper;
        vertex.y = vertex.y * taper + 0.2;
      })
      .merge(wings(3.2).scale(1, 0.5, 0.7).move(0, -0.3, -1.5), wings(3).scale(0.55).move(0, 0.2, 4.3)),
  ).merge(mirror(ball(0.1).tint(0).move(0.93, 0.2, -2.8)));
