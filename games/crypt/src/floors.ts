import { vec } from 'pinch3d';
import cistern from './cistern.level';
import ossuary from './ossuary.level';
import throne from './throne.level';

export const MAPS = [ossuary, cistern, throne];
export const NAMES = ['The Ossuary', 'The Cistern', 'The Hollow Throne'];

/** For each floor, the colours of its fires, its pools and its air. */
export const PALETTES = [
  [vec(1, 0.45, 0.12), vec(0.1, 0.6, 0.9), vec(0.04, 0.09, 0.15)],
  [vec(0.1, 0.7, 1), vec(0.3, 0.9, 0.3), vec(0.03, 0.11, 0.11)],
  [vec(1, 0.2, 0.06), vec(1.5, 0.5, 0.1), vec(0.1, 0.05, 0.13)],
];
