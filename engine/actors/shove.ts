// A walker has no mass, and goes wherever it fits. To the rigid bodies around it, it is a force: it leans on those in its
// way, weighs on the one that it stands on, and goes along with that one.

import { check, DEV } from '../dev.ts';
import { rotate, turnBetween } from '../math/rotation.ts';
import { clamp, TICK } from '../math/scalar.ts';
import { add, dot, normalize, scale, subtract, UP, type Vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import { capsuleContacts } from '../physics/contacts.ts';
import { applyImpulse } from '../physics/rigid/impulses.ts';
import type { Rigid } from '../physics/rigid/state.ts';
import { withBodies } from '../physics/things.ts';
import type { Walker } from './walker-state.ts';

/** How far beyond its capsule a walker can lean on something, in metres. */
const ARM_LENGTH = 0.1;
/** However strong the walker, no body gains more than this many metres a second squared, or light ones would shake. */
const TOP_ACCELERATION = 40;
/** A contact whose normal points further down than this is over the walker's head. */
const OVERHEAD = -0.5;
/** What rests there is lifted at this many times its depth a second. */
const HOLD_RATE = 20;
/** In metres a second. */
const SOFTEST_BLOW = 1;

/** A body that came at a walker. */
export interface Blow {
  rigid: Rigid;
  /** How fast it was coming, in metres a second. */
  speed: number;
}

/**
 * Call after `stepRigids`, and before `stepWalker` in a world from `withBodies`, with the same wish.
 * `force` is both its weight and its hardest push, in newtons. Gives the fastest body that struck it, if any did.
 */
export const shoveRigids = (walker: Walker, rigids: Rigid[], wishVelocity: Vec, force = 40): Blow | undefined => {
  if (DEV) {
    checkFinite('shoveRigids', { wishVelocity, force });
    check(force >= 0, 'shoveRigids: the force is negative. Give zero or more.');
  }
  const { ground, radius, height } = walker;
  const under = ground?.collider.body as Rigid | undefined;
  const most = (rigid: Rigid): number => Math.min(force, rigid.mass * TOP_ACCELERATION);
  if (ground && under && rigids.includes(under) && walker.position === walker.reached) {
    const before = walker.touched?.get(under);
    const point = before
      ? add(
          under.position,
          rotate(subtract(ground.point, before.position), turnBetween(before.orientation, under.orientation)),
        )
      : ground.point;
    walker.position = walker.reached = add(walker.position, subtract(point, ground.point));
    ground.point = point;
    (under.burdens ??= []).push({ force: scale(UP, -most(under)), point });
    under.calm = 0;
  }
  let hardest: Blow | undefined;
  const touched = (walker.touched = new Map());
  const [start, end] = [radius, height - radius].map(rise => add(walker.position, UP, rise));
  const contacts = capsuleContacts(withBodies([], rigids), start, end, radius + ARM_LENGTH);
  for (const { collider, normal, depth } of contacts.sort((a, b) => b.depth - a.depth)) {
    const rigid = collider.body as Rigid;
    const closing = dot(rigid.velocity, normal);
    if (rigid !== under && closing > (hardest?.speed ?? SOFTEST_BLOW)) hardest = { rigid, speed: closing };
    const isFree = !touched.has(rigid) && rigid !== under;
    if (isFree && normal.y < OVERHEAD) {
      // The walker has nowhere to go, so whatever comes down on it is stopped, and held off.
      const lacking = closing + (depth - ARM_LENGTH / 2) * HOLD_RATE;
      if (lacking > 0 && rigid.mass < Infinity) applyImpulse(rigid, scale(normal, -lacking * rigid.mass));
    } else if (isFree && normal.y < Math.cos(walker.slope)) {
      // Through the centre, so that a crate slides and does not trip over its own edge.
      const direction = normalize(subtract(scale(UP, normal.y), normal));
      const lacking = Math.max(dot(wishVelocity, direction), 0) - dot(rigid.velocity, direction);
      if (lacking > 0) applyImpulse(rigid, scale(direction, clamp(lacking * rigid.mass, 0, most(rigid) * TICK)));
    }
    touched.set(rigid, { position: { ...rigid.position }, orientation: { ...rigid.orientation } });
  }
  return hardest;
};
