// What hangs in the water along the way: things to gather, and things to avoid.

import { add, ahead, createRandom, distance, mixVec, normalize, times, UP, type Vec, vec } from 'pinch3d';
import { chambers, rockNear, START } from './caves.ts';
import { type Game, hurt } from './game.ts';
import { detonate } from './torpedoes.ts';

export type DrifterKind = 'air' | 'pearl' | 'jellyfish' | 'mine' | 'geyser';

export interface Drifter {
  position: Vec;
  kind: DrifterKind;
  /** Ticks until a mine goes off. */
  fuse?: number;
  isGone?: boolean;
}

const MINED_CAGE = chambers[3].position;

/** Air keeps to the straight way, and pearls lie well off it. Each leg has more hazards than the last. */
export const strewDrifters = (seed: number): Drifter[] => {
  const random = createRandom(seed);
  return chambers
    .flatMap(({ position }, leg) => {
      const strew = (kind: DrifterKind, count: number, nearest: number, furthest: number): Drifter[] =>
        times(count, index => ({
          position: add(
            mixVec(chambers[leg - 1]?.position ?? START, position, 0.14 + (index / count) * 0.7),
            normalize(vec(random(-1), random(-1), random(-1))),
            random(nearest, furthest),
          ),
          kind,
        }));
      return [
        ...strew('air', 10, 2, 8),
        ...strew('pearl', 10, 16, 28),
        ...strew('jellyfish', leg * 9, 2, 28),
        ...strew('mine', Math.max(leg - 2, 0) * 9, 5, 28),
        ...strew('geyser', Math.max(leg - 4, 0) * 6, 2, 12),
      ];
    })
    .concat(times(9, index => ({ position: ahead(MINED_CAGE, index * 0.7, 15, 3), kind: 'mine' })))
    .filter(
      ({ position }) => position.y < -4 && rockNear(chambers, position)(position.x, position.y, position.z) < -2.5,
    );
};

export const stepDrifter = (drifter: Drifter, game: Game): void => {
  const { position, kind } = drifter;
  const gap = distance(position, game.sub.position);
  if (gap > 90) return;
  if (kind === 'geyser') {
    // A column of hot water, which throws the submarine upward.
    if (distance(add(position, UP, 4), game.sub.position) < 6) game.sub.velocity = add(game.sub.velocity, UP, 0.7);
    return;
  }
  // Air and pearls are drawn to the intake, and mines to the hull.
  drifter.position =
    gap < 8 && kind !== 'jellyfish'
      ? mixVec(position, game.sub.position, kind === 'mine' ? 0.01 : 0.1)
      : add(position, UP, Math.sin(game.age * 2 + position.x) / 70);
  if (kind === 'mine') {
    if (gap < 3.5 || (drifter.fuse && --drifter.fuse === 0)) {
      drifter.isGone = true;
      if (gap < 7) hurt(game, 0.2);
      detonate(game, position);
    }
  } else if (gap < 2.7) {
    drifter.isGone = true;
    if (kind === 'jellyfish') hurt(game, 0.1);
    else if (kind === 'air') {
      game.air += 0.1;
      game.events.push(['breath', position]);
    } else {
      game.pearls++;
      game.events.push(['gleam', position]);
    }
  }
};
