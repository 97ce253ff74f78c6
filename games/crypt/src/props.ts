// What stands on the floor, and what can be picked up.

import { bake, cube, lathe, pair, type Shape, times } from 'pinch3d';
import { blob, figure, gild, skull, spike } from './figures.ts';
import { BRAZIER, CHEST, IDOL, SKELETON, SOUL_URN, STATUE, TOMB, URN } from './kinds.ts';
import { MARBLE, SKULLS } from './materials.ts';

const carved = (shape: Shape): Shape => shape.tint(0.9).paint(MARBLE);

const plinth = (): Shape => lathe([1, 0, 1, 0.2, 0.8, 0.3, 0.8, 0.8, 1, 0.9, 1, 1, 0, 1], 8);

export const urn = lathe([0.2, 0, 0.45, 0.5, 0.45, 0.7, 0.2, 1, 0.3, 1.1, 0, 1], 8).tint(1, 0.6, 0.4).paint(MARBLE);

export const chest = cube(1.4, 0.9, 0.9)
  .tint(0.5, 0.25, 0.1)
  .merge(gild(pair(side => cube(0.15, 1, 1).move(side / 2, 0, 0)).merge(cube(1.5, 0.1, 1), blob(0.15, 0.15, 0.55))))
  .move(0, 0.4, 0);

export const tomb = plinth()
  .paint(SKULLS)
  .scale(0.8, 1, 1.3)
  .merge(carved(figure(SKELETON).rotate(1.57, 0, 0).move(0, 1.1, 0)));

export const statue = carved(plinth().merge(figure().move(0, 1.45, 0).scale(1.7)));

export const brazier = lathe([0.5, 0, 0.1, 0.3, 0.15, 0.9, 0.6, 1.2, 0.6, 1.4, 0, 1.2], 8).tint(0.25);

export const candles = (): Shape =>
  skull()
    .rotate(0.4, 2.5, 0)
    .move(0.5, 0.17, 0.2)
    .merge(
      ...times(5, index =>
        cube(0.08, 0.6, 0.08)
          .tint(1, 0.9, 0.7)
          .merge(spike(0.04, 0.16).tint(3, 1.8, 0.6).move(0, 0.3, 0))
          .move(0.25, index / 15 - 0.1, 0)
          .rotate(0, index * 2.4, 0),
      ),
    );

export const chandelier = (): Shape =>
  gild(lathe([1.4, 0, 1.5, 0.1, 1.4, 0.2, 1.4, 0]))
    .merge(
      ...times(6, index =>
        candles()
          .merge(gild(spike(0.05, 4)).rotate(0, 0, 0.4))
          .move(1.4, 0.2, 0)
          .rotate(0, index * 1.05, 0),
      ),
    )
    .move(0, 4.8, 0);

export const portcullis = bake(
  cube(4, 0.15, 0.15)
    .move(0, 2, 0)
    .merge(...times(9, bar => spike(0.12, 7).move(bar * 0.45 - 1.8, 0, 0)))
    .tint(0.5, 0.35, 0.2),
);

export const spikes = bake(
  cube(0, 0, 0).merge(
    ...times(16, index => spike(0.12, 1.3).move((index % 4) * 0.6 - 0.9, 0, (index >> 2) * 0.6 - 0.9)),
  ),
);

export const bones = bake(
  skull()
    .move(0, 0.15, 0)
    .merge(
      ...times(7, index =>
        blob(0.3, 0.04, 0.04)
          .tint(0.8, 0.75, 0.6)
          .move(0.2, 0.04, index / 12)
          .rotate(0, index * 2.4, 0),
      ),
    ),
);

export const furniture = new Map([
  [URN, bake(urn)],
  [CHEST, bake(chest)],
  [
    SOUL_URN,
    bake(
      urn
        .copy()
        .tint(0.15, 0.12, 0.3)
        .merge(skull(4).scale(1.5).move(0, 1.3, 0)),
    ),
  ],
  [TOMB, bake(tomb)],
  [STATUE, bake(statue)],
  [BRAZIER, bake(brazier)],
  [IDOL, bake(carved(plinth()).merge(skull(4).scale(5).move(0, 2, 0)))],
]);

export const coin = bake(blob(0.15, 0.15, 0.04).tint(1.6, 1.1, 0.2).move(0, 0.5, 0));
export const flask = bake(urn.copy().scale(0.5).tint(3, 0.3, 0.4).move(0, 0.5, 0));
