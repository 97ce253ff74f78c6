// The three kinds of animal.

import { type Shape, type Sound, type Vec, vec } from 'pinch3d';
import { cow, pig, sheep } from './animals.ts';
import { baa, moo, oink } from './sounds.ts';

export interface Kind {
  name: string;
  /** Of its barn, its plume and the arrow. */
  color: number;
  /** How fast it runs from the truck, in metres a second. */
  shyness: number;
  /** Where its farm stands in every land: at a crossing of trails. */
  site: Vec;
  model: () => Shape;
  call: Sound;
}

export const KINDS: Kind[] = [
  { name: 'cow', color: 0xe33, shyness: 0, site: vec(0, 0, -120), model: cow, call: moo },
  { name: 'sheep', color: 0x29f, shyness: 7, site: vec(120, 0, 120), model: sheep, call: baa },
  { name: 'pig', color: 0xfc1, shyness: 12, site: vec(-120, 0, 0), model: pig, call: oink },
];
