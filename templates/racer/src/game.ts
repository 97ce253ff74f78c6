// The rules. Nothing here draws, so it also runs in Node.
// The gas is always down. A drift turns harder and charges a boost, which fires when the drift ends.

import {
  add,
  clamp,
  createStuntCar,
  createThirdPersonCamera,
  distance,
  dot,
  type Input,
  mix,
  nearestAlong,
  normalize,
  poseAlong,
  rotate,
  stepChaseCamera,
  stepStuntCar,
  subtract,
  TICK,
  times,
  vec,
} from 'pinch3d';
import { circuit, landing, pads, takeOff, world } from './track.ts';

export const LAPS = 3;
export const RACERS = 6;
const TOP_SPEED = 60;
/** In the countdown, the field rolls up to the line at this speed. */
const ROLLING_SPEED = 5;
const BOOST_SPEED = 88;
/** The seconds of drifting at full lock that earn the shortest boost. One second earns the longest. */
export const LEAST_CHARGE = 0.35;
/** A player this many metres behind the leader is out. */
const LEFT_BEHIND = 600;
const CAR_WIDTH = 2.8;

/** A car at rest on the road. */
const carAt = (metres: number, right: number) =>
  createStuntCar(poseAlong(circuit, metres, right), { acceleration: 30 });

export const createGame = () => {
  // The player starts last, and the fastest rival first.
  const cars = times(RACERS, index => {
    const progress = index * 5 - 42;
    return { ...carAt(progress, index % 2 ? 4 : -4), progress, boost: 0, charge: 0, knock: 0 };
  });
  const [car] = cars;
  const camera = { ...createThirdPersonCamera(car.position, { distance: 6.5, height: 2.8, pitch: -0.14 }), fov: 1.1 };
  return { cars, car, camera, seconds: -3, place: RACERS };
};

export type Game = ReturnType<typeof createGame>;
export type Racer = Game['car'];

export const hasFinished = ({ car }: Game): boolean => car.progress > LAPS * circuit.length;
export const isOver = (game: Game): boolean =>
  hasFinished(game) || game.cars.some(rival => rival.progress > game.car.progress + LEFT_BEHIND);

/** The steering that aims at a place up the road, `right` metres from its middle. */
const steerFor = (car: Racer, right: number): number => {
  const way = subtract(poseAlong(circuit, car.progress + 22, right).position, car.position);
  return dot(normalize(way), rotate(vec(5, 0, 0), car.orientation));
};

const bump = (car: Racer, other: Racer): void => {
  const overlap = CAR_WIDTH - distance(car.position, other.position);
  if (overlap > 0) {
    const away = normalize(subtract(car.position, other.position));
    const knock = Math.max(dot(subtract(other.velocity, car.velocity), away), 0) * 0.7 + overlap * 3;
    car.velocity = add(car.velocity, away, knock);
    other.velocity = add(other.velocity, away, -knock);
    car.knock += knock;
  }
};

export const stepGame = (game: Game, { move, held }: Input): void => {
  const { cars, camera } = game;
  game.seconds += TICK;
  cars.forEach((car, index) => {
    const isRival = index > 0;
    const isRolling = game.seconds < 0;
    const isDrifting = !isRival && !isRolling && held.Space;
    if (isDrifting) car.charge = Math.min(car.charge + Math.abs(car.steering) * TICK, 1);
    else {
      if (car.charge > LEAST_CHARGE) car.boost += car.charge * 1.5;
      car.charge = 0;
    }
    if (pads.some(pad => distance(pad.position, car.position) < 4)) car.boost = Math.max(car.boost, 1);
    car.boost = Math.max(car.boost - TICK, 0);

    // Rivals ease off when far ahead of the player, and push when behind.
    const rivalry = isRival ? index * 2.5 - 11 + clamp((game.car.progress - car.progress) / 20, -8, 10) : 0;
    car.topSpeed = isRolling ? ROLLING_SPEED : car.boost ? BOOST_SPEED : TOP_SPEED + rivalry;
    car.acceleration = car.boost ? 70 : 30;
    car.turnRate = isDrifting || isRival ? 2.3 : 1.5;
    car.traction = isDrifting ? 3.5 : 9;
    const lane = isRolling ? (index % 2 ? 4 : -4) : Math.sin(car.progress / 90 + index * 2) * 4;
    const steer = isRival || isRolling ? steerFor(car, lane) : move.x * 1.3;
    const isBraking = !isRival && !isRolling && move.z > 0.7;
    car.knock = stepStuntCar(car, world, steer, isBraking ? 0 : 1, isBraking ? 1 : 0)?.speed ?? 0;

    // A car that has fallen, or has turned round, is put back on the road, and past the gap.
    car.progress = nearestAlong(circuit, car.position, car.progress);
    const road = poseAlong(circuit, car.progress);
    const alignment = dot(rotate(vec(0, 0, 1), road.orientation), rotate(vec(0, 0, 1), car.orientation));
    if (distance(road.position, car.position) > 25 || alignment < -0.3) {
      const metres = car.progress % circuit.length;
      if (metres > takeOff - 40 && metres < landing) car.progress += landing + 3 - metres;
      Object.assign(car, carAt(car.progress, 0));
    }
  });
  cars.forEach((car, index) => {
    for (const other of cars.slice(index + 1)) bump(car, other);
  });
  game.place = cars.filter(car => car.progress >= game.car.progress).length;
  stepChaseCamera(camera, game.car, 0.14);
  camera.fov = mix(camera.fov, 1.1 + Math.max(game.car.speed - 30, 0) / 130, 0.1);
};
