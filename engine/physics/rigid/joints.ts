// A joint keeps some distances and angles between two bodies within a range. Each end of a range is one contact, so
// joints need nothing of the solver that touching does not.

import { check, DEV } from '../../dev.ts';
import { rotate, turn } from '../../math/rotation.ts';
import { add, cross, distance, dot, length, normalize, scale, subtract, UP, type Vec, ZERO } from '../../math/vec.ts';
import { checkFinite } from '../checks.ts';
import { SLANT } from '../contacts.ts';
import { checkRigid } from './checks.ts';
import { type Contact, FIXED, inWorld, MOVED, type Solid, SPIN } from './hulls.ts';
import { rowOf } from './rows.ts';
import { putVec } from './scratch.ts';
import { SUBSTEP, takeHeld } from './solver.ts';
import type { Rigid } from './state.ts';

/** A hinge's limits and motor. Each can be changed later, on the joint. */
export interface HingeOptions {
  /** The least angle, from -π to 0 if the hinge starts within its limits. Default none. */
  min?: number;
  /** The greatest angle, up to π. Default none. */
  max?: number;
  /** The rate that the motor aims for, in radians a second. Default 0, which makes it a brake. */
  speed?: number;
  /** The most that the motor gives, in newton metres. Default 0: no motor. */
  torque?: number;
}

/** Ties `rigid` to `other`, or to a fixed place if there is no other. */
export interface Joint extends HingeOptions {
  rigid: Rigid;
  other?: Rigid;
  /** A rope's length. */
  length?: number;
  /** How far a hinge has turned `rigid` about its axis, from -π to π. It starts at 0, and other joints stay there. */
  angle: number;
  /** @internal A point, then a hinge's axis and a direction across it: each in the own space of both bodies. */
  marks: Vec[][];
}

/** The keys of a body's joints start at multiples of this, far from each other and from those of touching points. */
const JOINT_KEYS = 1e6;

const createJoint = (rigid: Rigid, other: Rigid | undefined, point: Vec, otherPoint: Vec, directions: Vec[]): Joint => {
  if (DEV) {
    for (const body of other ? [rigid, other] : [rigid]) checkRigid('A joint', body);
    check(rigid !== other, 'A joint ties a body to itself. Pass undefined as the other, to tie it to a fixed place.');
    checkFinite('A joint', { point, otherPoint });
  }
  const marksOn = (body: Rigid | undefined, anchor: Vec): Vec[] =>
    body
      ? [subtract(anchor, body.position), ...directions].map(mark =>
          rotate(mark, { ...body.orientation, w: -body.orientation.w }),
        )
      : [anchor, ...directions];
  return { rigid, other, angle: 0, marks: [marksOn(rigid, point), marksOn(other, otherPoint)] };
};

/** Pins two bodies together at a point of the world, about which they turn freely. */
export const ballJoint = (rigid: Rigid, other: Rigid | undefined, point: Vec): Joint =>
  createJoint(rigid, other, point, point, []);

/** A ball joint that turns only about `axis`. */
export const hingeJoint = (
  rigid: Rigid,
  other: Rigid | undefined,
  point: Vec,
  axis: Vec,
  options?: HingeOptions,
): Joint => {
  if (DEV) check(length(axis) > 0, 'hingeJoint: the axis is zero or not finite. Give a direction, such as UP.');
  return {
    ...createJoint(rigid, other, point, point, [axis, cross(axis, SLANT)].map(normalize)),
    ...options,
  };
};

/** Keeps a point on each body no further apart than `length`, which is how far apart they are now by default. */
export const ropeJoint = (
  rigid: Rigid,
  other: Rigid | undefined,
  point: Vec,
  otherPoint: Vec,
  length = distance(point, otherPoint),
): Joint => ({ ...createJoint(rigid, other, point, otherPoint, []), length });

const checkJoint = ({ marks, min = -Math.PI, max = Math.PI, speed = 0, torque = 0, length = 1 }: Joint): void => {
  check(marks, 'stepRigids: that is not a joint. Make one with ballJoint, hingeJoint or ropeJoint.');
  checkFinite('A joint', { speed, torque, length });
  check(
    -Math.PI <= min && min <= max && max <= Math.PI,
    "A hinge's limits are radians from -π to π, and min comes first.",
  );
  check(torque >= 0, "A hinge's torque is negative. To turn the other way, give a negative speed.");
  check(torque || !speed, 'A hinge has a speed, but no torque to reach it with. Give it a torque.');
  check(length > 0, 'A rope needs a length above zero. For none, use ballJoint.');
};

/** Where a body's centre has got to in this tick, then each of its marks as it is now turned. */
const placeMarks = (body: Solid, marks: Vec[]): Vec[] => {
  if (!body.rigid) return [ZERO, ...marks];
  const turned = inWorld(body, MOVED + SPIN);
  const orientation = turn(body.rigid.orientation, turned, length(turned));
  return [add(body.rigid.position, inWorld(body, MOVED)), ...marks.map(mark => rotate(mark, orientation))];
};

const hold = (joint: Joint, a: Solid, b: Solid, key: number): void => {
  const { min = -Infinity, max = Infinity, speed = 0, torque } = joint;
  const [center, arm, axis, mark] = placeMarks(a, joint.marks[0]);
  const [otherCenter, otherArm, otherAxis, otherMark] = placeMarks(b, joint.marks[1]);
  const apart = subtract(add(center, arm), add(otherCenter, otherArm));
  /** Keeps a distance, or an angle if it `twists`, from `low` to `high`. With a `most` it is a motor. */
  const keep = (direction: Vec, value: number, twists?: boolean, low = 0, high = 0, most?: number): void =>
    [1, -1].forEach(sign => {
      const impulse = takeHeld(a, ++key)?.[0].impulse ?? 0;
      const row = rowOf(a, b, putVec(arm), putVec(otherArm), putVec(scale(direction, sign)), key, impulse, twists);
      if (most) row.rate = -speed * sign;
      // Only touching points have the other members, and nothing takes a joint for one.
      a.contacts.push({ rows: [row], gap: sign > 0 ? value - low : high - value, most, isJoint: true } as Contact);
    });
  if (joint.length) keep(normalize(apart), length(apart), false, -Infinity, joint.length);
  else {
    // Pulling along the arms turns neither body, so it is solved apart from the other two ways. The nudge is for no arm.
    const along = normalize(add(add(arm, otherArm, b.rigid ? -1 : 0), UP, 1e-6));
    const side = normalize(cross(along, SLANT));
    for (const way of [along, side, cross(along, side)]) keep(way, dot(apart, way));
  }
  if (axis) {
    for (const way of [mark, cross(axis, mark)]) keep(way, dot(cross(otherAxis, axis), way), true);
    if (torque) keep(axis, 0, true, 0, 0, torque * SUBSTEP);
    const angle = Math.atan2(dot(cross(otherMark, mark), axis), dot(otherMark, mark));
    // A motor that is getting somewhere stays awake, however slowly it turns.
    if (speed && (angle - joint.angle) / speed > SUBSTEP / 2) a.rigid.calm = 0;
    keep(axis, (joint.angle = angle), true, min, max);
  }
};

/** Makes tied bodies neighbours, so that they wake together, and gives each its joints. */
export const tieBodies = (rigids: Rigid[], bodies: Solid[], joints: Joint[]): void => {
  for (const joint of joints) {
    if (DEV) checkJoint(joint);
    const a = bodies[rigids.indexOf(joint.rigid)];
    const b = joint.other ? bodies[rigids.indexOf(joint.other)] : (FIXED as Solid);
    if (a && b) {
      if (joint.other) {
        if (!a.near.includes(b)) {
          a.near.push(b);
          b.near.push(a);
        }
        if (!joint.length) (a.pinned ??= []).push(b);
      }
      const count: number = (a.ties ??= []).push(() => hold(joint, a, b, count * JOINT_KEYS));
      for (const setting of [1, joint.length, joint.min, joint.max, joint.speed, joint.torque])
        a.tieSum = (a.tieSum ?? 0) * 0.9 + (setting ?? 0);
    }
  }
};
