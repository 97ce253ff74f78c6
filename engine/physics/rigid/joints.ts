// A joint keeps some distances and angles between two bodies within a range. Each end of a range is one contact, so
// joints need nothing of the solver that touching does not.

import { check, DEV } from '../../dev.ts';
import { rotate, turn } from '../../math/rotation.ts';
import { cross, distance, length, normalize, subtract, type Vec, vec } from '../../math/vec.ts';
import { checkFinite } from '../checks.ts';
import { checkRigid } from './checks.ts';
import { type Contact, type Hull, MOVED, type Solid, SPIN } from './hulls.ts';
import { ASKEW, across, fromLocal, inner, magnitude, NOTHING, putVec, type Slot, sum, unit, vecAt } from './scratch.ts';
import { addContact, JOINT_KEYS, RATE, rows, SUBSTEP } from './solver.ts';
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

/** A hinge with a motor has this many. */
const MOST_CONTACTS = 14;

const FIXED = { center: NOTHING, axes: NOTHING, motion: NOTHING } as Hull;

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
    ...createJoint(rigid, other, point, point, [axis, cross(axis, vec(0.8, 0.1, 0.59))].map(normalize)),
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

/** Where a hull's centre has got to in this tick, then each of its marks as it is now turned. */
const placeMarks = ({ rigid, center, axes, motion }: Hull, marks: Vec[]): Slot[] => {
  if (!rigid) return [NOTHING, ...marks.map(putVec)];
  const turned = fromLocal(axes, motion + MOVED + SPIN);
  const orientation = turn(rigid.orientation, vecAt(turned), magnitude(turned));
  return [sum(center, fromLocal(axes, motion + MOVED), 1), ...marks.map(mark => putVec(rotate(mark, orientation)))];
};

const hold = (joint: Joint, a: Solid, b: Hull, key: number): void => {
  const { length, min = -Infinity, max = Infinity, speed = 0, torque } = joint;
  const [center, arm, axis, mark] = placeMarks(a, joint.marks[0]);
  const [otherCenter, otherArm, otherAxis, otherMark] = placeMarks(b, joint.marks[1]);
  const apart = sum(sum(center, arm, 1), sum(otherCenter, otherArm, 1), -1);
  const point = sum(b.center, otherArm, 1);
  const keep = (direction: Slot, value: number, low: number, high: number, twists?: boolean): Contact[] =>
    [1, -1].map(sign => {
      const gap = sign > 0 ? value - low : high - value;
      const contact = addContact(a, b, arm, point, sum(NOTHING, direction, sign), gap, 0, 0, key++, twists);
      // Solving it until it settles, as an impact is, keeps a door from springing back off its stop.
      contact.closing = Infinity;
      return contact;
    });
  if (length) keep(unit(apart), magnitude(apart), -Infinity, length);
  else {
    // Pulling along the arms turns neither body, so it is solved apart from the other two ways. The nudge is for no arm.
    const along = unit(sum(sum(arm, otherArm, b.rigid ? -1 : 0), a.axes, 1e-6));
    const side = unit(across(along, ASKEW));
    for (const way of [along, side, across(along, side)]) keep(way, inner(apart, way), 0, 0);
  }
  if (axis) {
    for (const way of [mark, across(axis, mark)]) keep(way, inner(across(otherAxis, axis), way), 0, 0, true);
    if (torque)
      keep(axis, 0, 0, 0, true).forEach((contact, backward) => {
        rows[contact.row + RATE] = backward ? speed : -speed;
        contact.most = torque * SUBSTEP;
      });
    const angle = Math.atan2(inner(across(otherMark, mark), axis), inner(otherMark, mark));
    // A motor that is getting somewhere stays awake, however slowly it turns.
    if (speed && (angle - joint.angle) / speed > SUBSTEP / 2) a.rigid.calm = 0;
    keep(axis, (joint.angle = angle), min, max, true);
  }
};

/** Makes tied bodies neighbours, so that they wake together, and gives each its joints. */
export const tieBodies = (bodies: Solid[], joints: Joint[]): void => {
  const solids = new Map<Rigid | undefined, Hull>(bodies.map(body => [body.rigid, body])).set(undefined, FIXED);
  for (const joint of joints) {
    if (DEV) checkJoint(joint);
    const a = solids.get(joint.rigid) as Solid | undefined;
    const b = solids.get(joint.other) as Solid | undefined;
    if (a && b) {
      if (joint.other && !a.near.includes(b)) {
        a.near.push(b);
        b.near.push(a);
      }
      if (joint.other && !joint.length) {
        (a.pinned ??= []).push(b);
        (b.pinned ??= []).push(a);
      }
      const key = JOINT_KEYS + (a.ties ??= []).length * MOST_CONTACTS;
      a.ties.push(() => hold(joint, a, b, key));
      for (const setting of [1, joint.length, joint.min, joint.max, joint.speed, joint.torque])
        a.tieSum = (a.tieSum ?? 0) * 0.9 + (setting ?? 0);
    }
  }
};
