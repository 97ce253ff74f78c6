// How the pedals and the steering wheel act, for both kinds of car. A pace is a speed as a share of the top speed.

import { clamp } from '../math/scalar.ts';

/** Each can be changed later, on the car: by the surface under it, say. */
export interface CarOptions {
  /** On the flat, in metres a second. Default 30. */
  topSpeed?: number;
  /** From rest, in metres a second squared. Default 16. */
  acceleration?: number;
  /** At full lock and the best speed, in radians a second. Default 2. */
  turnRate?: number;
  /** How fast travel swings round to the heading, per second: 10 is tarmac, 4 is grass and 1 is ice. Default 6. */
  traction?: number;
}

/** What both kinds of car have. */
export interface Handling extends Required<CarOptions> {
  /** Over the ground, in metres a second. Less than 0 in reverse. */
  speed: number;
  /** Whether the wheels reach the ground. */
  grounded: boolean;
  /** Where the front wheels point, from -1 (left) to 1. It follows the control with a short lag. */
  steering: number;
  /** Metres rolled, less those in reverse. */
  rolled: number;
}

export const GRAVITY = 22;
/** With no pedal down, a car parks below this speed, and so holds on a hill. */
export const PARKING_SPEED = 0.5;
/** The share of top speed at which it turns best. */
export const BEST_TURNING = 0.4;

/** Both pedals as one number. The brake is twice as strong as reverse. */
export const pedalsAt = (pace: number, throttle: number, brake: number): number =>
  clamp(throttle, 0, 1) - clamp(brake, 0, 1) * (pace > 0 ? 2 : 1);

/** Drag equals full throttle at top speed, and reverse is geared far lower. */
export const dragAt = (pace: number): number => clamp(pace * (0.2 + Math.abs(pace) * 0.8) * (pace < 0 ? 5 : 1), -3, 3);

/** The share of its turn rate that a car has, at `turning` times its best speed: 0 at rest, 1 at best, and 0.69 at top speed. */
export const turnShare = (turning: number): number => (2 * turning) / (1 + turning * turning);
