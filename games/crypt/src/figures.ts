// The knight and the dead share one frame. Their clips are that frame, posed with different arguments.

import { bake, ball, type Clip, cube, lathe, pair, type Shape, TAU, times } from 'pinch3d';
import { KINDS, KING, type Kind, KNIGHT, WRAITH } from './kinds.ts';

/** Coarse, since every frame of every clip is a whole new figure. */
export const blob = (x: number, y = x, z = x): Shape => ball(x, y, z, 3);

export const spike = (radius: number, height: number): Shape => lathe([0, 0, radius, height / 5, 0, height], 4);

export const gild = (shape: Shape): Shape => shape.tint(0.6, 0.45, 0.15);

export const skull = (glow = 0): Shape =>
  blob(0.17)
    .merge(...times(5, tooth => cube(0.03, 0.12, 0.1).move(tooth * 0.04 - 0.08, -0.15, -0.09)))
    .tint(1, 0.95, 0.85)
    .merge(
      pair(side =>
        blob(0.055)
          .tint(0)
          .merge(
            blob(0.02)
              .tint(glow, glow / 9, 0)
              .move(0, 0, -0.04),
          )
          .move(side * 0.07, 0, -0.13),
      ),
    );

const helmet = (): Shape =>
  lathe([0.17, -0.17, 0.18, 0.08, 0.12, 0.18, 0, 0.22], 8)
    .tint(0.25, 0.3, 0.4)
    .merge(
      cube(0.24, 0.04, 0.1).tint(0).move(0, 0.02, -0.13),
      ...times(5, index =>
        spike(0.06, 0.3)
          .move(0, 0.16, 0)
          .rotate(index * 0.35, 0, 0)
          .tint(0.4, 0.05, 0.1),
      ),
    );

const shield = (): Shape =>
  gild(lathe([0.3, 0, 0.26, 0.04, 0.07, 0.04, 0, 0.15], 8)).merge(blob(0.25, 0.08, 0.25).tint(0.1, 0.2, 0.4));

const crown = (): Shape =>
  blob(0.19, 0.04)
    .merge(
      ...times(7, index =>
        spike(0.05, 0.35)
          .rotate(0.3, 0, 0)
          .move(0, 0, 0.15)
          .rotate(0, index * 0.9, 0),
      ),
    )
    .tint(1.6, 0.9, 0.2);

/** Hangs from the neck, and streams behind by `wind`. */
const cape = (phase: number, wind: number): Shape =>
  cube(1, 1, 0.03, 8, 5).each(vertex => {
    const drop = 0.5 - vertex.y;
    vertex.z += 0.2 - vertex.x ** 2 / 2 + drop * (0.15 + drop * wind + Math.sin(vertex.x * 18 + drop * 4 - phase) / 16);
    vertex.x *= 0.45 + drop / 2;
    vertex.y = 0.62 - drop * (1.05 - wind / 2);
  });

/** `phase` goes once round for two steps, and `effort` is 1 at a run. `sweep` swings the sword from right to left. */
export const figure = (kind = KNIGHT, phase = 0, effort = 0, sweep = 0): Shape => {
  const isKnight = kind === KNIGHT;
  const isSwinging = sweep !== 0;
  const girth = isKnight ? 0.1 : 0.055;
  const clad = (shape: Shape): Shape => (isKnight ? shape.tint(0.3, 0.35, 0.45) : shape.tint(1.1, 1.05, 0.95));
  const bone = (): Shape =>
    clad(
      blob(girth, 0.24)
        .move(0, -0.2, 0)
        .merge(blob(girth + 0.02)),
    );
  const limb = (end: Shape, bend: number): Shape =>
    bone().merge(
      bone()
        .merge(end.move(0, -0.4, 0))
        .rotate(bend, 0, 0)
        .move(0, -0.4, 0),
    );
  const step = (side: number): number => Math.sin(phase) * side * effort;
  const sword = spike(0.09, 1.4)
    .scale(1, 1, 0.3)
    .tint(0.9)
    .merge(gild(blob(0.22, 0.04, 0.04).move(0, 0.1, 0)));
  const torch = spike(0.06, 0.6).tint(0.3, 0.2, 0.1).move(0, -0.4, 0).rotate(0.8, 0, 0);
  const chest = !isKnight
    ? clad(
        bone()
          .move(0, 0.5, 0.05)
          .merge(...times(4, rib => blob(0.14 + rib / 30, 0.03, 0.14).move(0, 0.25 + rib / 10, 0))),
      )
    : clad(blob(0.27, 0.36, 0.2).move(0, 0.3, 0));
  const torso = chest.merge(
    (isKnight ? helmet() : skull(4)).move(0, 0.8, -0.03),
    pair(side =>
      (isKnight || kind.isQuarry ? gild : clad)(
        lathe([0, 0, 0.15, -0.12, 0.12, 0, 0.17, -0.02, 0.1, 0.1, 0, 0.13], 6).scale(girth * 10 * kind.size),
      )
        .rotate(0, 0, side * -0.6)
        .move(side * 0.32, 0.55, 0),
    ),
    limb(
      kind === WRAITH ? blob(0.13).tint(2, 0.5, 3) : sword.rotate(isSwinging ? -2.8 : -1.9, 0, 0),
      isSwinging ? 0.2 : 0.9,
    )
      .rotate(isSwinging ? 1.3 : step(-0.6), sweep * 0.7 - 0.3, 0)
      .move(0.32, 0.52, 0),
    (isKnight ? limb(torch, 1.2).rotate(1.6, 0.6, 0) : limb(bone().scale(0.3), 0.5).rotate(step(0.6), 0, 0)).move(
      -0.32,
      0.52,
      0,
    ),
  );
  if (isKnight)
    torso.merge(
      cape(phase, effort / 2).tint(0.45, 0.06, 0.1),
      shield()
        .rotate(1.35 - effort / 3, 0, 0)
        .move(0, 0.3, 0.3),
    );
  if (kind === KING)
    torso.merge(
      crown().move(0, 0.9, 0),
      cape(phase, effort / 2)
        .scale(1.5, 1.2, 1)
        .tint(0.15, 0.12, 0.3),
      blob(0.12).tint(2, 0.5, 3).move(0, 0.4, -0.08),
      ...times(6, index =>
        gild(spike(0.06, 0.5))
          .rotate(0, 0, index / 2 - 1.25)
          .move(index > 2 ? -0.3 : 0.3, 0.57, 0),
      ),
    );
  torso.rotate(effort * -0.2, sweep / 2 + step(0.2), 0);
  const robe = lathe([0, -0.9, 0.45, -0.5, 0.3, 0.2, 0.33, 0.55, 0.15, 0.65, 0.25, 0.85, 0, 1.3], 9)
    .each(vertex => (vertex.z += 0.1 + Math.sin(phase + vertex.y * 4) * (0.8 - vertex.y) * 0.08))
    .tint(0.15, 0.12, 0.3)
    .select(vertex => vertex.y < -0.3)
    .tint(1.2, 0.4, 2)
    .all();
  const leg = (side: number): Shape =>
    limb(clad(blob(girth, 0.06, 0.17).move(0, 0, -0.06)), (Math.cos(phase) * -side - 1) * effort * 0.7 - 0.2)
      .rotate(step(side * 0.8) + effort * 0.3 + 0.1, 0, side * 0.1)
      .move(side * 0.12, 0, 0);
  return torso
    .merge(kind === WRAITH ? robe : kind === KING ? robe.scale(1, 0.5, 1).move(0, -0.3, 0) : pair(leg))
    .move(0, Math.cos(phase * 2) * (0.01 + effort / 20), 0);
};

/** The wind-up is slow, and the blow lands halfway through. */
const SWEEPS = [-1.2, -1.6, -1.8, -1.8, -0.1, 1.4, 1.3, 0.6];

const clipOf = (kind: Kind, speed: number, effort: number, sweeps: number[] = []): Clip => ({
  frames: times(8, frame => bake(figure(kind, (frame * TAU) / 8, effort, sweeps[frame]))),
  speed,
});

/** For each kind that fights. The hips are at the origin. */
export const clips = new Map(
  KINDS.filter(kind => kind.role === 'fighter').map(kind => [
    kind,
    { stand: clipOf(kind, 3, 0), run: clipOf(kind, 13, 1), attack: clipOf(kind, 13, 0, SWEEPS) },
  ]),
);
