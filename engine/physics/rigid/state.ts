// The data of a rigid body. A box and a ball are one kind of thing: a box has no radius, and a ball has no size.

import type { Matrix } from '../../math/matrix.ts';
import type { Rotation } from '../../math/rotation.ts';
import { dot, type Vec } from '../../math/vec.ts';

/** How a rigid body starts. All but the angles can be changed later, on the body. */
export interface RigidOptions {
  /** In kilograms. Default 1. Nothing can push a body of mass `Infinity`. */
  mass?: number;
  /** The steepest slope that it rests on, as a tangent. Default 0.6. */
  friction?: number;
  /** The share of its speed into a surface that comes back, 0 to 1. Default 0. */
  bounce?: number;
  /** Metres a second squared, downward. Default 9.8. It does not move an infinite mass. */
  gravity?: number;
  yaw?: number;
  pitch?: number;
  roll?: number;
}

/** A box or a ball that spins. It is also a `Pose`. Set any of it between ticks, and it wakes. */
export interface Rigid {
  /** Its centre. */
  position: Vec;
  orientation: Rotation;
  velocity: Vec;
  /** The axis that it turns about, as long as its rate in radians a second. */
  spin: Vec;
  /** A box's whole extent. Zero for a ball. */
  size: Vec;
  /** A ball's radius. Zero for a box. */
  radius: number;
  mass: number;
  friction: number;
  bounce: number;
  gravity: number;
  /** It lay still through the last tick, and took no time to solve. */
  asleep?: boolean;
  /** @internal The rows of each contact of its last waking tick. The next one starts from their impulses. */
  held: { key: number; impulse: number }[][];
  /** @internal Forces for the next tick. As one impulse, a weight would rock what it stands on. */
  burdens?: { force: Vec; point: Vec }[];
  /** @internal The `hold` of the `Grab` that took it last. The grab itself would make a circle, which JSON cannot hold. */
  hold?: object;
  /** @internal How many ticks it has been nearly still. */
  calm: number;
  /** @internal Sums that tell whether the game has changed the body, or anything near it, since the last tick. */
  ownSum?: number;
  /** @internal */
  nearSum?: number;
  /** @internal The colliders' matrices on the last tick, which tell which of them have moved once since. */
  seen?: (Matrix | undefined)[];
}

/** The inverse of a body's inertia about one of its own axes, given its extent along that axis. */
export const agilityOf = ({ size, radius, mass }: Rigid, extent: number): number =>
  1 / mass / ((dot(size, size) - extent * extent) / 12 + radius * radius * 0.4);
