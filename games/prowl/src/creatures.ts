// The fox and its foes. Each is one function, and its clips are that function called with different arguments.

import { bake, ball, type Clip, pair, type Shape, TAU, times } from 'pinch3d';
import { spike } from './parts.ts';

/** `make(1)` for the right side, and `make(-1)` for the left. */
const fur = (shape: Shape): Shape => shape.tint(1, 0.42, 0.1);

/** Whitens what `test` selects of a furry part. */
const bib = (shape: Shape, test: Parameters<Shape['select']>[0]): Shape =>
  fur(shape).select(test).tint(1, 0.95, 0.9).all();

const sock = (shape: Shape, test: Parameters<Shape['select']>[0]): Shape =>
  fur(shape).select(test).tint(0.2, 0.1, 0.1).all();

export const foxHead = (): Shape =>
  bib(ball(0.23, 0.18, 0.2), vertex => vertex.y < -0.03).merge(
    bib(spike(0.1, 0.3).rotate(-1.7, 0, 0), vertex => vertex.y < -0.03).move(0, -0.04, -0.17),
    ball(0.035).tint(0.1).move(0, -0.075, -0.45),
    pair(side =>
      sock(spike(0.1, 0.21).scale(1, 1, 0.5), vertex => vertex.y > 0.05)
        .rotate(0, 0, side * -0.3)
        .move(side * 0.15, 0.27, 0.03)
        .merge(
          ball(0.03)
            .tint(0.1)
            .move(side * 0.11, 0.05, -0.16),
          spike(0.08, 0.14)
            .rotate(0, 0, side * -1.9)
            .move(side * 0.19, -0.07, 0),
        ),
    ),
  );

/** `phase` goes once round for each bound, and `effort` is 0 at rest and 1 at a gallop. */
export const fox = (phase = 0, effort = 0): Shape => {
  const leg = (side: number, z: number): Shape =>
    sock(spike(0.075, 0.28).rotate(Math.PI, 0, 0), vertex => vertex.y < -0.05)
      .merge(ball(0.05, 0.04, 0.08).tint(0.2, 0.1, 0.1).move(0, -0.25, -0.02))
      .move(0, -0.2, 0)
      .rotate(Math.sin(phase + side * 0.4) * effort * z * -3.3, 0, 0)
      .move(side * 0.11, -0.03, z);
  const tail = bib(
    ball(0.17, 0.18, 0.55).merge(spike(0.12, 0.3).rotate(1.57, 0, 0).move(0, 0, 0.55)),
    vertex => vertex.z > 0.45,
  )
    .move(0, 0, 0.5)
    .each(vertex => {
      const whip = Math.sin(phase - vertex.z * 3) * vertex.z;
      vertex.x += whip * (1 - effort) * 0.3;
      vertex.y += whip * effort * 0.25;
    })
    .rotate(-0.25 + effort * 0.3, 0.3 - effort * 0.3, 0);
  return fur(ball(0.17, 0.17 + Math.sin(phase) * 0.01, 0.45))
    .merge(
      bib(ball(0.17, 0.26, 0.2), vertex => vertex.z < -0.08)
        .rotate(-0.5, 0, 0)
        .move(0, 0.1, -0.3),
      foxHead()
        .rotate(0, Math.cos(phase) * (1 - effort) * 0.3, 0)
        .move(0, 0.37 - effort * 0.1, -0.45),
      tail.move(0, 0.05, 0.35),
      pair(side => leg(side, 0.3).merge(leg(side, -0.3))),
    )
    .rotate(Math.cos(phase) * effort * 0.15, 0, 0)
    .move(0, 0.52 + Math.sin(phase) * effort * 0.07, 0);
};

const glowingEyes = (): Shape =>
  pair(side =>
    ball(0.08)
      .tint(2, 0.2, 0.2)
      .move(side * 0.13, 0.05, -0.25),
  );

export const beetle = (phase = 0): Shape =>
  ball(0.55, 0.4, 0.7)
    .tint(0.3, 0.15, 0.55)
    .merge(
      ball(0.3)
        .tint(0.15)
        .merge(glowingEyes(), spike(0.08, 0.35).rotate(-0.6, 0, 0).move(0, 0.35, -0.25))
        .move(0, 0, -0.65),
      ...times(6, index =>
        spike(0.06, 0.45)
          .tint(0.15)
          .move(0, 0.6, 0)
          .rotate(Math.sin(phase + index * 3) * 0.3 + (index >> 1) * 0.5 - 0.5, 0, index % 2 ? 2 : -2),
      ),
    )
    .move(0, 0.45, 0);

export const bat = (phase = 0): Shape =>
  ball(0.3)
    .merge(
      pair(side =>
        spike(0.35, 0.6)
          .scale(0.1, 1, 1)
          .move(0, 0.7, 0)
          .rotate(0, 0, side * (1.5 + Math.sin(phase) * 0.8))
          .merge(spike(0.08, 0.2).move(side * 0.16, 0.35, 0)),
      ),
    )
    .tint(0.3, 0.15, 0.45)
    .merge(glowingEyes())
    .move(0, 0.6, 0);

export const bramble = (): Shape =>
  ball(0.4)
    .tint(0.3, 0.1, 0.2)
    .merge(
      ...times(14, index =>
        spike(0.1, 0.3)
          .tint(1.5, 0.2, 0.3)
          .move(0, 0.5, 0)
          .rotate(index * 2, index * 5, 0),
      ),
    )
    .move(0, 0.5, 0);

const cycle = (pose: (phase: number) => Shape, speed: number): Clip => ({
  frames: times(8, frame => bake(pose((frame * TAU) / 8))),
  speed,
});

export const idle = cycle(fox, 3);
export const run = cycle(phase => fox(phase, 1), 20);
export const leap = cycle(phase => fox(1.5 + Math.sin(phase) * 0.5, 1.2), 10);
export const scuttle = cycle(beetle, 24);
export const tumble = cycle(phase => bramble().move(0, -0.5, 0).rotate(-phase, 0, 0).move(0, 0.6, 0), 12);
export const flap = cycle(bat, 24);
