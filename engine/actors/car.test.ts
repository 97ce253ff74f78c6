import {
  bounceCar,
  bounceOffPost,
  createCar,
  distance,
  poseMatrix,
  poseWheels,
  stepCar,
  TICK,
  times,
  transformPoint,
  vec,
  ZERO,
} from 'pinch3d';
import { expect, test } from 'vitest';

const flat = () => 0;
const drive = (car, ticks, steer, throttle, brake = 0, ground = flat) => {
  times(ticks, () => stepCar(car, ground, steer, throttle, brake));
  return car;
};
const rolling = (speed, options) => Object.assign(createCar(ZERO, 0, options), { speed });

test('it cannot turn at rest, turns best at 40% of top speed, and less above', () => {
  const rates = times(21, step => -drive(Object.assign(rolling(step * 1.5), { steering: 1 }), 1, 1, 0).yaw / TICK);
  expect(rates[0]).toBeCloseTo(0, 9);
  expect(rates.indexOf(Math.max(...rates))).toBe(8);
  expect(rates[8]).toBeCloseTo(2);
  expect(rates.slice(0, 9)).toEqual(rates.slice(0, 9).toSorted((a, b) => a - b));
  expect(rates.slice(8)).toEqual(rates.slice(8).toSorted((a, b) => b - a));
  expect(rates[20] / rates[8]).toBeCloseTo(0.69);
});

test('less traction gives more drift, which dies away when the wheel is straight', () => {
  const cars = [12, 4, 1.5].map(traction => drive(rolling(30, { traction }), 180, 1, 1));
  const slips = cars.map(car => car.travel - car.yaw);
  expect(slips[0]).toBeGreaterThan(0.05);
  expect(slips[1]).toBeGreaterThan(slips[0] * 2.5);
  expect(slips[2]).toBeGreaterThan(slips[1] * 2.5);
  for (const car of cars) expect(drive(car, 300, 0, 1).travel).toBeCloseTo(car.yaw);
  expect(drive(rolling(30, { traction: 0 }), 60, 1, 1).position.x).toBe(0);
});

test('steering and pedals are analogue, and the brake stops it, then reverses', () => {
  expect(drive(rolling(30), 30, 0.5, 1).yaw).toBeCloseTo(drive(rolling(30), 30, 1, 1).yaw / 2);
  expect(drive(rolling(0), 900, 0, 9).speed).toBeCloseTo(30);
  expect(drive(rolling(0), 900, 0, 0.3).speed).toBeCloseTo(15, 1);
  expect(drive(rolling(30), 20, 0, 0, 1).speed).toBeLessThan(drive(rolling(30), 20, 0, 0, 0.5).speed - 3);
  expect(drive(rolling(30), 50, 0, 0, 1).speed).toBeLessThan(0);
  const backing = drive(rolling(0), 600, 0, 0, 1);
  expect(backing.speed).toBeCloseTo(-11.7, 1);
  expect(backing.position.z).toBeGreaterThan(100);
  expect(drive(backing, 20, 1, 0, 1).yaw).toBeGreaterThan(0);
  expect(drive(rolling(0), 1, 0, 0.1).speed).toBeGreaterThan(0);
  expect(drive(rolling(30), 3000, 0, 0).speed).toBe(0);
});

test('it lies along a slope, parks on it, and cannot climb a cliff from rest', () => {
  const slope = (x, z) => x * 0.2 - z * 0.5;
  const car = drive(createCar(ZERO, 0.4), 600, 0, 0, 0, slope);
  expect(distance(car.position, ZERO)).toBe(0);
  for (const corner of [vec(1, 0, 2), vec(-1, 0, 2), vec(1, 0, -2)]) {
    const { x, y, z } = transformPoint(poseMatrix(car), corner);
    expect(y).toBeCloseTo(slope(x, z), 1);
  }
  expect(drive(createCar(ZERO), 600, 0, 1, 0, (_, z) => Math.max(-z * 1.8, 0)).position.y).toBeLessThan(2);
});

test('it jumps off a ramp, further when faster, cannot steer in the air, and lands', () => {
  const ramp = (_, z) => (z < 0 && z > -8 ? -z / 4 : 0);
  const airTime = speed => {
    const car = rolling(speed, { topSpeed: speed });
    const flying = times(240, () => {
      const { grounded, yaw } = car;
      stepCar(car, ramp, grounded ? 0 : 1, 1);
      expect(car.position.y).toBeGreaterThanOrEqual(ramp(0, car.position.z));
      if (!grounded) expect(car.yaw).toBe(yaw);
      return !car.grounded;
    });
    expect(car.position.y).toBe(0);
    return flying.filter(Boolean).length * TICK;
  };
  expect(airTime(30)).toBeGreaterThan(0.8);
  expect(airTime(10)).toBeLessThan(0.6);
});

test('it bounces straight back from a wall, and glances off one at an angle', () => {
  const headOn = rolling(20);
  expect(bounceCar(headOn, vec(0, 0, 1), 0.5)).toBeCloseTo(20);
  expect([headOn.speed, headOn.position.z, Math.cos(headOn.yaw)]).toEqual([-8, 0.5, 1]);
  expect(bounceCar(headOn, vec(0, 0, 1), 0)).toBe(0);
  const glancing = Object.assign(createCar(ZERO, 0.3), { speed: 20 });
  bounceCar(glancing, vec(1, 0, 0), 0);
  expect(glancing.speed).toBeGreaterThan(19);
  expect(glancing.travel).toBeLessThan(0);
});

test('it never ends a tick inside a post, nor passes through one', () => {
  for (const offset of [0, 0.3, 1]) {
    const car = rolling(45, { topSpeed: 45 });
    const post = vec(offset, 0, -10);
    const impacts = times(120, () => {
      const impact = bounceOffPost(drive(car, 1, 0, 1), post, 1.3);
      expect(distance(car.position, post)).toBeGreaterThan(1.299);
      return impact;
    });
    expect(Math.max(...impacts)).toBeGreaterThan(10);
    if (!offset) expect(car.position.z).toBeGreaterThan(-10);
  }
});

test('wheels roll without slipping, and only the front ones steer', () => {
  const wheels = [{ position: vec(1, 0.5, -1) }, { position: vec(1, 0.25, 1) }];
  const car = drive(rolling(0), 60, 0, 1);
  poseWheels(car, wheels);
  expect(wheels[0].pitch).toBeCloseTo(car.position.z / 0.5);
  expect(wheels[1].pitch).toBeCloseTo(car.position.z / 0.25);
  poseWheels(drive(car, 60, 1, 1), wheels);
  expect(wheels[0].yaw).toBeCloseTo(-0.5);
  expect(wheels[1].yaw).toBe(0);
});

test('bad input names its fix', () => {
  expect(() => drive(rolling(0), 1, NaN, 1)).toThrow('steer is NaN');
  expect(() => drive(rolling(0), 1, 0, 1, 0, () => undefined)).toThrow('the height of the ground');
  expect(() => drive(rolling(0, { topSpeed: 0 }), 1, 0, 1)).toThrow('top speed above 0');
  expect(() => poseWheels(rolling(0), [{ position: ZERO }])).toThrow('radius');
});
