// A hull is a body or a triangle as one tick sees it: in slots, and with a body's motion in its own axes, in which its
// inertia is three plain numbers.

import { rotate } from '../../math/rotation.ts';
import { TICK } from '../../math/scalar.ts';
import { subtract, type Vec, vec } from '../../math/vec.ts';
import type { Collider } from '../world.ts';
import { ASKEW, inner, magnitude, NOTHING, put, putVec, type Slot, sum, toLocal, vecAt } from './scratch.ts';
import { agilityOf, type Rigid } from './state.ts';

export interface Hull {
  /** A body's centre, or a triangle's first corner. */
  center: Slot;
  velocity: Slot;
  /** A body's three axes. A triangle has two edges from its first corner, then its normal. */
  axes: Slot;
  motion: Slot;
  /** How far any point of it may go in this tick. */
  sweep: number;
  /** Only a triangle has these. */
  corners?: Vec[];
  collider?: Collider;
  /** The velocity of a moving collider at a point. */
  carry?: (point: Vec) => Vec;
  /** Only a body has one. */
  rigid?: Rigid;
}

/** What stands for a fixed place, or for a force from nowhere. */
export const FIXED = { center: NOTHING, axes: NOTHING, motion: NOTHING } as Hull;

/** One direction to push in. */
export interface Row {
  /** The two hulls' motions. */
  first: Slot;
  second: Slot;
  /** How much each of their twelve speeds adds to its own. */
  shares: Slot;
  /** The impulse that changes its speed by one metre a second. */
  mass: number;
  /** Added to its speed: a moving collider's, or a motor's. */
  rate: number;
  /** What it gives in each substep. */
  impulse: number;
  /** What the next tick knows its contact by. */
  key: number;
}

/** One point at which two hulls may push each other apart, and rub. */
export interface Contact {
  a: Solid;
  b: Hull;
  /** From the centre of `a` to the point. */
  arm: Slot;
  normal: Slot;
  /** In how many ticks the two hulls will meet. Zero or less if they already touch. */
  due: number;
  /** One along the normal, then two across it for friction. A joint has only the first. */
  rows: Row[];
  isJoint?: boolean;
  /** Set if `b` is a moving collider. */
  rides?: Hull['carry'];
  gap: number;
  /** How fast the gap was closing as the tick began. */
  closing: number;
  bounce: number;
  hasBounced?: boolean;
  friction: number;
  /** A motor's greatest impulse in a substep. */
  most?: number;
}

export interface Solid extends Hull {
  rigid: Rigid;
  /** Half of a box's size. */
  halves: Slot;
  radius: number;
  /** Zero for a body that nothing can push. */
  gravity: number;
  /** The radius of the ball that holds it, wherever it goes in this tick. */
  reach: number;
  /** Where that ball begins along `ASKEW`. */
  start: number;
  near: Solid[];
  triangles: Hull[];
  contacts: Contact[];
  /** For each of its joints, a function that adds the contacts for the bodies as they now lie. */
  ties?: (() => void)[];
  /** Changes with any setting of those joints. */
  tieSum?: number;
  /** The bodies that its own ball joints and hinges hold it to. They overlap there, so they do not collide. */
  pinned?: Hull[];
}

/** Slow bodies all look this far about them, in metres, so that what is near a resting body does not flicker. */
const LEAST_SWEEP = 0.01;

// A motion has six numbers to each part: three along the body's axes, then three about them.
export const SPIN = 3;
/** After the speeds come the inverse mass or inertia of each, and then how far each has taken the body in this tick. */
export const AGILITY = 6;
export const MOVED = 12;

export const solidOf = (rigid: Rigid): Solid => {
  const { position, orientation, size, radius, mass } = rigid;
  const halves = sum(NOTHING, putVec(size), 0.5);
  const velocity = putVec(rigid.velocity);
  const spin = putVec(rigid.spin);
  const sweep = Math.max((magnitude(velocity) + magnitude(spin) * magnitude(halves)) * TICK, LEAST_SWEEP);
  const [axes] = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)].map(axis => putVec(rotate(axis, orientation)));
  const motion = toLocal(axes, velocity);
  toLocal(axes, spin);
  put(1 / mass, 1 / mass, 1 / mass);
  put(agilityOf(rigid, size.x), agilityOf(rigid, size.y), agilityOf(rigid, size.z));
  put(0, 0, 0);
  put(0, 0, 0);
  const reach = magnitude(halves) + radius + sweep;
  const center = putVec(position);
  return {
    center,
    velocity,
    axes,
    motion,
    sweep,
    rigid,
    halves,
    radius,
    gravity: mass < Infinity ? rigid.gravity : 0,
    reach,
    start: inner(center, ASKEW) - reach,
    near: [],
    triangles: [],
    contacts: [],
  };
};

/** One part of a body's motion, in the axes of the world. */
export const inWorld = ({ rigid, motion }: Solid, part: number): Vec => rotate(vecAt(motion + part), rigid.orientation);

export const triangleOf = (corners: Vec[], face: Vec, collider: Collider): Hull => {
  const center = putVec(corners[0]);
  const [axes] = [subtract(corners[1], corners[0]), subtract(corners[2], corners[0]), face].map(putVec);
  return { center, velocity: NOTHING, axes, motion: NOTHING, sweep: 0, corners, collider };
};
