// A camera on a leash.

import type { Pose } from '../math/matrix.ts';
import { clamp, mix, mixAngle } from '../math/scalar.ts';
import { add, length, mixVec, normalize, rotateY, subtract, UP, type Vec, vec } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import type { Cast } from '../physics/casts.ts';

export interface ThirdPersonOptions {
  distance?: number;
  height?: number;
  yaw?: number;
  pitch?: number;
}

export interface ThirdPersonCamera extends Camera {
  yaw: number;
  pitch: number;
  distance: number;
  height: number;
  target: Vec;
  focus: Vec;
  reach: number;
}

export const createThirdPersonCamera = (
  feet: Vec,
  { distance = 5, height = 1.4, yaw = 0, pitch = -0.3 }: ThirdPersonOptions = {},
): ThirdPersonCamera => {
  const focus = add(feet, UP, height);
  return { position: focus, yaw, pitch, distance, height, target: focus, focus, reach: 1 };
};

export const stepThirdPersonCamera = (
  camera: ThirdPersonCamera,
  feet: Vec,
  lookYaw: number,
  lookPitch: number,
): void => {
  const behind = (): Vec =>
    add(camera.target, rotateY(vec(0, -Math.sin(camera.pitch), Math.cos(camera.pitch)), camera.yaw), camera.distance);
  const before = behind();
  camera.focus = add(feet, UP, camera.height);
  camera.target = mixVec(camera.target, camera.focus, 0.15);
  const leash = subtract(before, camera.target);
  camera.yaw = mixAngle(camera.yaw, Math.atan2(leash.x, leash.z), 1) + lookYaw;
  camera.pitch = clamp(camera.pitch + lookPitch, -1.3, 1.3);
  camera.position = behind();
};

export const avoidWalls = (camera: ThirdPersonCamera, cast: Cast, radius = 0.25): void => {
  const arm = subtract(camera.position, camera.focus);
  const hit = cast(camera.focus, normalize(arm), length(arm), radius);
  camera.reach = Math.min(mix(camera.reach, 1, 0.04), hit ? hit.distance / length(arm) : 1);
  camera.position = add(camera.focus, arm, camera.reach);
};

export const faceAlong = (pose: Pose, direction: Vec, rate = 0.2): void => {
  if (direction.x || direction.z) pose.yaw = mixAngle(pose.yaw ?? 0, Math.atan2(-direction.x, -direction.z), rate);
};
