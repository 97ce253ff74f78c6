// Touching points and joints are all contacts, and a contact only ever pushes. The solver takes a tick in a few substeps.
// Each starts from the impulses of the one before, lets overlaps spring apart, moves, and then takes the spring's speed
// back out, so that it adds no energy. An open gap may close and no more, which is what stops fast things.
// The passes over the contacts allocate nothing. Aiming joints does.

import { TICK } from '../../math/scalar.ts';
import { AGILITY, type Contact, type Hull, MOVED, type Solid } from './hulls.ts';
import {
  ASKEW,
  across,
  inner,
  NOTHING,
  numbers,
  put,
  putVec,
  type Slot,
  sum,
  toLocal,
  unit,
  vecAt,
} from './scratch.ts';

const SUBSTEPS = 4;
export const SUBSTEP = TICK / SUBSTEPS;

/** Things this near, in metres, are touching. */
export const SLOP = 0.005;

/** An overlap is undone at this many times its depth a second, and no faster than `TOP_PUSH` metres a second. */
const PUSH_RATE = 120;
const TOP_PUSH = 3;
/** The share of an overlap's impulse that is kept, which makes it a damped spring. Any more, and tall stacks sway. */
const FIRMNESS = 0.8;

/** Slower impacts, in metres a second, do not bounce, so that a body comes to rest. */
const REST_SPEED = 0.5;

/** A body's contacts are solved again while an impact's speed changes by more than this, in metres a second. */
const SETTLED_SPEED = 0.03;
const MOST_PASSES = 12;
const RIDER_PASSES = 5;

/** A contact takes over from an old one whose key was this near. */
const SAME_KEY = 0.03;
/** The keys of joints start here, far from those of touching points. */
export const JOINT_KEYS = 1e6;

// A row is one direction to push in. It starts with how much each of the two hulls' twelve speeds adds to its own.
/** The impulse that changes its speed by one metre a second. */
const MASS = 12;
/** Added to its speed: a moving collider's, or a motor's. */
export const RATE = 13;
/** What it gives in each substep. */
const IMPULSE = 14;
const ROW_SIZE = 15;

/** Every row of the tick. Left among the slots, they would be too far apart for the processor's cache. */
export const rows: number[] = [];
let rowsUsed = 0;

const speedOf = ({ first, second }: Contact, row: number): number => {
  let speed = rows[row + RATE];
  for (let at = 0; at < 6; at++)
    speed += rows[row + at] * numbers[first + at] - rows[row + at + 6] * numbers[second + at];
  return speed;
};

const push = ({ first, second }: Contact, row: number, impulse: number): void => {
  if (impulse)
    for (let at = 0; at < 6; at++) {
      numbers[first + at] += numbers[first + at + AGILITY] * rows[row + at] * impulse;
      numbers[second + at] -= numbers[second + at + AGILITY] * rows[row + at + 6] * impulse;
    }
};

/**
 * Lets `a` be pushed along `normal` at `arm` from its centre, and `b` the other way at `point`.
 * A contact that `twists` turns them about `normal` instead, and its gap is an angle.
 */
export const addContact = (
  a: Solid,
  b: Hull,
  arm: Slot,
  point: Slot,
  normal: Slot,
  gap: number,
  friction: number,
  bounce: number,
  key = inner(sum(arm, normal, 3), ASKEW),
  twists?: boolean,
): Contact => {
  const lever = sum(point, b.center, -1);
  const { held } = a.rigid;
  const old = held.findIndex(impulses => Math.abs(impulses[3] - key) < SAME_KEY);
  const impulses = old < 0 ? [0, 0, 0] : held.splice(old, 1)[0];
  const addRow = (direction: Slot, index: number): void => {
    const force = twists ? NOTHING : direction;
    const torque = twists ? direction : across(arm, direction);
    const otherTorque = twists ? direction : across(lever, direction);
    const rate = b.carry ? -inner(putVec(b.carry(vecAt(point))), direction) : 0;
    const row = toLocal(a.axes, force);
    toLocal(a.axes, torque);
    toLocal(b.axes, force);
    toLocal(b.axes, otherTorque);
    // Not quite zero, for two things that nothing can push.
    let give = 1e-12;
    for (let at = 0; at < 6; at++)
      give +=
        numbers[a.motion + at + AGILITY] * numbers[row + at] * numbers[row + at] +
        numbers[b.motion + at + AGILITY] * numbers[row + at + 6] * numbers[row + at + 6];
    put(1 / give, rate, impulses[index]);
    for (let at = 0; at < ROW_SIZE; at++) rows[rowsUsed++] = numbers[row + at];
  };
  const tangent = unit(across(normal, ASKEW));
  const row = rowsUsed;
  [normal, tangent, across(normal, tangent)].forEach(addRow);
  const contact = {
    a,
    b,
    arm,
    normal,
    due: 0,
    first: a.motion,
    second: b.motion,
    row,
    key,
    rides: b.carry,
    gap,
    closing: 0,
    bounce,
    friction,
  };
  contact.closing = -speedOf(contact, row);
  a.contacts.push(contact);
  return contact;
};

const setImpulse = (contact: Contact, row: number, impulse: number): void => {
  push(contact, row, impulse - rows[row + IMPULSE]);
  rows[row + IMPULSE] = impulse;
};

const solveContacts = (bodies: Solid[], springs?: boolean): void => {
  // A resting body needs one pass. One that lands flat needs more, or it would leap off the corner that came first.
  for (const { contacts } of bodies)
    for (let passes = MOST_PASSES, isSettled = false; passes-- && !isSettled; ) {
      isSettled = true;
      for (const contact of contacts) {
        const { row, gap, most, rides } = contact;
        const isImpact = contact.closing > REST_SPEED;
        // An impact is stopped whole in one substep, so that its impulse measures the bounce.
        const opening =
          gap > 0 && (springs || !isImpact) ? gap / SUBSTEP : springs ? Math.max(gap * PUSH_RATE, -TOP_PUSH) : 0;
        let load = Math.max(rows[row + IMPULSE] - rows[row + MASS] * (speedOf(contact, row) + opening), 0);
        if (springs && gap <= 0) load *= FIRMNESS;
        // Braking for a gap that closes in the next tick would rob the bounce there.
        if (!springs && gap > SLOP) load = 0;
        if (most) load = Math.min(load, most);
        if (isImpact && Math.abs(load - rows[row + IMPULSE]) > SETTLED_SPEED * rows[row + MASS]) isSettled = false;
        // What one pass leaves undone on moving ground would add up to a drift.
        if (rides && passes > MOST_PASSES - RIDER_PASSES) isSettled = false;
        setImpulse(contact, row, load);
        // Friction makes the springs sway. But moving ground changes speed between ticks, and riders must catch up at once.
        if ((!springs || rides) && (load || rows[row + ROW_SIZE + IMPULSE])) {
          // With one mass for both rows, friction points straight against the slip.
          const mass = Math.min(rows[row + ROW_SIZE + MASS], rows[row + ROW_SIZE * 2 + MASS]);
          const one = rows[row + ROW_SIZE + IMPULSE] - mass * speedOf(contact, row + ROW_SIZE);
          const other = rows[row + ROW_SIZE * 2 + IMPULSE] - mass * speedOf(contact, row + ROW_SIZE * 2);
          const share = Math.min((load * contact.friction) / Math.sqrt(one * one + other * other) || 0, 1);
          setImpulse(contact, row + ROW_SIZE, one * share);
          setImpulse(contact, row + ROW_SIZE * 2, other * share);
        }
      }
    }
};

/** Gives a body one substep of a force at a point. */
const press = ({ center, axes, motion }: Solid, force: Slot, point: Slot): void => {
  const torque = across(sum(point, center, -1), force);
  const both = toLocal(axes, force);
  toLocal(axes, torque);
  for (let at = 0; at < 6; at++) numbers[motion + at] += numbers[motion + at + AGILITY] * numbers[both + at] * SUBSTEP;
};

const keepImpulses = ({ rigid, contacts }: Solid): void => {
  rigid.held = contacts.map(({ row, key }) => [
    rows[row + IMPULSE],
    rows[row + ROW_SIZE + IMPULSE],
    rows[row + ROW_SIZE * 2 + IMPULSE],
    key,
  ]);
};

/** Joints pull hard on light bodies, and a chain shakes itself apart unless they are aimed afresh in each substep. */
const aimJoints = (body: Solid, ties: (() => void)[], substep: number): void => {
  if (substep) keepImpulses(body);
  body.contacts = body.contacts.filter(({ key }) => key < JOINT_KEYS);
  for (const hold of ties) hold();
};

/** Whether a contact's gap was closed at speed in this tick. */
export const wasStruck = ({ gap, closing, hasBounced }: Contact): boolean =>
  hasBounced || (gap < SLOP && closing > REST_SPEED);

/** Gives again a share of each impulse that has just stopped an impact. Leaving out its friction would add energy. */
const bounce = (bodies: Solid[]): boolean => {
  let isAny = false;
  for (const { contacts } of bodies)
    for (const contact of contacts)
      if (contact.bounce && contact.closing > REST_SPEED && rows[contact.row + IMPULSE]) {
        for (let { row } = contact; row < contact.row + ROW_SIZE * 3; row += ROW_SIZE) {
          push(contact, row, rows[row + IMPULSE] * contact.bounce);
          rows[row + IMPULSE] = 0;
        }
        contact.bounce = 0;
        isAny = contact.hasBounced = true;
      }
  return isAny;
};

/** Takes each body's motion through one tick, and keeps its impulses for the next. */
export const solve = (bodies: Solid[]): void => {
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    for (const body of bodies) if (body.ties) aimJoints(body, body.ties, substep);
    for (const body of bodies) {
      const { motion, axes, rigid, gravity, contacts } = body;
      if (rigid.burdens) for (const { force, point } of rigid.burdens) press(body, putVec(force), putVec(point));
      for (let at = 0; at < 3; at++) numbers[motion + at] -= numbers[axes + at * 3 + 1] * gravity * SUBSTEP;
      for (const contact of contacts)
        for (let { row } = contact; row < contact.row + ROW_SIZE * 3; row += ROW_SIZE)
          push(contact, row, rows[row + IMPULSE]);
    }
    solveContacts(bodies, true);
    for (const { motion, contacts } of bodies) {
      for (let at = 0; at < 6; at++) numbers[motion + at + MOVED] += numbers[motion + at] * SUBSTEP;
      for (const contact of contacts) contact.gap += speedOf(contact, contact.row) * SUBSTEP;
    }
    solveContacts(bodies);
    if (bounce(bodies)) solveContacts(bodies);
  }
  bodies.forEach(keepImpulses);
  rowsUsed = 0;
};
