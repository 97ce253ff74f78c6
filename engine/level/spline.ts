// A spline is a smooth closed curve through points, kept as poses at even distances along it, and read in metres.
// Each pose takes its top from the one before, so none can flip, and eases it toward level, or toward upside down in a loop.
// Between two poses the curve is a straight line. It is always closed, and has no branches.

import { check, DEV } from '../dev.ts';
import { lookAlong, mixRotation, type Rotation, rotate, turn } from '../math/rotation.ts';
import { clamp, times } from '../math/scalar.ts';
import { add, distance, dot, mixVec, normalize, subtract, UP, type Vec, vec } from '../math/vec.ts';

/** A place on a spline, facing along it. It is a pose. */
export interface SplinePose {
  position: Vec;
  orientation: Rotation;
}

/** Made by `createSpline`. */
export interface Spline {
  /** Once round, in metres. */
  length: number;
  /** Evenly spaced, from the first point on. */
  poses: SplinePose[];
}

/** The share of its sideways tilt that a pose loses from the one before. */
const LEVELLING = 0.15;
/** A bend is measured this many poses each way, so that a bank rises and falls gradually. */
const BANK_REACH = 20;

/** An item of a list that goes round and round, both ways. */
const around = <Item>(items: Item[], index: number): Item => items.at(index % items.length)!;

/** Points close together along one Bézier curve from each point to the next. */
const trace = (points: Vec[], spacing: number): Vec[] =>
  points.flatMap((start, index) => {
    const chord = (from: number): Vec => normalize(subtract(around(points, from + 1), around(points, from)));
    const end = around(points, index + 1);
    // Handles of this length draw a circle through points that are evenly spaced on one.
    const handle = (at: number, side: number): Vec => {
      const tangent = normalize(add(chord(at - 1), chord(at)));
      return add(around(points, at), tangent, (side * distance(start, end)) / (1.5 + 1.5 * dot(tangent, chord(index))));
    };
    const [first, second] = [handle(index, 1), handle(index + 1, -1)];
    const count = Math.ceil((distance(start, end) / spacing) * 8);
    return times(count, step => {
      const toward = (from: Vec, to: Vec): Vec => mixVec(from, to, step / count);
      const middle = toward(first, second);
      return toward(toward(toward(start, first), middle), toward(middle, toward(second, end)));
    });
  });

/**
 * A closed curve through `points`, upright at the first. A bend whose radius is `bank` metres leans in by about 45 degrees,
 * and wider ones by less. Its poses are at most `spacing` metres apart.
 */
export const createSpline = (points: Vec[], bank = 0, spacing = 1): Spline => {
  if (DEV) {
    check(points.length > 2, `createSpline got ${points.length} points. Give three or more.`);
    check(Number.isFinite(bank), `createSpline got a bank of ${bank}. Give a radius in metres, or 0 for no banking.`);
    points.forEach((point, index) => {
      const gap = distance(point, around(points, index + 1));
      check(Number.isFinite(gap), `createSpline: point ${index} or the next is not finite. Look for a NaN.`);
      check(gap, `createSpline: point ${index} is the same as the next. The curve closes itself, so leave one out.`);
      check(spacing > 0 && gap / spacing < 1e5, `createSpline got a spacing of ${spacing} metres. Give a larger one.`);
    });
  }
  const fine = trace(points, spacing);
  let length = 0;
  const ends = fine.map((point, index) => (length += distance(point, around(fine, index + 1))));
  const count = Math.ceil(length / spacing);
  if (DEV) check(count > 7, `This spline is only ${length} metres long. Give createSpline a smaller spacing.`);
  let piece = 0;
  const positions = times(count, index => {
    const metres = (index * length) / count;
    while (ends[piece] < metres) piece++;
    const end = around(fine, piece + 1);
    return add(end, normalize(subtract(fine[piece], end)), ends[piece] - metres);
  });

  const forwardAt = (index: number): Vec => subtract(around(positions, index + 1), around(positions, index - 1));
  let up: Vec = UP;
  const carried = times(count + 1, index => {
    const orientation = lookAlong(forwardAt(index), add(up, UP, up.y * LEVELLING));
    up = rotate(UP, orientation);
    return orientation;
  });
  // Once round, the top may come back turned. Every pose undoes its share of that.
  const twist = Math.atan2(dot(up, rotate(vec(1, 0, 0), carried[0])), dot(up, rotate(UP, carried[0])));
  return {
    length,
    poses: positions.map((position, index) => {
      const orientation = turn(carried[index], forwardAt(index), (-twist * index) / count);
      const between = mixVec(around(positions, index - BANK_REACH), around(positions, index + BANK_REACH), 0.5);
      const bend =
        (2 * dot(subtract(between, position), rotate(vec(1, 0, 0), orientation))) / (BANK_REACH * spacing) ** 2;
      return { position, orientation: turn(orientation, forwardAt(index), Math.atan(bank * bend)) };
    }),
  };
};

/** The pose `metres` along a spline, on any lap, moved to its own `right` and `up`. */
export const poseAlong = ({ length, poses }: Spline, metres: number, right = 0, up = 0): SplinePose => {
  if (DEV) check(Number.isFinite(metres + right + up), `poseAlong got ${[metres, right, up]}. Give finite metres.`);
  const place = (metres / length) * poses.length;
  const index = Math.floor(place);
  const [from, to] = [around(poses, index), around(poses, index + 1)];
  const orientation = mixRotation(from.orientation, to.orientation, place - index);
  return {
    position: add(mixVec(from.position, to.position, place - index), rotate(vec(right, up, 0), orientation)),
    orientation,
  };
};

/**
 * How many metres along a spline it comes nearest to `point`. Given the last answer as a `hint`, it looks only `reach`
 * metres each way from there, and counts on past the end of a lap.
 */
export const nearestAlong = ({ length, poses }: Spline, point: Vec, hint?: number, reach = 10): number => {
  if (DEV) {
    check(Number.isFinite(point.x + point.y + point.z + (hint ?? 0)), 'nearestAlong needs a finite point and hint.');
    check(reach > 0 && reach < Infinity, `nearestAlong got a reach of ${reach}. To look everywhere, give no hint.`);
  }
  const spacing = length / poses.length;
  // More than half a lap each way would find the same place on another lap.
  const within = hint === undefined ? length / 2 : Math.min(reach, length / 2);
  const middle = hint ?? within;
  let least = Infinity;
  let nearest = 0;
  for (let index = Math.floor((middle - within) / spacing); index * spacing < middle + within; index++) {
    const start = around(poses, index).position;
    const span = subtract(around(poses, index + 1).position, start);
    const share = clamp(dot(subtract(point, start), span) / dot(span, span), 0, 1);
    const gap = distance(point, add(start, span, share));
    if (gap < least) {
      least = gap;
      nearest = (index + share) * spacing;
    }
  }
  return nearest;
};
