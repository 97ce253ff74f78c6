// What makes each landscape itself. Colours are written as in CSS, with three hexadecimal digits.

import type { Shape } from 'pinch3d';
import { balloon, cactus, crystals, fir, oak, rockArch } from './scenery.ts';

export interface Region {
  name: string;
  seed: number;
  strays: number;
  /** How high its crags stand, in metres. */
  crags: number;
  /** Metres between trees. */
  spacing: number;
  /** Frozen water is driven on. */
  frozen: boolean;
  sunHeight: number;
  /** Ground, trail, cliff, zenith, horizon, cloud, sun, water and aurora. */
  palette: number[];
  trees: (() => Shape)[];
  landmark: () => Shape;
}

export const regions: Region[] = [
  {
    name: 'Clover Vale',
    seed: 1,
    strays: 6,
    crags: 7,
    spacing: 6,
    frozen: false,
    sunHeight: 0.6,
    palette: [0x8b3, 0xdb8, 0x999, 0x27d, 0xbde, 0xfff, 0xfec, 0x179, 0x000],
    trees: [() => oak(0x7b3), () => fir(0x385)],
    landmark: balloon,
  },
  {
    name: 'Ember Mesa',
    seed: 2,
    strays: 9,
    crags: 30,
    spacing: 10,
    frozen: false,
    sunHeight: 0.3,
    palette: [0xea6, 0xa65, 0xd64, 0x349, 0xfb8, 0xf99, 0xfc8, 0x0aa, 0x000],
    trees: [cactus, () => oak(0xeb3)],
    landmark: rockArch,
  },
  {
    name: 'Aurora Fell',
    seed: 3,
    strays: 9,
    crags: 14,
    spacing: 7,
    frozen: true,
    sunHeight: 0.4,
    palette: [0xeef, 0x89b, 0x668, 0x013, 0x46a, 0x658, 0x9ac, 0x39c, 0x2f9],
    trees: [() => fir(0xeff), () => fir(0x477)],
    landmark: crystals,
  },
];
