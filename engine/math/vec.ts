// Vectors are values: every function returns a new one. Right-handed, +Y up.

import { DEV, guardShared } from '../dev.ts';

export interface Vec {
  x: number;
  y: number;
  z: number;
}

export const vec = (x: number, y: number, z: number): Vec => ({ x, y, z });

export const ZERO: Readonly<Vec> = /* @__PURE__ */ vec(0, 0, 0);
export const UP: Readonly<Vec> = /* @__PURE__ */ vec(0, 1, 0);
export const DOWN: Readonly<Vec> = /* @__PURE__ */ vec(0, -1, 0);

if (DEV) {
  guardShared(
    ZERO,
    'ZERO',
    'Use vec(0, 0, 0) for a vector that will change, or assign a whole new one, as add() gives.',
  );
  guardShared(UP, 'UP', 'Use vec(0, 1, 0) for a vector that will change, or assign a whole new one, as add() gives.');
  guardShared(
    DOWN,
    'DOWN',
    'Use vec(0, -1, 0) for a vector that will change, or assign a whole new one, as add() gives.',
  );
}

/** `a + b * factor`. */
export const add = (a: Vec, b: Vec, factor = 1): Vec => vec(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);

export const subtract = (a: Vec, b: Vec): Vec => add(a, b, -1);

export const scale = (a: Vec, factor: number): Vec => add(ZERO, a, factor);

export const dot = (a: Vec, b: Vec): number => a.x * b.x + a.y * b.y + a.z * b.z;

export const cross = (a: Vec, b: Vec): Vec => vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

export const length = (a: Vec): number => Math.sqrt(dot(a, a));

export const distance = (a: Vec, b: Vec): number => length(subtract(a, b));

/** The same direction at length 1. Zero stays zero. */
export const normalize = (a: Vec): Vec => scale(a, 1 / (length(a) || 1));

/** The point `amount` of the way from `from` to `to`. */
export const mixVec = (from: Vec, to: Vec, amount: number): Vec => add(from, subtract(to, from), amount);

/** Turns `a` about +Y, counter-clockwise seen from above. */
export const rotateY = (a: Vec, angle: number): Vec =>
  vec(a.x * Math.cos(angle) + a.z * Math.sin(angle), a.y, a.z * Math.cos(angle) - a.x * Math.sin(angle));

/** The point `metres` in front of something at `from` that faces along `yaw`, and `rise` above it. */
export const ahead = (from: Vec, yaw: number, metres: number, rise = 0): Vec =>
  add(from, rotateY(vec(0, rise, -metres), yaw));

/** Points out of a counter-clockwise triangle, and is twice its area long. Drawing and collision both use it. */
export const triangleNormal = (a: Vec, b: Vec, c: Vec): Vec => cross(subtract(b, a), subtract(c, a));

/** `[x, y, z]`, as WebGL wants it. */
export const toArray = (a: Vec): number[] => [a.x, a.y, a.z];
