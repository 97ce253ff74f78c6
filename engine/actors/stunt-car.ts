// A car that drives on colliders, any way up. Four rays under it find the road, and tilt and lift it to match.
// Its body is one ball, held clear of the road, which meets walls as a free body does and so cannot pass through them.
// It handles as a `Car` does. It is not carried by colliders that move, and does not push other cars.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { type Rotation, rotate, rotationOf, turn } from '../math/rotation.ts';
import { clamp, mix, TICK } from '../math/scalar.ts';
import { add, cross, dot, length, mixVec, scale, UP, type Vec, vec, ZERO } from '../math/vec.ts';
import { type Impact, stepBody } from '../physics/body.ts';
import { raycast } from '../physics/casts.ts';
import { checkFinite, checkPose } from '../physics/checks.ts';
import type { Collider, World } from '../physics/world.ts';
import {
  BEST_TURNING,
  type CarOptions,
  dragAt,
  GRAVITY,
  type Handling,
  PARKING_SPEED,
  pedalsAt,
  turnShare,
} from './handling.ts';

/** Each can be changed later, on the car. */
export interface StuntCarOptions extends CarOptions {
  /** Of the ball that meets walls: half the car's width. Default 1. */
  radius?: number;
  /** Pulls it toward the road, in metres a second squared. Above gravity's 22, it can creep along a ceiling. Default 15. */
  downforce?: number;
}

/** A pose on the road between the wheels. */
export interface StuntCar extends Handling, Required<StuntCarOptions> {
  position: Vec;
  orientation: Rotation;
  /** In metres a second. Add to it for a boost or a bump. */
  velocity: Vec;
  /** That of the collider under the wheels, if there is one. */
  surface?: Collider['surface'];
}

// Lengths, in radii.
const BALL_HEIGHT = 1.4;
const WHEEL_OFFSET = 0.7;
/** The wheels keep their grip this far above the road. */
const SUSPENSION = 0.6;

/** The cosine of the steepest angle to the car that is road. Anything steeper is a wall. */
const STEEPEST = 0.6;
/** The share of its speed off the road that the suspension leaves after a tick. */
const REBOUND = 0.8;
/** Rising faster than this, in metres a second, is a launch, which the springs do not damp. */
const LAUNCH_SPEED = 4;

/** A car at rest in a pose, such as one from `poseAlong`. */
export const createStuntCar = (
  pose: Pose,
  { topSpeed = 30, acceleration = 16, turnRate = 2, traction = 6, radius = 1, downforce = 15 }: StuntCarOptions = {},
): StuntCar => {
  if (DEV) {
    check(pose.position, 'createStuntCar takes a pose. Give it { position }, or what poseAlong returns.');
    checkPose('createStuntCar', pose);
  }
  return {
    position: pose.position,
    orientation: rotationOf(pose),
    velocity: vec(0, 0, 0),
    speed: 0,
    grounded: true,
    steering: 0,
    rolled: 0,
    topSpeed,
    acceleration,
    turnRate,
    traction,
    radius,
    downforce,
  };
};

/** One tick, with the controls of `stepCar`. Gives the hardest impact of its body, if that touched anything. */
export const stepStuntCar = (
  car: StuntCar,
  world: World,
  steer: number,
  throttle: number,
  brake = 0,
): Impact | undefined => {
  const { radius, orientation } = car;
  if (DEV) {
    const { position, velocity, topSpeed, acceleration, turnRate, traction, downforce } = car;
    checkFinite('stepStuntCar', { position, velocity, orientation, steer, throttle, brake });
    checkFinite('stepStuntCar', { topSpeed, acceleration, turnRate, traction, radius, downforce });
    check(topSpeed > 0 && radius > 0, 'A stunt car needs a top speed and a radius above 0.');
    check(traction >= 0, 'A stunt car needs a traction of 0 or more.');
  }
  const up = rotate(UP, orientation);
  const forward = rotate(vec(0, 0, -1), orientation);
  let velocity = add(car.velocity, UP, -GRAVITY * TICK);
  /** This tick's turn: an axis, as long as the angle. */
  let spin: Vec;

  car.steering = mix(car.steering, clamp(steer, -1, 1), 0.2);
  if (car.grounded) {
    const pace = car.speed / car.topSpeed;
    const pedals = pedalsAt(pace, throttle, brake);
    const climb = dot(velocity, up);
    let flat = add(add(velocity, up, -climb), forward, (pedals - dragAt(pace)) * car.acceleration * TICK);
    if (!pedals && up.y > STEEPEST && length(flat) < PARKING_SPEED) flat = ZERO;
    car.speed = length(flat) * Math.sign(dot(flat, forward));
    flat = mixVec(flat, scale(forward, car.speed), Math.min(car.traction * TICK, 1));
    velocity = add(flat, up, (climb > LAUNCH_SPEED ? climb : Math.min(climb, climb * REBOUND)) - car.downforce * TICK);
    spin = scale(up, -turnShare(pace / BEST_TURNING) * car.steering * car.turnRate * TICK);
  } else {
    // In the air it rights itself, and rolls off its back, where it would otherwise balance.
    spin = add(scale(cross(up, UP), 0.02), forward, up.y < 0 ? 0.05 : 0);
  }
  car.rolled += car.speed * TICK;

  const ball = { position: add(car.position, up, radius * BALL_HEIGHT), velocity, radius, bounce: 0.2, friction: 0.4 };
  const impact = stepBody(ball, world);
  // Turning with a glancing blow lets it slide off, where it would nose in again.
  if (impact) spin = add(spin, cross(forward, impact.normal), dot(forward, impact.normal) * -0.3);

  // Heights change smoothly from one triangle to the next, where normals jump, so only heights steer the tilt.
  let lift = 0;
  car.grounded = false;
  car.surface = undefined;
  for (const x of [-WHEEL_OFFSET, WHEEL_OFFSET]) {
    for (const z of [-WHEEL_OFFSET, WHEEL_OFFSET]) {
      const arm = rotate(vec(x, 0, z), orientation);
      const hit = raycast(world, add(ball.position, arm, radius), scale(up, -1), radius * (BALL_HEIGHT + SUSPENSION));
      if (hit && dot(hit.normal, up) > STEEPEST) {
        const rise = (BALL_HEIGHT - hit.distance / radius) / 4;
        lift += rise;
        spin = add(spin, cross(arm, up), rise);
        car.grounded = true;
        car.surface = hit.surface;
      }
    }
  }
  car.orientation = turn(orientation, spin, length(spin));
  // It turns about the ball's centre, so that no turn can swing the ball through a wall.
  const top = rotate(UP, car.orientation);
  car.position = add(ball.position, top, radius * (Math.max(lift, 0) - BALL_HEIGHT));
  car.velocity = add(ball.velocity, top, lift > 0 ? Math.max(-dot(ball.velocity, top), 0) : 0);
  return impact;
};
