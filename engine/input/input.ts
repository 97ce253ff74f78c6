// Input is a snapshot: plain data, read once a tick, to which each device adds its share.
// A game's rules see only the snapshot, so a test or a bot can write one by hand.

import type { Hand, TrackedPose } from '../math/tracking.ts';
import { length, scale, type Vec, ZERO } from '../math/vec.ts';

/** Keyed by `KeyboardEvent.code`, which names a key's place whatever the layout, or by 'Mouse0' to 'Mouse2'. */
export type Buttons = Record<string, boolean | undefined>;

export interface Input {
  /** Where the player steers, at most 1 long: +X is right and -Z is forward. */
  move: Vec;
  /** How far the player turned the view to the left this tick, in radians. */
  lookYaw: number;
  /** How far the player turned the view upward this tick, in radians. */
  lookPitch: number;
  /** Down now, or tapped since the last tick. */
  held: Buttons;
  /** Went down since the last tick. */
  pressed: Buttons;
  /** From `headsetInput`, only in a headset. It is in the rig's space: see `worldPose`. */
  head?: TrackedPose;
  /** Likewise: the hands that are tracked now, the left first. */
  hands?: Hand[];
}

export type Device = (input: Input) => void;

/** Turns the view by a drag, whose +X is right and +Z is down. */
export const look = (input: Input, drag: Vec, radiansPerUnit: number): void => {
  input.lookYaw -= drag.x * radiansPerUnit;
  input.lookPitch -= drag.z * radiansPerUnit;
};

/** `push`, shortened if it is longer than `most`. */
export const limit = (push: Vec, most: number): Vec => scale(push, 1 / Math.max(length(push) / most, 1));

/** Call once a tick. */
export const readInput = (devices: Device[]): Input => {
  const input: Input = { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: {} };
  for (const device of devices) device(input);
  input.move = limit(input.move, 1);
  return input;
};
