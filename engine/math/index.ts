export type { Geometry } from './geometry.ts';
export { type Matrix, multiply, type Pose, poseMatrix, transformPoint } from './matrix.ts';
export { noise2, noise3 } from './noise.ts';
export { createRandom, type Random } from './random.ts';
export { lookAlong, mixRotation, type Rotation, rotate, rotationOf, turn } from './rotation.ts';
export { clamp, ease, mix, mixAngle, TAU, TICK, times } from './scalar.ts';
export { type Hand, type Side, type TrackedPart, type TrackedPose, worldPose } from './tracking.ts';
export {
  add,
  ahead,
  cross,
  DOWN,
  distance,
  dot,
  length,
  mixVec,
  normalize,
  rotateY,
  scale,
  subtract,
  toArray,
  UP,
  type Vec,
  vec,
  ZERO,
} from './vec.ts';
export { type Camera, type Lens, orthographic, perspective } from './view.ts';
