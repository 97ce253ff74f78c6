// A door is a scene node and a collider that travel together between two poses: a gate, a drawbridge or a lift.
// It carries whoever stands on it, and waits rather than move into them, so it can neither crush nor trap.

import { check, DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import type { Pose } from '../math/matrix.ts';
import { pitchBy, rotate, turn } from '../math/rotation.ts';
import { clamp, ease, TICK } from '../math/scalar.ts';
import { add, UP, type Vec } from '../math/vec.ts';
import { capsuleContacts, TOLERANCE } from '../physics/contacts.ts';
import { moveCollider } from '../physics/move.ts';
import { addCollider, type Collider, type World } from '../physics/world.ts';
import { movePlatform } from './platform.ts';
import type { Walker } from './walker-state.ts';

/** How a door opens. Give any of them. */
export interface DoorMotion {
  /** How far it slides, in world space. */
  slide?: Vec;
  /** How far it turns about its origin's upright, in radians. Positive is to the left. */
  swing?: number;
  /** How far it tips about its origin's X, in radians. Positive tips its top toward its +Z. */
  tip?: number;
  /** Default 2. */
  seconds?: number;
}

/** Put it in the scene as it is. */
export interface Door extends Pose {
  geometry: Geometry;
  collider: Collider;
  /** Set this, and `stepDoor` does the rest. */
  open: boolean;
  /** From 0, shut, to 1. */
  amount: number;
  /** @internal */
  shut: Pose;
  motion: DoorMotion;
}

/** A shut door at `pose`. Model its geometry with the hinge on the origin. */
export const createDoor = (world: World, geometry: Geometry, pose: Pose, motion: DoorMotion): Door => {
  if (DEV) check((motion.seconds ?? 2) > 0, `A door takes ${motion.seconds} seconds. Give a time above zero.`);
  const collider = addCollider(world, geometry);
  moveCollider(collider, pose);
  return { ...pose, geometry, collider, open: false, amount: 0, shut: pose, motion };
};

/** One tick, before `stepWalker`. Gives whether the door moved, for its sound. */
export const stepDoor = (door: Door, world: World, ...walkers: Walker[]): boolean => {
  const { shut, motion, amount } = door;
  const moveTo = (amount: number): void => {
    door.amount = amount;
    if (motion.slide) door.position = add(shut.position, motion.slide, ease(amount));
    if (motion.swing) door.yaw = (shut.yaw ?? 0) + motion.swing * ease(amount);
    if (motion.tip) door.pitch = (shut.pitch ?? 0) + motion.tip * ease(amount);
    if (shut.orientation) {
      const swung = turn(shut.orientation, rotate(UP, shut.orientation), (motion.swing ?? 0) * ease(amount));
      door.orientation = pitchBy(swung, (motion.tip ?? 0) * ease(amount));
    }
    movePlatform(door.collider, door, ...walkers);
  };
  // A rider may be carried into anything. Ground that presses from below only lifts.
  const isSqueezed = ({ position, radius, height, ground }: Walker): boolean =>
    capsuleContacts(world, add(position, UP, radius), add(position, UP, height - radius), radius).some(
      ({ depth, normal, collider }) =>
        depth > TOLERANCE && normal.y < 0.7 && (collider === door.collider || ground?.collider === door.collider),
    );
  const wanted = clamp(amount + (door.open ? TICK : -TICK) / (motion.seconds ?? 2), 0, 1);
  if (wanted !== amount) {
    moveTo(wanted);
    if (walkers.some(isSqueezed)) moveTo(amount);
  }
  return door.amount !== amount;
};

/** A door that runs itself. */
export interface Lift extends Door {
  /** @internal Whether the walker was aboard when it last stood still. */
  boarded?: boolean;
}

/**
 * In place of `stepDoor`, for a door that slides up or down and has its floor at its origin. It sets off when the
 * walker steps on. Otherwise it comes to the end that is nearest their height, so it never leaves them stranded.
 */
export const stepLift = (lift: Lift, world: World, walker: Walker): boolean => {
  if (DEV) check(lift.motion.slide?.y, 'stepLift needs a door with a slide that goes up or down.');
  if (lift.amount === +lift.open && walker.ground) {
    const aboard = walker.ground.collider === lift.collider;
    if (!aboard) lift.open = (walker.position.y - lift.shut.position.y) / lift.motion.slide!.y > 0.5;
    else if (!lift.boarded) lift.open = !lift.open;
    lift.boarded = aboard;
  }
  return stepDoor(lift, world, walker);
};
