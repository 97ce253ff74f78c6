// A capsule that swims where it points. The rudder turns it at any speed, the planes set how steeply it points, and with
// the planes at rest it comes level. Its angles are kept apart and bounded, so it cannot roll over. It has no weight.
// It collides through a probe, so a mesh, a density or a distance field all serve. A move or turn that does not fit is undone.

import { check, DEV } from '../dev.ts';
import type { Probe } from '../level/density.ts';
import type { Pose } from '../math/matrix.ts';
import { rotate } from '../math/rotation.ts';
import { clamp, mix, TICK } from '../math/scalar.ts';
import { add, length, mixVec, rotateY, scale, type Vec, vec } from '../math/vec.ts';
import { respond } from '../physics/body.ts';
import { checkFinite, checkSpeed } from '../physics/checks.ts';
import { deepestContact, MAX_PUSHES } from '../physics/contacts.ts';
import type { World } from '../physics/world.ts';

/** Each can be changed later, on the submarine. */
export interface SubmarineOptions {
  /** Of the hull. Default 1. */
  radius?: number;
  /** From the centre to the centre of each round end. Default 1.5. */
  halfLength?: number;
  /** At full throttle, in metres a second. Default 12. */
  topSpeed?: number;
  /** At full rudder, in radians a second. Default 1.5. */
  turnRate?: number;
  /** The share of its speed into a wall that comes back. Default 0.3. */
  bounce?: number;
}

/** A pose, so it can be a scene node. `position` is its centre. */
export interface Submarine extends Required<SubmarineOptions> {
  position: Vec;
  velocity: Vec;
  yaw: number;
  pitch: number;
  roll: number;
  /** Where the rudder and planes stand, from -1 to 1. They follow the controls within a few ticks. */
  rudder: number;
  planes: number;
}

const MAX_PITCH = 1.1;
const MAX_BANK = 0.4;
/** Each push goes this much further than it must, so that a curved wall is left in a few. */
const CLEARANCE = 0.002;

/** At rest and level, facing -Z. Start it in open water. */
export const createSubmarine = (
  position: Vec,
  { radius = 1, halfLength = 1.5, topSpeed = 12, turnRate = 1.5, bounce = 0.3 }: SubmarineOptions = {},
): Submarine => {
  if (DEV) {
    checkFinite('createSubmarine', { position, radius, halfLength, topSpeed, turnRate, bounce });
    check(radius > 0 && halfLength >= 0, 'A submarine needs a radius above zero, and a halfLength of zero or more.');
  }
  return {
    position,
    velocity: vec(0, 0, 0),
    yaw: 0,
    pitch: 0,
    roll: 0,
    rudder: 0,
    planes: 0,
    radius,
    halfLength,
    topSpeed,
    turnRate,
    bounce,
  };
};

/** The unit vector that a submarine, a camera or any other pose points along. */
export const forwardOf = ({ yaw = 0, pitch = 0, orientation }: Partial<Pose>): Vec =>
  orientation ? rotate(vec(0, 0, -1), orientation) : rotateY(vec(0, Math.sin(pitch), -Math.cos(pitch)), yaw);

/** Collides a capsule with a world's triangles. */
export const worldProbe =
  (world: World): Probe =>
  (start, end, radius) =>
    deepestContact(world, start, end, radius);

/**
 * One tick. The controls go from -1 to 1: positive is ahead, to the left, and up.
 * Gives the speed of its hardest impact in metres a second, or 0.
 */
export const stepSubmarine = (
  sub: Submarine,
  probe: Probe,
  throttle: number,
  rudder: number,
  planes: number,
): number => {
  if (DEV) {
    checkFinite('stepSubmarine', { position: sub.position, velocity: sub.velocity, throttle, rudder, planes });
    checkSpeed('stepSubmarine', sub.velocity, sub.radius);
  }
  sub.rudder = mix(sub.rudder, clamp(rudder, -1, 1), 0.15);
  sub.planes = mix(sub.planes, clamp(planes, -1, 1), 0.15);
  sub.roll = mix(sub.roll, sub.rudder * MAX_BANK, 0.05);
  sub.velocity = mixVec(sub.velocity, scale(forwardOf(sub), clamp(throttle, -1, 1) * sub.topSpeed), 0.04);

  const touch = (): ReturnType<Probe> =>
    probe(
      add(sub.position, forwardOf(sub), -sub.halfLength),
      add(sub.position, forwardOf(sub), sub.halfLength),
      sub.radius,
    );
  let hardest = 0;
  const attempt = (move: () => void): void => {
    const { position, yaw, pitch } = sub;
    const wasStuck = touch();
    move();
    for (let push = 0; push < MAX_PUSHES; push++) {
      const overlap = touch();
      if (!overlap) return;
      overlap.depth += CLEARANCE;
      hardest = Math.max(hardest, respond(sub, overlap));
    }
    // One that began in a wall keeps whatever way out it has found.
    if (wasStuck) return;
    sub.position = position;
    sub.yaw = yaw;
    sub.pitch = pitch;
  };

  attempt(() => {
    sub.yaw += sub.rudder * sub.turnRate * TICK;
    sub.pitch = mix(sub.pitch, sub.planes * MAX_PITCH, 0.04);
  });
  // Half a radius at a time keeps the hull on the near side of a paper-thin wall.
  const strides = Math.ceil((length(sub.velocity) * TICK) / (sub.radius / 2));
  for (let stride = 0; stride < strides; stride++)
    attempt(() => (sub.position = add(sub.position, sub.velocity, TICK / strides)));
  return hardest;
};
