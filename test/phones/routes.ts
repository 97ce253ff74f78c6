// The ways through the templates that have one.

import { times, vec } from 'pinch3d';
import { around } from '../../templates/walk/src/models.ts';

const walk = place => ({ place, jumps: false });
const jump = place => ({ place, jumps: true });

/** Along the shore, over the steps and the terrace, up the pillars and round the balcony. */
export const ISLAND_ROUTE = [
  ...times(20, step => walk(around(step * 0.25, 22, 0))),
  ...[around(5.5, 21, 0), around(6.28, 20, 0), vec(0, 0, 5), vec(-13, 0, 4), vec(0, 0, 5), vec(4, 0, 5.5)].map(walk),
  ...times(6, pillar => jump(around(1 + pillar * 0.55, 7 - pillar / 5, 0))),
  jump(around(3.75, 3.3, 0)),
  ...times(5, step => walk(around(4 + step / 2, 3.3, 0))),
  walk(around(0, 3.3, 0)),
];

/** Places to walk to, and after some of them the thing to use. */
export const GARDEN_ROUTE = [
  { place: vec(2.5, 0, 14), uses: 'lever' },
  { place: vec(0, 0, 12) },
  { place: vec(0, 0, 6) },
  { place: vec(-6, 0, -5), uses: 'key' },
  { place: vec(-4, 0, 0) },
  { place: vec(0, 0, 0), uses: 'lock' },
  { place: vec(0, 0, -4.3), uses: 'cup' },
];
