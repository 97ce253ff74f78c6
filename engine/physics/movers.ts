// Collision between a free body and a moving collider, such as a ball on a lift. A collider's velocity comes from its
// last two poses. Physics has no clock, so those poses are taken to be one tick apart only if `moveCollider` was called
// exactly once since the body's last step. After no call, or several, the body treats the collider as standing still.

import { intoPose, transformPoint } from '../math/matrix.ts';
import { TICK } from '../math/scalar.ts';
import { add, length, scale, subtract, type Vec, ZERO } from '../math/vec.ts';
import type { Body } from './body-state.ts';
import { type Contact, deepestContact } from './contacts.ts';
import type { Collider, World } from './world.ts';

/** The colliders that moved near a body in this tick, and the velocity of each where the body is. */
export type Movers = Map<Collider, Vec>;

/** Anything faster, in metres a second, was put in its place and did not travel there. */
export const TELEPORT_SPEED = 60;

/** How fast the collider's last move took the part of it that is now at `point`. */
export const velocityAt = ({ matrix, lastMatrix, pose }: Collider, point: Vec): Vec => {
  const local = intoPose(matrix!, pose!, point);
  return scale(subtract(point, transformPoint(lastMatrix!, local)), 1 / TICK);
};

/** Call once for each step of a body. Gives the collider's velocity there, if it moved and may touch the body. */
export const noticeMove = (body: Body, collider: Collider): Vec | undefined => {
  const { position, radius, axis = ZERO } = body;
  const seen = (collider.seen ??= new WeakMap()).get(body);
  collider.seen.set(body, collider.matrix);
  if (!seen || seen !== collider.lastMatrix) return undefined;
  const velocity = velocityAt(collider, position);
  const reach = radius + length(axis) + (length(velocity) + length(body.velocity)) * TICK;
  return length(velocity) < TELEPORT_SPEED && deepestContact([collider], position, position, reach)
    ? velocity
    : undefined;
};

/** `deepestContact`, with each mover where it was `seconds` before the end of the tick. */
export const earlierContact = (
  world: World,
  movers: Movers,
  seconds: number,
  { radius, axis = ZERO }: Body,
  center: Vec,
): Contact | undefined =>
  world
    .flatMap(collider => {
      // Taking the body forward is the same as taking the collider back, and needs no new tree.
      const shifted = add(center, movers.get(collider) ?? ZERO, seconds);
      return deepestContact([collider], subtract(shifted, axis), add(shifted, axis), radius) ?? [];
    })
    .sort((a, b) => b.depth - a.depth)[0];
