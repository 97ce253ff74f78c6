// What a headset tells the rules, as plain data. Its poses are in the space of the rig: the patch of floor that the player
// stands on, which the game moves as it would a camera.

import { type Pose, poseMatrix, transformPoint } from './matrix.ts';
import { type Rotation, rotate, rotationOf, turnBetween } from './rotation.ts';
import { type Vec, vec } from './vec.ts';

export type Side = 'left' | 'right';

/** What a scene node may follow. */
export type TrackedPart = 'head' | `${Side}Grip` | `${Side}Ray`;

export interface TrackedPose {
  position: Vec;
  orientation: Rotation;
  /** When a hand was there, in milliseconds. Frames and ticks do not line up, so a speed needs this. */
  time?: number;
}

/** A controller, or a bare hand. Its buttons are its `side` and then 'Select', 'Squeeze', 'Pad', 'Stick', 'A' or 'B'. */
export interface Hand {
  side: Side;
  /** The middle of the fist. -Z runs along a held rod, toward the thumb. */
  grip: TrackedPose;
  /** It points down its -Z. */
  ray: TrackedPose;
  /** +X is right and -Z is forward, as in `Input.move`. */
  stick: Vec;
}

/** Takes the head, a grip or a ray from the rig's space into the world. */
export const worldPose = (rig: Pose, { position, orientation, time }: TrackedPose): TrackedPose => ({
  position: transformPoint(poseMatrix(rig), position),
  orientation: turnBetween({ ...orientation, w: -orientation.w }, rotationOf(rig)),
  time,
});

/** The yaw that a head faces along. It comes from the line between the ears, which holds when the player looks straight down. */
export const headingOf = ({ orientation }: TrackedPose): number => {
  const { x, z } = rotate(vec(1, 0, 0), orientation);
  return Math.atan2(-z, x);
};
