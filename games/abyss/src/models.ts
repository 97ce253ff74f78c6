// The submarine, and what it can touch. All face -Z, and nearly all are made of one ball.

import { lathe, METAL, mirror, repeat, type Shape, TAU, times, vec } from 'pinch3d';

// The shader knows what moves or is clear by its layer. Like -1, these have no texture.
const GLASSY = -0.625;
export const SWAYING = -0.75;
export const FLAPPING = -0.875;

export const ball = (width: number, height = width, length = width, detail = 6): Shape =>
  lathe(
    times(detail + 1, ring => [
      Math.abs(Math.sin((ring * TAU) / detail / 2)),
      -Math.cos((ring * TAU) / detail / 2),
    ]).flat(),
    detail * 2,
  )
    .smooth()
    .rotate(TAU / 4, 0, 0)
    .scale(width, height, length);

const brass = (shape: Shape): Shape => shape.tint(0.9, 0.7, 0.45).paint(METAL);

/** A hoop around Z. */
const hoop = (radius: number, width: number): Shape =>
  brass(
    lathe([radius - 0.1, -width, radius, -width, radius, width, radius - 0.1, width, radius - 0.1, -width]).rotate(
      TAU / 4,
      0,
      0,
    ),
  );

/** `count` copies round Y. */
export const whorl = (shape: Shape, count: number): Shape => repeat(shape, count, 0, 0, 0, TAU / count);

const porthole = (): Shape =>
  hoop(0.29, 0.08)
    .merge(ball(0.22, 0.22, 0.1).tint(0.2, 0.8, 1.5))
    .rotate(0, TAU / 4, 0);

export const hull = (): Shape =>
  ball(1, 1, 2.4, 12)
    .merge(lathe([0.5, 0.5, 0.42, 1.45, 0, 1.55]).scale(0.9, 1, 1.6).move(0, 0, -0.2))
    .tint(0.9, 0.62, 0.1)
    .paint(-1.4)
    .select(vertex => vertex.y < -0.4)
    .tint(0.7, 0.2, 0.1)
    .merge(
      hoop(0.97, 0.06).move(0, 0, 0.9),
      hoop(0.87, 0.08).move(0, 0, -1.4),
      hoop(0.75, 0.22).move(0, 0, 2.5),
      brass(lathe([0.06, 1, 0.06, 2.1]).merge(ball(0.1, 0.1, 0.25).move(0, 2.1, -0.1))),
      ball(0.08).tint(3, 0.3, 0.2).move(0, 1.6, 0.35),
      ball(0.62).tint(0.3, 0.8, 1.3).move(0, 0, -1.9),
      mirror(
        repeat(porthole().rotate(0, 0, 0.4).move(0.88, 0.38, -0.8), 3, 0, 0, 0.62).merge(
          ball(0.3, 0.3, 1.4).tint(0.5, 0.6, 0.7).paint(METAL).move(1, -0.55, 0),
        ),
      ),
    );

/** A dive plane or, turned upright, the rudder. */
export const fin = (): Shape =>
  ball(1.4, 0.07, 0.35)
    .each(vertex => (vertex.z += Math.abs(vertex.x) / 4))
    .tint(0.9, 0.25, 0.1);

export const screw = (): Shape =>
  brass(whorl(ball(0.3, 0.03, 0.17).rotate(0.6, 0, 0).move(0.33, 0, 0), 4).rotate(TAU / 4, 0, 0));

export const torpedo = (): Shape => ball(0.2, 0.2, 0.9).tint(2, 1.6, 1);

/** The sonar's needle: a row of bright arrowheads, with dark backs that stand out in pale water. */
export const needle = (): Shape =>
  repeat(
    lathe([0, 0, 0.4, -0.3], 4)
      .tint(0)
      .merge(lathe([0.4, -0.3, 0, 0.9], 4).tint(1.2, 2, 0), lathe([0, -0.5, 0.2, -0.1], 4).tint(1.2, 2, 0))
      .rotate(-TAU / 4, 0, 0),
    4,
    0,
    0,
    -2,
  );

export const beacon = (): Shape =>
  ball(0.9)
    .tint(0.2, 3, 0.5)
    .merge(whorl(hoop(1.6, 0.1), 3), brass(lathe([0, -3, 0.7, -1.5, 0, -1.2, 0, 1.2, 0.5, 1.5, 0, 3.5])));

export const airBubble = (): Shape =>
  ball(0.8)
    .merge(repeat(ball(0.25).move(0.6, 1, 0), 3, 0, 0.5, 0, 2))
    .tint(1, 1.4, 1.6)
    .paint(GLASSY);

export const jellyfish = (): Shape =>
  lathe([0, 0.3, 1.1, 0, 1.2, 0.4, 0.8, 1, 0, 1.2])
    .smooth()
    .each(vertex => (vertex.color = vec(2 - vertex.y / 2, 0.5, 1.3)))
    .paint(GLASSY)
    .merge(whorl(ball(0.05, 2, 0.05).move(0.7, -1.7, 0).tint(1.2, 0.8, 1.8).paint(SWAYING), 7));

export const pearl = (): Shape =>
  mirror(
    whorl(ball(0.3, 0.12, 0.7, 4).move(0, 0, 0.5), 9)
      .tint(1, 0.5, 0.7)
      .move(0, -0.1, -0.9)
      .rotate(-0.5, 0, 0),
    'y',
  ).merge(ball(0.45).tint(3, 2, 0.5).move(0, 0, -1));

/** A lump of pumice with a fire inside. */
export const geyser = (): Shape =>
  lathe([0, -4, 1.8, -1.5, 0.9, 0.5, 1.1, 1], 7)
    .tint(0.5, 0.35, 0.3)
    .paint(0)
    .merge(ball(0.9).tint(4, 0.9, 0.1).move(0, 0.7, 0));

export const mine = (): Shape => {
  const horn = lathe([0.15, 1, 0.1, 1.5]).merge(ball(0.15, 0.15, 0.15, 3).tint(4, 0.2, 0.1).move(0, 1.6, 0));
  return mirror(whorl(horn.rotate(0.9, 0, 0), 5), 'y').merge(
    ball(1.1)
      .merge(repeat(ball(0.15, 0.3, 0.05, 2).move(0, -1.3, 0), 8, 0, -0.5, 0, 1.5))
      .tint(0.4)
      .paint(METAL),
    hoop(1.15, 0.1).rotate(TAU / 4, 0, 0),
  );
};

/** A curved spike up Y, which sweeps back. */
const thorn = (radius: number, length: number): Shape =>
  lathe([radius, 0, radius * 0.6, length / 2, 0, length], 4).each(vertex => (vertex.z += vertex.y ** 2 / 4));

/** The hide is rock, so in the furnace lava runs in its cracks. */
const hide = (shape: Shape): Shape => shape.tint(0.35, 0.3, 0.35).paint(0);

export const eelLink = (): Shape =>
  hide(ball(0.75, 0.9, 1.2, 3)).merge(
    thorn(0.3, 1.9).tint(1.4, 0.1, 0.2),
    mirror(thorn(0.3, 1.6).rotate(0, 0, 2).tint(0.9, 0.8, 0.7)),
    ball(0.8, 0.2, 0.2).tint(0.2, 2, 3),
  );

/** The lower jaw, hinged at the origin. Turned over, it is the upper one. */
export const jaw = (): Shape =>
  hide(ball(1, 0.5, 1.8, 4))
    .merge(
      ball(0.6, 0.3, 1.3).move(0, 0.25, 0).tint(0.8, 0, 0.1),
      whorl(thorn(0.1, 1.1).move(0, 0, -0.8), 13)
        .scale(1, 1, 2)
        .tint(1.3),
    )
    .each(vertex => (vertex.x *= 1 + vertex.z / 4))
    .move(0, -0.45, -1.4);

/** The leviathan's frill of horns, and the rod that its lure hangs from. */
export const crown = (): Shape =>
  thorn(0.12, 3)
    .rotate(0, TAU / 2, 0)
    .scale(1, 0.8, 1.2)
    .merge(...times(9, index => thorn(0.25, 2.7).rotate(0, 0, index * 0.55 - 2.2)))
    .tint(0.9, 0.8, 0.7);

/** Seen from inside, behind everything, so that the light in the water is worked out for every pixel. */
export const backdrop = (): Shape => ball(-170);
