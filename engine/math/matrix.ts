// A matrix is a pose, ready to multiply or hand to WebGL.

import type { Pose } from './pose.ts';
import { rotate } from './rotation.ts';
import { scale, toArray, type Vec, vec } from './vec.ts';

export type { Pose };

/** Sixteen numbers, column by column. */
export type Matrix = number[];

/** All of a pose but its `axisScale`. */
const evenMatrix = ({ position, yaw = 0, pitch = 0, roll = 0, scale = 1, orientation }: Pose): Matrix => {
  const sinYaw = Math.sin(yaw) * scale;
  const cosYaw = Math.cos(yaw) * scale;
  const sinPitch = Math.sin(pitch);
  const cosPitch = Math.cos(pitch);
  const sinRoll = Math.sin(roll);
  const cosRoll = Math.cos(roll);
  // biome-ignore format: one column to a line
  return orientation ? [
    ...toArray(rotate(vec(scale, 0, 0), orientation)), 0,
    ...toArray(rotate(vec(0, scale, 0), orientation)), 0,
    ...toArray(rotate(vec(0, 0, scale), orientation)), 0,
    ...toArray(position), 1,
  ] : [
    sinYaw * sinPitch * sinRoll + cosYaw * cosRoll, scale * cosPitch * sinRoll, cosYaw * sinPitch * sinRoll - sinYaw * cosRoll, 0,
    sinYaw * sinPitch * cosRoll - cosYaw * sinRoll, scale * cosPitch * cosRoll, cosYaw * sinPitch * cosRoll + sinYaw * sinRoll, 0,
    sinYaw * cosPitch, scale * -sinPitch, cosYaw * cosPitch, 0,
    position.x, position.y, position.z, 1,
  ];
};

export const poseMatrix = (pose: Pose): Matrix =>
  pose.axisScale
    ? evenMatrix(pose).map((value, cell) => value * (toArray(pose.axisScale!)[cell >> 2] ?? 1))
    : evenMatrix(pose);

/** The matrix that applies `inner` first, then `outer`. */
export const multiply = (outer: Matrix, inner: ArrayLike<number>): Matrix =>
  outer.map((_, cell) => {
    let sum = 0;
    for (let term = 0; term < 4; term++) sum += outer[term * 4 + (cell % 4)] * inner[cell - (cell % 4) + term];
    return sum;
  });

export const transformPoint = (matrix: Matrix, point: Vec): Vec => {
  const row = (at: number): number =>
    point.x * matrix[at] + point.y * matrix[at + 4] + point.z * matrix[at + 8] + matrix[at + 12];
  return vec(row(0), row(1), row(2));
};

/** Undoes `transformPoint`, for a matrix without scale. */
export const untransformPoint = (matrix: Matrix, { x, y, z }: Vec): Vec => {
  const column = (at: number): number =>
    matrix[at] * (x - matrix[12]) + matrix[at + 1] * (y - matrix[13]) + matrix[at + 2] * (z - matrix[14]);
  return vec(column(0), column(4), column(8));
};

/** Undoes `transformPoint` for the `matrix` of `pose`, at any scale but zero. */
export const intoPose = (matrix: Matrix, pose: Pose, point: Vec): Vec => {
  const { axisScale } = pose;
  const local = scale(untransformPoint(matrix, point), (pose.scale ?? 1) ** -2);
  return axisScale ? vec(local.x / axisScale.x ** 2, local.y / axisScale.y ** 2, local.z / axisScale.z ** 2) : local;
};
