// A hand holds a rigid body by setting its velocity and spin, never its pose, so a held body still collides.
// The point of the body that was nearest is held in the palm. A throw takes that hold's motion over the last few ticks.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/pose.ts';
import { type Rotation, rotate, rotationOf, turnBetween } from '../math/rotation.ts';
import { clamp, TICK } from '../math/scalar.ts';
import type { TrackedPose } from '../math/tracking.ts';
import { add, distance, length, normalize, scale, subtract, type Vec, vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import type { Rigid } from '../physics/rigid/state.ts';

/** What one hand holds. Start each hand with `{}`. */
export interface Grab {
  /** Only read it. */
  rigid?: Rigid;
  /** @internal The hand's pose in the body's own space. */
  hold?: TrackedPose;
  /** @internal Where the hand wanted the body on each of the last ticks, the latest first. */
  trail?: TrackedPose[];
  /** @internal */
  wasClosed?: unknown;
  /** @internal The rig's position and yaw on the last tick. */
  lastRig?: { position: Vec; yaw: number };
}

/** Tracking trembles, and a hand slows as it opens, so one tick's travel says little. */
const THROW_TICKS = 5;
/** The most that a hand changes a body's velocity in a tick, which is also how hard it presses one into a wall. */
const STRENGTH = 5;
/** A body that is kept this far beyond the hand's reach slips out of it. */
const SLIP_METRES = 0.5;
/** A rig that moves or turns more in one tick has teleported or made a snap turn. */
const LEAP = 0.25;

const inverse = (rotation: Rotation): Rotation => ({ ...rotation, w: -rotation.w });

const limit = (a: Vec, most: number): Vec => scale(normalize(a), Math.min(length(a), most));

const intoBody = (rigid: Rigid, point: Vec): Vec => rotate(subtract(point, rigid.position), inverse(rigid.orientation));

/** The point of a body that is nearest to `point`, both in the body's own space. */
const nearestPoint = ({ size, radius }: Rigid, point: Vec): Vec =>
  radius
    ? limit(point, radius)
    : vec(
        clamp(point.x, -size.x / 2, size.x / 2),
        clamp(point.y, -size.y / 2, size.y / 2),
        clamp(point.z, -size.z / 2, size.z / 2),
      );

/** Gives a body the velocity and spin that lead from one place to another in `seconds`. */
const setMotion = (rigid: Rigid, from: TrackedPose, to: TrackedPose, seconds: number): void => {
  const between = turnBetween(from.orientation, to.orientation);
  rigid.velocity = scale(subtract(to.position, from.position), 1 / seconds);
  rigid.spin = scale(normalize(between), (2 * Math.atan(length(between) / between.w)) / seconds);
};

const takeNearest = (grab: Grab, hand: Pose, rigids: Rigid[], reach: number): void => {
  for (const rigid of rigids) {
    const palm = intoBody(rigid, hand.position);
    const position = nearestPoint(rigid, palm);
    if (distance(palm, position) <= reach) {
      reach = distance(palm, position);
      grab.rigid = rigid;
      grab.hold = { position, orientation: turnBetween(inverse(rotationOf(hand)), inverse(rigid.orientation)) };
      grab.trail = [];
    }
  }
  if (grab.rigid) grab.rigid.hold = grab.hold;
};

/**
 * One tick of one hand, before `stepRigids`. As it closes it takes the nearest of `rigids` within `reach` metres, even from
 * another hand. As it opens it throws, and returns what it threw. With no `hand`, as when a controller is lost, the body
 * drops. Give the `rig` if it ever teleports or makes snap turns.
 */
export const stepGrab = (
  grab: Grab,
  hand: (Pose & Pick<TrackedPose, 'time'>) | undefined,
  isClosed: boolean | undefined,
  rigids: Rigid[],
  reach = 0.1,
  rig?: Pose,
): Rigid | undefined => {
  if (DEV) {
    checkFinite('stepGrab', { reach, ...(hand && { hand: hand.position }) });
    check(
      rigids.every(({ mass }) => mass < Infinity),
      'stepGrab: a body of infinite mass would be carried through walls. Pass only the bodies that may be picked up.',
    );
  }
  if (hand && isClosed && !grab.wasClosed) takeNearest(grab, hand, rigids, reach);
  grab.wasClosed = isClosed;
  const { rigid, hold, trail, lastRig } = grab;
  if (rig) grab.lastRig = { position: { ...rig.position }, yaw: rig.yaw ?? 0 };
  grab.rigid = undefined;
  if (!rigid || rigid.hold !== hold || !rigids.includes(rigid)) return;

  if (hand) {
    const orientation = turnBetween(hold!.orientation, rotationOf(hand));
    const wanted = {
      position: subtract(hand.position, rotate(hold!.position, orientation)),
      orientation,
      time: hand.time,
    };
    if (rig && lastRig && distance(rig.position, lastRig.position) + Math.abs((rig.yaw ?? 0) - lastRig.yaw) > LEAP) {
      // The body comes along, and the leap is no part of a throw.
      rigid.position = wanted.position;
      rigid.orientation = orientation;
      trail!.length = 0;
    }
    const ticks = Math.min(trail!.unshift(wanted) - 1, THROW_TICKS);
    trail!.length = ticks + 1;
    if (distance(rigid.position, wanted.position) < reach + SLIP_METRES) {
      if (!isClosed) {
        // A hand with no `time` is taken to move with the ticks.
        setMotion(rigid, trail![ticks], wanted, (wanted.time! - trail![ticks].time!) / 1000 || (ticks || 1) * TICK);
        return rigid;
      }
      const { velocity } = rigid;
      setMotion(rigid, rigid, wanted, TICK);
      rigid.velocity = add(velocity, limit(subtract(rigid.velocity, velocity), STRENGTH));
      grab.rigid = rigid;
      return;
    }
  }
  setMotion(rigid, rigid, rigid, TICK);
};
