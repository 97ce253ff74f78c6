import { TAU, times } from '../math/scalar.ts';
import { vec } from '../math/vec.ts';

/** Points round a level circle about the origin, from +X, turning left. */
export const ring = (radius, count = 8) =>
  times(count, at => vec(Math.cos((at * TAU) / count) * radius, 0, -Math.sin((at * TAU) / count) * radius));

/** A level circuit that starts along -Z, into an upright loop 40 m high which comes out `shift` metres to the right. */
export const looped = (shift = 16) => [
  vec(0, 0, 60),
  vec(0, 0, 30),
  ...times(9, at => vec((at * shift) / 8, 20 - Math.cos((at * TAU) / 8) * 20, -Math.sin((at * TAU) / 8) * 20)),
  ...[
    [shift, -30],
    [shift, -60],
    [60, -100],
    [110, -50],
    [110, 80],
    [55, 130],
    [0, 90],
  ].map(([x, z]) => vec(x, 0, z)),
];
