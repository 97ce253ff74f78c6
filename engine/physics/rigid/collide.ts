// Where a body meets another body or a triangle, now or later in this tick. First comes the direction that parts them:
// of those that do so now, the one that holds longest, and otherwise the one of least overlap. A ball then touches at
// one point. A box touches at the corners of the other's nearest face, as cut by the outline of its own.

import { clamp, TICK } from '../../math/scalar.ts';
import type { Hull, Solid } from './hulls.ts';
import { across, fromLocal, inner, magnitude, NOTHING, numbers, putVec, type Slot, sum, toLocal } from './scratch.ts';
import { addContact, SLOP } from './solver.ts';

/** Normals whose dot product is above this belong to one flat surface. */
const SAME_NORMAL = 0.99999;

const BALL_ROUNDS = 3;

/** A half extent, less about `SLOP`, so that what is only flush with a box's side does not stop it. */
const inset = (half: number): number => (half * half) / (half + SLOP);

/** How far along `direction` a hull reaches from its centre. */
const extentOf = (hull: Hull, direction: Slot): number => {
  const { axes, halves, radius } = hull as Solid;
  return hull.corners
    ? Math.max(inner(axes, direction), inner(axes + 3, direction), 0)
    : Math.abs(inner(axes, direction)) * numbers[halves] +
        Math.abs(inner(axes + 3, direction)) * numbers[halves + 1] +
        Math.abs(inner(axes + 6, direction)) * numbers[halves + 2] +
        radius;
};

/** Which of a vector's three numbers is furthest from zero. */
const longestAxis = (a: Slot): number =>
  [0, 1, 2].reduce((best, axis) => (Math.abs(numbers[a + axis]) > Math.abs(numbers[a + best]) ? axis : best));

/** The corners of the face that looks most nearly along `direction`, in order round it. */
const faceOf = (hull: Hull, direction: Slot): Slot[] => {
  if (hull.corners) return hull.corners.map(putVec);
  const { center, axes, halves } = hull as Solid;
  const local = toLocal(axes, direction);
  const facing = longestAxis(local);
  const step = (from: Slot, axis: number, sign: number): Slot =>
    sum(from, axes + (axis % 3) * 3, numbers[halves + (axis % 3)] * sign);
  const middle = step(center, facing, Math.sign(numbers[local + facing]));
  return [1, 1, -1, -1].map((sign, at, signs) => step(step(middle, facing + 1, sign), facing + 2, signs[(at + 1) % 4]));
};

/** The part of a polygon that reaches no further than `limit` along one axis, forward or back. */
const clip = (corners: Slot[], axis: number, sign: number, limit: number): Slot[] => {
  const kept: Slot[] = [];
  corners.forEach((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    const from = numbers[corner + axis] * sign - limit;
    const to = numbers[next + axis] * sign - limit;
    if (from <= 0) kept.push(corner);
    if (from * to < 0) kept.push(sum(corner, sum(next, corner, -1), from / (from - to)));
  });
  return kept;
};

/** Adds the points at which two hulls touch to `a`. If either is a ball, it must be `a`. */
export const collide = (a: Solid, b: Hull): void => {
  const offset = sum(a.center, b.center, -1);
  const velocity = sum(a.velocity, b.velocity, -1);
  const margin = a.sweep + b.sweep;
  let best = -Infinity;
  /** From `b` toward `a`. */
  let normal!: Slot;
  let gap = 0;
  /** In how many ticks that gap will close, and where `a` will be then. */
  let due!: number;
  let center!: Slot;

  const consider = (axis: Slot): void => {
    if (gap < margin && inner(axis, axis)) {
      axis = sum(NOTHING, axis, (inner(axis, offset) < 0 ? -1 : 1) / magnitude(axis));
      const apart = inner(axis, offset) - extentOf(a, axis) - extentOf(b, axis);
      const closing = Math.max(-inner(axis, velocity) * TICK, SLOP / 2);
      const rank = (apart + SLOP) / (apart > -SLOP ? closing : 1);
      if (rank > best) {
        best = rank;
        normal = axis;
        gap = apart;
        due = apart / closing;
        center = sum(a.center, velocity, apart > SLOP ? Math.min(due, 1) * TICK : 0);
      }
    }
  };
  const touch = (arm: Slot, apart: number): void => {
    if (apart < margin) addContact(a, b, arm, sum(sum(center, arm, 1), b.center, -1), normal, apart, due);
  };

  for (let axis = b.corners ? 2 : 0; axis < 3; axis++) consider(b.axes + axis * 3);
  const face = best > 0 && b.corners && normal;
  // A face is enough for a box that lies on it, or will not reach it.
  // A ball needs several rounds, as each shows better where it will be.
  for (let rounds = a.radius ? BALL_ROUNDS : best < 1 ? 1 : 0; rounds--; )
    faceOf(b, normal).forEach((corner, at, corners) => {
      const edge = sum(corners[(at + 1) % corners.length], corner, -1);
      const away = sum(center, corner, -1);
      const own = a.axes + (at % 3) * 3;
      if (a.radius) consider(sum(away, edge, -clamp(inner(away, edge) / inner(edge, edge) || 0, 0, 1)));
      else {
        consider(own);
        for (let axis = 0; axis < 3; axis++) consider(across(a.axes + axis * 3, edge));
      }
      // A direction across the path shows a near miss.
      for (const line of [edge, a.radius ? across(away, velocity) : own, b.axes + (at % 3) * 3])
        consider(across(line, velocity));
    });

  if (a.radius) touch(sum(NOTHING, normal, -a.radius), gap);
  else if (gap < margin) {
    if (face) {
      // What it will miss is left out, unless its spin can bring a corner there. The rest of a floor pushes as one.
      if (due > 1 && gap > margin - magnitude(velocity) * TICK + SLOP * 2) return;
      normal = face;
    }
    const local = toLocal(a.axes, normal);
    const facing = longestAxis(local);
    const level = -Math.sign(numbers[local + facing]) * numbers[a.halves + facing];
    // Each corner slides along the normal onto the box's face. How far it slid is kept in place of its level.
    let corners = faceOf(b, normal).map(corner => {
      const start = toLocal(a.axes, sum(corner, center, -1));
      const slide = (level - numbers[start + facing]) / numbers[local + facing];
      const end = sum(start, local, slide);
      numbers[end + facing] = slide;
      return end;
    });
    for (let axis = 0; axis < 3; axis++)
      if (axis !== facing)
        for (const sign of [1, -1]) corners = clip(corners, axis, sign, inset(numbers[a.halves + axis]));
    for (const corner of corners) {
      const slide = numbers[corner + facing];
      numbers[corner + facing] = level;
      touch(fromLocal(a.axes, corner), slide + inner(sum(a.center, center, -1), normal));
    }
  }
};

/**
 * Drops the contacts that lie ahead of a body, on things wholly behind a surface that will stop it first. Those are the seams of a
 * floor that it lands on, and the buried sides of tiles.
 */
export const dropHidden = (a: Solid): void => {
  a.contacts = a.contacts.filter(
    ({ b, due, normal }) =>
      due <= 0 ||
      !a.contacts.some(
        first =>
          first.b.corners &&
          first.due < due &&
          inner(first.normal, normal) < SAME_NORMAL &&
          inner(sum(b.center, first.b.center, -1), first.normal) + extentOf(b, first.normal) <
            extentOf(first.b, first.normal) + SLOP,
      ),
  );
};
