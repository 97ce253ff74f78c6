// A camera in the hero's head. The eye rises smoothly, so stairs do not shake it, and never lags above its place,
// so it stays under any ceiling that the walker fits under. `mouseLook` locks the pointer.

import { DEV } from '../dev.ts';
import { clamp, mix } from '../math/scalar.ts';
import { add, UP, type Vec, vec } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import { checkFinite, checkUpright } from '../physics/checks.ts';

/** How a first-person camera starts. Each can be changed later, on the camera. */
export interface FirstPersonOptions {
  /** Of the eye above the feet. Default 1.6. */
  height?: number;
  /** Default 0, looking along -Z. */
  yaw?: number;
  /** Multiplies the look angles. Default 1. */
  sensitivity?: number;
  /** Pushing forward looks down. */
  invertY?: boolean;
}

/** For `stepFirstPersonCamera`. */
export interface FirstPersonCamera extends Omit<Camera, 'yaw'>, Required<FirstPersonOptions> {
  pitch: number;
}

const MAX_PITCH = 1.55;
const MAX_LAG = 0.3;

/** A camera at the eye of a hero at `feet`. */
export const createFirstPersonCamera = (
  feet: Vec,
  { height = 1.6, yaw = 0, sensitivity = 1, invertY = false }: FirstPersonOptions = {},
): FirstPersonCamera => {
  if (DEV) checkFinite('createFirstPersonCamera', { feet, height, yaw, sensitivity });
  return { position: add(feet, UP, height), yaw, pitch: 0, height, sensitivity, invertY };
};

/** One tick, after the hero has moved. The look angles are as `Input` gives them. */
export const stepFirstPersonCamera = (
  camera: FirstPersonCamera,
  feet: Vec,
  lookYaw: number,
  lookPitch: number,
): void => {
  if (DEV) {
    checkFinite('stepFirstPersonCamera', { feet, lookYaw, lookPitch });
    checkUpright('stepFirstPersonCamera', camera);
  }
  const eye = feet.y + camera.height;
  camera.position = vec(feet.x, clamp(mix(camera.position.y, eye, 0.3), eye - MAX_LAG, eye), feet.z);
  camera.yaw += lookYaw * camera.sensitivity;
  camera.pitch = clamp(
    camera.pitch + lookPitch * camera.sensitivity * (camera.invertY ? -1 : 1),
    -MAX_PITCH,
    MAX_PITCH,
  );
};
