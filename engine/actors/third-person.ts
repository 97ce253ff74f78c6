// A camera that looks at a smoothed target from a fixed distance. On a leash, the hero drags it along and it turns
// only to keep looking, so running sideways draws a circle round it. In a chase, it also eases in behind.
// Behind a subject that holds an orientation, the chase takes the subject's own up, and so follows loops and rolls.
// Each step puts it at full distance, and `avoidWalls` then pulls it in.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { lookAlong, mixRotation, pitchBy, rotate, rotationOf } from '../math/rotation.ts';
import { clamp, mix, mixAngle } from '../math/scalar.ts';
import { add, distance, length, mixVec, normalize, rotateY, subtract, UP, type Vec, vec } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import type { Cast } from '../physics/casts.ts';
import { checkFinite, checkPose, checkUpright } from '../physics/checks.ts';

/** How a third-person camera starts. Each can be changed later, on the camera. */
export interface ThirdPersonOptions {
  /** From the target. Default 5. */
  distance?: number;
  /** Of the target above the feet. Keep it inside the hero. Default 1.4. */
  height?: number;
  /** Default 0, looking along -Z. */
  yaw?: number;
  /** Default -0.3, looking a little down. */
  pitch?: number;
}

/** For `stepThirdPersonCamera` or `stepChaseCamera`. */
export interface ThirdPersonCamera extends Omit<Camera, 'yaw' | 'pitch'>, Required<ThirdPersonOptions> {
  /** The point in the hero that the camera follows. */
  focus: Vec;
  /** The focus, smoothed. The camera looks at it. */
  target: Vec;
  /** The share of its distance that `avoidWalls` allows. */
  reach: number;
}

/** The share of the way to the focus that the target goes in a tick. */
const FOLLOW_RATE = 0.15;
const MAX_PITCH = 1.3;

const fullPosition = (camera: ThirdPersonCamera): Vec =>
  add(
    camera.target,
    camera.orientation
      ? rotate(vec(0, 0, 1), camera.orientation)
      : rotateY(vec(0, -Math.sin(camera.pitch), Math.cos(camera.pitch)), camera.yaw),
    camera.distance,
  );

/** A camera behind a hero at `feet`. Make a new one after a teleport, or it will fly there. */
export const createThirdPersonCamera = (
  feet: Vec,
  { distance = 5, height = 1.4, yaw = 0, pitch = -0.3 }: ThirdPersonOptions = {},
): ThirdPersonCamera => {
  if (DEV) {
    checkFinite('createThirdPersonCamera', { feet, distance, height, yaw, pitch });
    check(distance > 0, 'A third-person camera needs a distance above zero. For none, use createFirstPersonCamera.');
  }
  const focus = add(feet, UP, height);
  const camera = { position: focus, yaw, pitch, distance, height, target: focus, focus, reach: 1 };
  camera.position = fullPosition(camera);
  return camera;
};

/** One tick on the leash, after the hero has moved. The look angles orbit it, as `Input` gives them. */
export const stepThirdPersonCamera = (camera: ThirdPersonCamera, feet: Vec, lookYaw = 0, lookPitch = 0): void => {
  if (DEV) {
    checkFinite('stepThirdPersonCamera', { feet, lookYaw, lookPitch });
    checkUpright('stepThirdPersonCamera', camera);
  }
  const before = fullPosition(camera);
  camera.focus = add(feet, UP, camera.height);
  camera.target = mixVec(camera.target, camera.focus, FOLLOW_RATE);
  camera.yaw = Math.atan2(before.x - camera.target.x, before.z - camera.target.z) + lookYaw;
  camera.pitch = clamp(camera.pitch + lookPitch, -MAX_PITCH, MAX_PITCH);
  camera.position = fullPosition(camera);
};

/**
 * One tick of easing in behind `subject`, by `rate` of the angle that is left. At any speed it stays within
 * `maxDistance` of the subject's focus. If the subject holds an orientation, so does the camera, and its `height` and
 * `pitch` are measured in the subject's own space.
 */
export const stepChaseCamera = (
  camera: ThirdPersonCamera,
  subject: Pose,
  rate = 0.06,
  maxDistance = camera.distance * 1.4,
): void => {
  if (DEV) {
    checkPose('stepChaseCamera', subject);
    checkFinite('stepChaseCamera', { rate, maxDistance });
    check(maxDistance >= camera.distance, "stepChaseCamera: maxDistance is less than the camera's distance. Raise it.");
  }
  const { orientation } = subject;
  camera.focus = add(subject.position, orientation ? rotate(UP, orientation) : UP, camera.height);
  const lag = distance(camera.target, camera.focus);
  const catchUp = lag && 1 - (maxDistance - camera.distance) / lag;
  camera.target = mixVec(camera.target, camera.focus, Math.max(FOLLOW_RATE, catchUp));
  camera.yaw = mixAngle(camera.yaw, subject.yaw ?? 0, rate);
  camera.orientation = orientation && mixRotation(rotationOf(camera), pitchBy(orientation, camera.pitch), rate);
  camera.position = fullPosition(camera);
};

/** Call after each step of the camera. Pulls it in at once to where a ball of `radius` fits, and lets it out slowly. */
export const avoidWalls = (camera: ThirdPersonCamera, cast: Cast, radius = 0.25): void => {
  // The smoothed target may lag behind a corner, but the focus is always in the open.
  const arm = subtract(camera.position, camera.focus);
  const hit = cast(camera.focus, normalize(arm), length(arm), radius);
  camera.reach = Math.min(mix(camera.reach, 1, 0.04), hit ? hit.distance / length(arm) : 1);
  camera.position = add(camera.focus, arm, camera.reach);
};

/**
 * Turns `pose` by `rate` of the way to face along `direction`. With no direction across the ground, it stays.
 * A pose that holds an orientation also turns up and down, and keeps its top as near to where it was as it can.
 */
export const faceAlong = (pose: Pose, direction: Vec, rate = 0.2): void => {
  if (DEV) checkFinite('faceAlong', { direction, rate });
  const { orientation } = pose;
  if (orientation) {
    if (length(direction))
      pose.orientation = mixRotation(orientation, lookAlong(direction, rotate(UP, orientation)), rate);
  } else if (direction.x || direction.z)
    pose.yaw = mixAngle(pose.yaw ?? 0, Math.atan2(-direction.x, -direction.z), rate);
};
