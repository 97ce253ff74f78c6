// The data of a walker, which the functions that move it share.

import type { Rotation } from '../math/rotation.ts';
import type { Vec } from '../math/vec.ts';
import type { Contact } from '../physics/contacts.ts';

/** A walker's build. Each can be changed later, on the walker. */
export interface WalkerOptions {
  /** Default 0.4. */
  radius?: number;
  /** From feet to crown, at least twice the radius. Default 1.8. */
  height?: number;
  /** The highest step that it walks up or down. Default 0.35. */
  step?: number;
  /** The steepest ground that it stands on, in radians. Default 45 degrees. */
  slope?: number;
  /** Metres a second squared. Default 25. */
  gravity?: number;
}

/** A character on foot. It is also a `Pose`. */
export interface Walker extends Required<WalkerOptions> {
  /** The feet. Assign a new vector to teleport. */
  position: Vec;
  /** How it moved on the last tick. Set `y` to launch it; `x` and `z` carry over only through `accelerate`. */
  velocity: Vec;
  grounded: boolean;
  /** What it stands on. */
  ground?: Contact;
  /** For `faceAlong`. A platform turns it. */
  yaw?: number;
  /** @internal The position that it last reached by itself. At any other, it may be inside a wall. */
  reached?: Vec;
  /** @internal It found no room to rise or fall on the last tick: it is wedged, or being crushed. */
  stuck?: boolean;
  /** @internal Where each rigid body that it touched lay on the last tick. */
  touched?: Map<object, { position: Vec; orientation: Rotation }>;
}
