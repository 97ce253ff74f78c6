import { vec } from 'pinch3d';
import cistern from './cistern.level';
import ossuary from './ossuary.level';
import throne from './throne.level';

export const MAPS = [ossuary, cistern, throne];
export const NAMES = ['The Ossuary', 'The Cistern', 'The Hollow Throne'];

/** For each floor, the colours of its fires, its pools and its air. */
export const PALETTES = [
  [vec(1, 0.4, 0.1), vec(0.1, 0.5, 0.9), vec(0.03, 0.09, 0.18)],
  [vec(0.15, 0.4, 1), vec(0.15, 0.7, 0.35), vec(0.04, 0.11, 0.16)],
  [vec(1, 0.2, 0.06), vec(1.3, 0.35, 0.05), vec(0.07, 0.08, 0.19)],
];
