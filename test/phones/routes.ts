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

/** Through the skittles, into the first domino, round the sweeper, and over both flippers. */
export const MARBLE_ROUTE = [
  [0, 0],
  [0, 14.5],
  [10.5, 15],
  [12, 12.5],
  [14.5, 11],
  [15, 14],
  [18, 18],
  [18, 24.5],
  [22, 27],
  [22.5, 31],
  [30, 31],
  [48, 31],
  [50, 34],
  [50, 46.5],
  [52, 47],
  [73, 47],
].map(([x, z]) => vec(x, 0, z));
