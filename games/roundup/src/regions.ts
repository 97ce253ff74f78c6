// The three climates that the lands take in turn. Colours are written as in CSS, with three hexadecimal digits.

import type { Shape, Song } from 'pinch3d';
import { balloon, crystals, rockArch } from './landmarks.ts';
import { barrel, cactus, fir, oak, pumpkin, snowman } from './scenery.ts';
import { gallop, hoedown, lament } from './sounds.ts';

export interface Region {
  name: string;
  /** How high its crags stand, in metres. */
  crags: number;
  /** Metres between trees. */
  spacing: number;
  /** Frozen water is driven on. */
  frozen: boolean;
  sunHeight: number;
  /** Ground, trail, cliff, zenith, horizon, cloud, sun, water, aurora, and flowers: an array in the shaders. */
  palette: number[];
  trees: (() => Shape)[];
  landmark: () => Shape;
  prop: () => Shape;
  tune: Song;
}

export const regions: Region[] = [
  {
    name: 'Clover Vale',
    crags: 7,
    spacing: 6,
    frozen: false,
    sunHeight: 0.5,
    palette: [0x6a3, 0xca7, 0x887, 0x27d, 0xbde, 0xfff, 0xfec, 0x179, 0x000, 0xfad],
    trees: [() => oak(0x8b3), () => fir(0x385)],
    landmark: balloon,
    prop: pumpkin,
    tune: hoedown,
  },
  {
    name: 'Ember Mesa',
    crags: 30,
    spacing: 10,
    frozen: false,
    sunHeight: 0.4,
    palette: [0xeb7, 0xd86, 0xd64, 0x46b, 0xfca, 0xfba, 0xfda, 0x0aa, 0x000, 0xf85],
    trees: [cactus, () => oak(0xfd4)],
    landmark: rockArch,
    prop: barrel,
    tune: gallop,
  },
  {
    name: 'Aurora Fell',
    crags: 14,
    spacing: 7,
    frozen: true,
    sunHeight: 0.4,
    palette: [0xdef, 0x9ad, 0x77a, 0x014, 0x57c, 0x669, 0xabe, 0x27a, 0x2f9, 0xaef],
    trees: [() => fir(0xeff), () => fir(0x477)],
    landmark: crystals,
    prop: snowman,
    tune: lament,
  },
];
