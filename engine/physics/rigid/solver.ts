// Touching points and joints are all contacts, and a contact only ever pushes. The solver takes a tick in a few substeps.
// Each starts from the impulses of the one before, lets overlaps spring apart, moves, and then takes the spring's speed
// back out, so that it adds no energy. An open gap may close and no more, which is what stops fast things.
// The passes over the contacts allocate nothing. Aiming joints does.

import { TICK } from '../../math/scalar.ts';
import { type Contact, FIXED, type Hull, MOVED, type Solid } from './hulls.ts';
import { push, rowOf, setImpulse, speedOf } from './rows.ts';
import { ASKEW, across, inner, NOTHING, numbers, putVec, type Slot, sum, unit } from './scratch.ts';
import type { Rigid } from './state.ts';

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

/** The rows that the contact with this key ended on. They lose their key, so that no other contact starts from them. */
export const takeHeld = ({ rigid }: Solid, key: number): Rigid['held'][number] | undefined => {
  const held = rigid.held.find(rows => Math.abs(rows[0].key - key) < SAME_KEY);
  if (held) held[0].key = Infinity;
  return held;
};

/** Lets `a` be pushed along `normal` at `arm` from its centre, and `b` the other way at `lever` from its own. */
export const addContact = (a: Solid, b: Hull, arm: Slot, lever: Slot, normal: Slot, gap: number, due: number): void => {
  // The world takes on the body's own friction and bounce.
  const { friction, bounce } = b.rigid ?? a.rigid;
  const key = inner(sum(arm, normal, 3), ASKEW);
  const held = takeHeld(a, key);
  const tangent = unit(across(normal, ASKEW));
  const rows = [normal, tangent, across(normal, tangent)].map((direction, at) =>
    rowOf(a, b, arm, lever, direction, key, held?.[at].impulse ?? 0),
  );
  a.contacts.push({
    a,
    b,
    arm,
    normal,
    due,
    rows,
    rides: b.carry,
    gap,
    closing: -speedOf(rows[0]),
    bounce: Math.max(bounce, a.rigid.bounce),
    friction: Math.sqrt(friction * a.rigid.friction),
  });
};

const solveContacts = (bodies: Solid[], springs?: boolean): void => {
  // A resting body needs one pass. One that lands flat needs more, or it would leap off the corner that came first.
  for (const { contacts } of bodies)
    for (let passes = MOST_PASSES, isSettled = false; passes-- && !isSettled; ) {
      isSettled = true;
      for (const contact of contacts) {
        const { rows, gap, most, rides, isJoint } = contact;
        const row = rows[0];
        // Solving a joint until it settles, as an impact is, keeps a door from springing back off its stop.
        const isImpact = isJoint || contact.closing > REST_SPEED;
        // An impact is stopped whole in one substep, so that its impulse measures the bounce.
        const opening =
          gap > 0 && (springs || !isImpact) ? gap / SUBSTEP : springs ? Math.max(gap * PUSH_RATE, -TOP_PUSH) : 0;
        // Braking for a gap that closes in the next tick would rob the bounce there.
        let load = springs || gap <= SLOP ? Math.max(row.impulse - row.mass * (speedOf(row) + opening), 0) : 0;
        if (springs && gap <= 0) load *= FIRMNESS;
        if (most) load = Math.min(load, most);
        if (isImpact && Math.abs(load - row.impulse) > SETTLED_SPEED * row.mass) isSettled = false;
        // What one pass leaves undone on moving ground would add up to a drift.
        if (rides && passes > MOST_PASSES - RIDER_PASSES) isSettled = false;
        setImpulse(row, load);
        // Friction makes the springs sway. But moving ground changes speed between ticks, and riders must catch up at once.
        if (!isJoint && (rides || !springs) && (load || rows[1].impulse)) {
          // With one mass for both rows, friction points straight against the slip.
          const mass = Math.min(rows[1].mass, rows[2].mass);
          const one = rows[1].impulse - mass * speedOf(rows[1]);
          const other = rows[2].impulse - mass * speedOf(rows[2]);
          const share = Math.min((load * contact.friction) / Math.sqrt(one * one + other * other) || 0, 1);
          setImpulse(rows[1], one * share);
          setImpulse(rows[2], other * share);
        }
      }
    }
};

/** The rows themselves are kept, so their impulses are the last that they are given. */
const keepRows = ({ rigid, contacts }: Solid): void => {
  rigid.held = contacts.map(({ rows }) => rows);
};

/** Joints pull hard on light bodies, and a chain shakes itself apart unless they are aimed afresh in each substep. */
const aimJoints = (body: Solid, ties: (() => void)[]): void => {
  body.contacts = body.contacts.filter(({ isJoint }) => !isJoint);
  for (const hold of ties) hold();
  keepRows(body);
};

/** Whether a contact's gap was closed at speed in this tick. */
export const wasStruck = ({ gap, closing, hasBounced }: Contact): boolean =>
  hasBounced || (gap < SLOP && closing > REST_SPEED);

/** Gives again a share of each impulse that has just stopped an impact. Leaving out its friction would add energy. */
const bounce = (bodies: Solid[]): boolean => {
  let isAny = false;
  for (const { contacts } of bodies)
    for (const contact of contacts)
      if (contact.bounce && contact.closing > REST_SPEED && contact.rows[0].impulse) {
        for (const row of contact.rows) {
          push(row, row.impulse * contact.bounce);
          row.impulse = 0;
        }
        contact.bounce = 0;
        isAny = contact.hasBounced = true;
      }
  return isAny;
};

/** Takes each body's motion through one tick, and keeps its impulses for the next. */
export const solve = (bodies: Solid[]): void => {
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    for (const body of bodies) {
      if (body.ties) aimJoints(body, body.ties);
      const { motion, center, axes, rigid, gravity, contacts } = body;
      if (rigid.burdens)
        for (const { force, point } of rigid.burdens)
          push(rowOf(body, FIXED, sum(putVec(point), center, -1), NOTHING, putVec(force), 0, 0), SUBSTEP);
      for (let at = 0; at < 3; at++) numbers[motion + at] -= numbers[axes + at * 3 + 1] * gravity * SUBSTEP;
      for (const { rows } of contacts) for (const row of rows) push(row, row.impulse);
    }
    solveContacts(bodies, true);
    for (const { motion, contacts } of bodies) {
      for (let at = 0; at < 6; at++) numbers[motion + at + MOVED] += numbers[motion + at] * SUBSTEP;
      for (const contact of contacts) contact.gap += speedOf(contact.rows[0]) * SUBSTEP;
    }
    solveContacts(bodies);
    if (bounce(bodies)) solveContacts(bodies);
  }
  bodies.forEach(keepRows);
};
