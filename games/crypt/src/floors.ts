// Each floor's map, its task, and the colours of its fires, its pools and its air.

import { vec } from 'pinch3d';
import cistern from './cistern.level';
import ossuary from './ossuary.level';
import throne from './throne.level';

export const MAPS = [ossuary, cistern, throne];

export const FLOORS = [
  {
    name: 'The Ossuary',
    task: 'Slay the warden',
    fire: vec(1, 0.4, 0.1),
    pool: vec(0.1, 0.5, 0.9),
    air: vec(0.03, 0.09, 0.18),
  },
  {
    name: 'The Cistern',
    task: 'Break the soul urns',
    fire: vec(0.15, 0.4, 1),
    pool: vec(0.15, 0.7, 0.35),
    air: vec(0.04, 0.11, 0.16),
  },
  {
    name: 'The Hollow Throne',
    task: 'The Hollow King',
    fire: vec(1, 0.2, 0.06),
    pool: vec(1.3, 0.35, 0.05),
    air: vec(0.07, 0.08, 0.19),
  },
];
