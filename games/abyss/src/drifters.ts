// What hangs in the water along the way: things to gather, and things to avoid.

import { add, createRandom, distance, mixVec, times, UP, type Vec, vec } from 'pinch3d';
import { chambers, rockNear, START } from './caves.ts';
import { BREATH, GLEAM, STING } from './events.ts';
import type { Game } from './game.ts';
import { detonate } from './torpedoes.ts';

export const AIR = 0;
export const PEARL = 1;
export const JELLYFISH = 2;
export const MINE = 3;
export const GEYSER = 4;

export interface Drifter {
  position: Vec;
  kind: number;
  /** Ticks until a mine goes off. */
  fuse?: number;
  isGone?: boolean;
}

/** By kind, how far from the straight way each may be. */
const SPREADS = [7, 15, 20, 13, 12];

/** Wherever there is room. Jellyfish begin with the third beacon, then come mines, and last geysers. */
export const strewDrifters = (): Drifter[] => {
  const random = createRandom(1);
  return chambers
    .flatMap(({ position }, leg) =>
      times(66, index => {
        const kind =
          index % 6 < 2 ? index % 6 : leg > 4 && index % 6 < 3 ? GEYSER : random(3, 6) < leg ? MINE : JELLYFISH;
        const onLine = mixVec(chambers[leg - 1]?.position ?? START, position, 0.14 + index / 95);
        return { position: add(onLine, vec(random(-1), random(-1), random(-1)), SPREADS[kind]), kind };
      }).filter(({ kind }) => leg > 1 || kind < JELLYFISH),
    )
    .filter(
      ({ position }) => position.y < -4 && rockNear(chambers, position)(position.x, position.y, position.z) < -2.5,
    );
};

export const stepDrifter = (drifter: Drifter, game: Game): void => {
  const { position, kind } = drifter;
  const gap = distance(position, game.sub.position);
  if (gap > 90) return;
  if (kind === GEYSER) {
    // A column of hot water, which throws the submarine upward.
    if (distance(add(position, UP, 4), game.sub.position) < 6) game.sub.velocity = add(game.sub.velocity, UP, 0.7);
    return;
  }
  // Air and pearls are drawn to the intake, and mines to the hull.
  drifter.position =
    gap < 8 && kind !== JELLYFISH
      ? mixVec(position, game.sub.position, kind === MINE ? 0.01 : 0.1)
      : add(position, UP, Math.sin(game.age * 2 + position.x) / 70);
  if (kind === MINE) {
    if (gap < 3.5 || (drifter.fuse && !--drifter.fuse)) {
      drifter.isGone = true;
      if (gap < 7) {
        game.hull -= 0.2;
        game.events.push([STING, position]);
      }
      detonate(game, position);
    }
  } else if (gap < 2.7) {
    drifter.isGone = true;
    if (kind === AIR) game.air += 0.1;
    if (kind === PEARL) game.pearls++;
    game.hull += [0, 0.1, -0.1][kind];
    game.events.push([[BREATH, GLEAM, STING][kind], position]);
  }
};
