// A rotation is a turn about any axis, held as a unit quaternion. Unlike angles, it has no pole where it locks up.
// Rotations are values, as vectors are: every function returns a new one.

import type { Pose, Rotation } from './pose.ts';
import { add, cross, dot, length, normalize, scale, UP, type Vec, vec } from './vec.ts';

export type { Rotation };

/** Turns a vector from a thing's own space into the world's. */
export const rotate = (a: Vec, rotation: Rotation): Vec =>
  add(a, cross(rotation, add(cross(rotation, a), a, rotation.w)), 2);

/** `rotation`, turned further about an axis of the world, counter-clockwise seen from its tip. An axis of zero turns nothing. */
export const turn = (rotation: Rotation, axis: Vec, angle: number): Rotation => {
  const lean = scale(normalize(axis), Math.sin(angle / 2));
  const cosine = Math.cos(length(axis) && angle / 2);
  // Spreading it into the result is many times slower.
  const { x, y, z } = add(add(cross(lean, rotation), lean, rotation.w), rotation, cosine);
  return { x, y, z, w: rotation.w * cosine - dot(lean, rotation) };
};

/** `rotation`, with its nose raised about its own X. */
export const pitchBy = (rotation: Rotation, angle: number): Rotation =>
  turn(rotation, rotate(vec(1, 0, 0), rotation), angle);

/** How a pose is turned, whether it holds angles or an orientation. `rotationOf({})` is no turn at all. */
export const rotationOf = ({ orientation, yaw = 0, pitch = 0, roll = 0 }: Partial<Pose>): Rotation =>
  orientation ?? turn(turn(turn({ x: 0, y: 0, z: 0, w: 1 }, vec(0, 0, 1), roll), vec(1, 0, 0), pitch), UP, yaw);

/** The rotation that faces along `forward`, with its top as near to `up` as can be. Both have any length. */
export const lookAlong = (forward: Vec, up: Vec = UP): Rotation => {
  const { x, y, z } = forward;
  const level = rotationOf({ yaw: Math.atan2(-x, 0 - z), pitch: Math.atan2(y, Math.hypot(x, z)) });
  // When `up` lies along `forward`, the nudge keeps rounding from choosing the roll.
  return turn(level, forward, Math.atan2(dot(up, rotate(vec(1, 0, 0), level)), dot(up, rotate(UP, level)) + 1e-12));
};

/** The turn, about an axis of the world, that takes `from` to `to`. */
export const turnBetween = (from: Rotation, to: Rotation): Rotation => {
  const { x, y, z } = add(add(cross(from, to), to, from.w), from, -to.w);
  return { x, y, z, w: dot(from, to) + from.w * to.w };
};

/** The rotation `amount` of the way from `from` to `to`, the short way round and at an even rate. */
export const mixRotation = (from: Rotation, to: Rotation, amount: number): Rotation => {
  const between = turnBetween(from, to);
  return turn(from, between, 2 * amount * Math.atan(length(between) / between.w));
};
