// A page has at most one headset session. This is what the loop, the scene, sound and input need to know of it.
// Only `headset` and `headsetInput` fill it in, so in any other game the compiler drops all that reads it.

/// <reference types="webxr" preserve="true" />

import type { Matrix } from '../math/matrix.ts';
import type { Side, TrackedPart } from '../math/tracking.ts';

interface Immersion {
  session?: XRSession;
  /** Where each part was last seen during this session, in the rig's space. */
  seen?: Partial<Record<TrackedPart, XRRigidTransform>>;
  /** The same in the world, as of the frame last drawn. */
  drawn?: Partial<Record<TrackedPart, Matrix>>;
  /** From `startLoop`: runs the ticks that are due, and draws. */
  advance?: (time: number) => void;
  /** From `headsetInput`. Poses can be read only while their frame lasts. */
  readHands?: (frame: XRFrame, floor: XRReferenceSpace, time: number) => void;
}

export const immersion: Immersion = {};

/** A pointer that is in neither hand counts as the right. */
export const sideOf = (source: XRInputSource): Side => (source.handedness === 'left' ? 'left' : 'right');
