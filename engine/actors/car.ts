// An arcade car has a heading and a direction of travel. Steering turns the first, and traction pulls the second after
// it: the gap between them is drift. It rides on a height function, and flies when the ground falls away faster than it.
// It never rolls over. Slopes slow it, but only `bounceCar` is a wall.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { clamp, mix, mixAngle, TICK } from '../math/scalar.ts';
import { add, ahead, dot, length, normalize, type Vec, vec, ZERO } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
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

/** A pose on the ground between the wheels, where `yaw` is the heading. */
export interface Car extends Handling, Required<Pick<Pose, 'position' | 'yaw' | 'pitch' | 'roll'>> {
  /** The direction of travel, as a yaw. */
  travel: number;
  /** Upward, in metres a second. */
  climb: number;
}

/** The wheels keep their grip over dips this deep. */
const SUSPENSION = 0.3;
/** The share of its speed into an obstacle that it gets back. */
const SPRINGINESS = 0.4;

/** A car at rest, facing along `yaw`. */
export const createCar = (
  position: Vec,
  yaw = 0,
  { topSpeed = 30, acceleration = 16, turnRate = 2, traction = 6 }: CarOptions = {},
): Car => {
  if (DEV) checkFinite('createCar', { position, yaw, topSpeed, acceleration, turnRate, traction });
  return {
    position,
    yaw,
    pitch: 0,
    roll: 0,
    travel: yaw,
    speed: 0,
    climb: 0,
    grounded: true,
    steering: 0,
    rolled: 0,
    topSpeed,
    acceleration,
    turnRate,
    traction,
  };
};

/**
 * One tick. `steer` goes from -1 (left) to 1, and the pedals from 0 to 1; more counts as the most.
 * The brake, held at rest, is reverse. `ground` gives the height at a place.
 */
export const stepCar = (
  car: Car,
  ground: (x: number, z: number) => number,
  steer: number,
  throttle: number,
  brake = 0,
): void => {
  if (DEV) {
    const { position, topSpeed, acceleration, turnRate, traction } = car;
    checkFinite('stepCar', { position, steer, throttle, brake, topSpeed, acceleration, turnRate, traction });
    checkFinite('stepCar', { 'the height of the ground': ground(position.x, position.z) });
    check(topSpeed > 0 && traction >= 0, 'A car needs a top speed above 0, and a traction of 0 or more.');
  }
  const heightToward = (yaw: number, metres: number): number => {
    const { x, z } = ahead(car.position, yaw, metres);
    return ground(x, z);
  };
  const slopeToward = (yaw: number): number => Math.atan((heightToward(yaw, 1) - heightToward(yaw, -1)) / 2);

  car.steering = mix(car.steering, clamp(steer, -1, 1), 0.2);
  if (car.grounded) {
    const pace = car.speed / car.topSpeed;
    const turning = pace / BEST_TURNING;
    const pedals = pedalsAt(pace, throttle, brake);
    car.speed += ((pedals - dragAt(pace)) * car.acceleration - Math.sin(slopeToward(car.travel)) * GRAVITY) * TICK;
    if (!pedals && Math.abs(car.speed) < PARKING_SPEED) car.speed = 0;
    car.yaw -= turnShare(turning) * car.steering * car.turnRate * TICK;
    car.travel = mixAngle(car.travel, car.yaw, Math.min(car.traction * TICK, 1));
  }
  // In the air the nose follows the arc of the jump.
  car.pitch = mix(car.pitch, car.grounded ? slopeToward(car.yaw) : car.climb / 40, 0.2);
  car.roll = mix(car.roll, car.grounded ? -slopeToward(car.yaw + Math.PI / 2) : car.roll * 0.8, 0.2);
  car.rolled += car.speed * TICK;

  const floorBefore = heightToward(0, 0);
  car.climb -= GRAVITY * TICK;
  car.position = ahead(car.position, car.travel, car.speed * TICK, car.climb * TICK);
  const floor = heightToward(0, 0);
  car.grounded = car.position.y < floor + SUSPENSION;
  if (car.position.y < floor) {
    car.position.y = floor;
    // No kerb throws it up more steeply than a ramp of about 30 degrees.
    car.climb = Math.min((floor - floorBefore) / TICK, Math.abs(car.speed) * 0.6);
  }
};

/** Moves the car `depth` metres out of a wall, along its level unit `normal`. Returns how fast it hit, or 0. */
export const bounceCar = (car: Car, normal: Vec, depth: number): number => {
  if (DEV) checkFinite('bounceCar', { normal, depth });
  const impact = Math.max(-dot(ahead(ZERO, car.travel, car.speed), normal), 0);
  car.position = add(car.position, normal, depth);
  if (impact) {
    const velocity = add(ahead(ZERO, car.travel, car.speed), normal, impact * (1 + SPRINGINESS));
    // Thrown back, it rolls in reverse and keeps its heading.
    const gear = dot(velocity, ahead(ZERO, car.yaw, 1)) < 0 ? -1 : 1;
    car.speed = length(velocity) * gear;
    car.travel = Math.atan2(-velocity.x * gear, -velocity.z * gear);
    // Turning with a glancing blow lets it slide off, where it would nose in again.
    car.yaw = mixAngle(car.yaw, car.travel, 0.3);
  }
  return impact;
};

/** `bounceCar` for an upright post of any height, such as a tree. `radius` is the post's plus the car's. */
export const bounceOffPost = (car: Car, post: Vec, radius: number): number => {
  const x = car.position.x - post.x;
  const z = car.position.z - post.z;
  return x * x + z * z < radius * radius ? bounceCar(car, normalize(vec(x, 0, z)), radius - length(vec(x, 0, z))) : 0;
};

/** Spins wheels that are children of the car, and steers those ahead of its middle. A wheel's height is its radius. */
export const poseWheels = (car: Handling, wheels: Pose[]): void => {
  for (const wheel of wheels) {
    if (DEV) check(wheel.position.y > 0, "A wheel's position.y is its radius. Put it above 0, where its axle is.");
    wheel.pitch = -car.rolled / wheel.position.y;
    wheel.yaw = wheel.position.z < 0 ? car.steering * -0.5 : 0;
  }
};
