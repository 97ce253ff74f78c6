// Cow, sheep and pig, from one recipe. Each faces -Z.

import { mirror, repeat, type Shape } from 'pinch3d';
import { blob, box } from './parts.ts';

const beast = (coat: number, face: number, snout: number, extra: Shape): Shape =>
  box(face, 0.2, 0.5, 0.2)
    .move(0.3, 0.25, -0.4)
    .apply(repeat, 2, 0, 0, 0.8)
    .merge(
      blob(face, 0.22, 0.1, 0.08).move(0.42, 1.3, -0.75),
      blob(0xfff, 0.11).move(0.18, 1.25, -1.08),
      blob(0x000, 0.06).move(0.19, 1.25, -1.16),
      extra,
    )
    .apply(mirror)
    .merge(
      blob(coat, 0.6, 0.5, 0.8).move(0, 0.8, 0),
      blob(face, 0.38).move(0, 1.1, -0.8),
      blob(snout, 0.25, 0.18, 0.2).move(0, 0.98, -1.12),
      blob(face, 0.1).move(0, 1, 0.8),
    );

export const cow = (): Shape =>
  beast(
    0xfff,
    0x643,
    0xfaa,
    blob(0x643, 0.3)
      .move(0.33, 0.95, 0.25)
      .merge(blob(0xfed, 0.07, 0.25, 0.07).move(0.22, 1.5, -0.8)),
  );

export const sheep = (): Shape =>
  beast(0xfed, 0x334, 0x334, blob(0xfed, 0.35).move(0.3, 1, -0.35).apply(repeat, 3, 0, 0, 0.38));

export const pig = (): Shape => beast(0xfaa, 0xfaa, 0xe77, blob(0xe77, 0.12, 0.2, 0.06).move(0.25, 1.45, -0.85));
