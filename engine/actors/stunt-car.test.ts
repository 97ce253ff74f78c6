import { expect, test } from 'vitest';
import { looped, ring } from '../level/spline.fixture.ts';
import { createSpline, nearestAlong, poseAlong } from '../level/spline.ts';
import { sweep } from '../level/sweep.ts';
import { createRandom } from '../math/random.ts';
import { rotate } from '../math/rotation.ts';
import { times } from '../math/scalar.ts';
import { distance, dot, length, normalize, scale, subtract, UP, vec, ZERO } from '../math/vec.ts';
import { addCollider, createWorld } from '../physics/world.ts';
import { bake } from '../shape/bake.ts';
import { cube } from '../shape/cube.ts';
import { createCar, stepCar } from './car.ts';
import { createStuntCar, stepStuntCar } from './stunt-car.ts';

const worldOf = (...shapes) => {
  const world = createWorld();
  shapes.forEach((shape, surface) => addCollider(world, bake(shape), { surface }));
  return world;
};
const floor = () => cube(4000, 0, 4000);
const topOf = pose => rotate(UP, pose.orientation);
const drive = (car, world, ticks, steer = 0, throttle = 1, brake = 0) =>
  times(ticks, () => stepStuntCar(car, world, steer, throttle, brake));
const ROAD = [-6, 2, -6, 0, -3, 0, 0, 0, 3, 0, 6, 0, 6, 2];
const circuit = createSpline(looped(), 25);
const track = worldOf(sweep(circuit, ROAD));

/** Steers for the middle of the circuit, and gives where the car is against it on each tick. */
const follow = (car, ticks, metres = 0) =>
  times(ticks, () => {
    const way = normalize(subtract(poseAlong(circuit, metres + 12).position, car.position));
    const impact = stepStuntCar(car, track, dot(way, rotate(vec(1, 0, 0), car.orientation)) * 6, 1);
    metres = nearestAlong(circuit, car.position, metres);
    const road = poseAlong(circuit, metres);
    const height = dot(subtract(car.position, road.position), topOf(road));
    return { metres, height, impact, top: topOf(car), lean: distance(topOf(car), topOf(road)), grounded: car.grounded };
  });

test('on the flat it speeds up, turns and reverses as a Car does', () => {
  const [stunt, car, world] = [createStuntCar({ position: ZERO }), createCar(ZERO), worldOf(floor())];
  for (const [steer, throttle, brake] of [
    [0, 1, 0],
    [0, 0, 1],
    [0.4, 1, 0],
  ]) {
    drive(stunt, world, 200, steer, throttle, brake);
    times(200, () => stepCar(car, () => 0, steer, throttle, brake));
    // Sliding costs it a little speed, which a Car keeps.
    expect(Math.abs(stunt.speed - car.speed)).toBeLessThan(steer ? 1 : 0.01);
    expect(distance(stunt.position, car.position)).toBeLessThan(2);
    expect(stunt.position.y).toBeCloseTo(0, 6);
  }
  expect(stunt.surface).toBe(0);
});

test.each([45, 90])('at a top speed of %i it holds the road through banks and a loop, without a jolt', topSpeed => {
  const car = createStuntCar(poseAlong(circuit, 0), { topSpeed, acceleration: 40, turnRate: 4, traction: 12 });
  const log = follow(car, (circuit.length / topSpeed) * 90);
  expect(log.at(-1).metres).toBeGreaterThan(circuit.length);
  expect(Math.min(...log.map(({ top }) => top.y))).toBeLessThan(-0.95);
  expect(log.filter(({ grounded, impact }) => !grounded || impact)).toEqual([]);
  expect(Math.max(...log.map(({ height }) => Math.abs(height)))).toBeLessThan(0.3);
  expect(Math.max(...log.map(({ lean }) => lean))).toBeLessThan(0.25);
});

test('its tilt changes more smoothly than the triangles under it', () => {
  const car = createStuntCar(poseAlong(circuit, 60), { downforce: 40, topSpeed: 10, acceleration: 60, turnRate: 4 });
  const log = follow(car, 700, 60);
  // Each 2 m piece of the loop is turned 0.1 radians from the last.
  expect(Math.max(...log.slice(1).map(({ top }, tick) => distance(top, log[tick].top)))).toBeLessThan(0.03);
  expect(Math.min(...log.map(({ top }) => top.y))).toBeLessThan(-0.95);
});

test('too slow at the top of a loop, it falls, and ends on its wheels', () => {
  const car = createStuntCar(poseAlong(circuit, nearestAlong(circuit, vec(8, 40, 0))));
  drive(car, [...track, ...worldOf(floor().move(0, -3, 0))], 400, 0, 0);
  expect(car.position.y).toBeLessThan(10);
  expect(topOf(car).y).toBeGreaterThan(0.8);
  expect(car.grounded).toBe(true);
});

test.each([0, 1.5, Math.PI])('dropped with a roll or a pitch of %d, it gets back on its wheels', angle => {
  for (const turned of [{ roll: angle }, { pitch: angle }, { pitch: -angle }]) {
    const car = createStuntCar({ position: vec(0, 3, 0), ...turned });
    drive(car, worldOf(floor()), 240, 0, 0);
    expect(topOf(car).y).toBeCloseTo(1, 3);
    expect(car.position.y).toBeCloseTo(0, 2);
  }
});

test('it flies off a ramp as far as a thrown stone, and lands', () => {
  const ramp = cube(8, 0, 20).move(0, 0, -10).rotate(0.3, 0, 0).move(0, 0, -80);
  const [car, world] = [createStuntCar({ position: ZERO }), worldOf(floor(), ramp)];
  for (let tick = 0; tick < 600 && car.grounded; tick++) drive(car, world, 1);
  const { position, velocity } = car;
  expect(Math.atan2(velocity.y, -velocity.z)).toBeCloseTo(0.3, 1);
  expect(car.surface).toBeUndefined();
  for (let tick = 0; tick < 600 && !car.grounded; tick++) drive(car, world, 1);
  const seconds = (velocity.y + Math.sqrt(velocity.y ** 2 + 2 * 22 * position.y)) / 22;
  expect(Math.abs(car.position.z - position.z - velocity.z * seconds)).toBeLessThan(1.5);
  drive(car, world, 60);
  expect(car.position.y).toBeCloseTo(0, 3);
  expect(car.speed).toBeGreaterThan(20);
});

test('it parks on a slope', () => {
  const [car, world] = [createStuntCar({ position: ZERO, pitch: 0.5 }), worldOf(floor().rotate(0.5, 0, 0))];
  drive(car, world, 300, 0, 0);
  expect(length(car.position)).toBeLessThan(0.01);
});

test('at 300 m/s it passes through neither a wall nor a floor of no thickness', () => {
  const world = worldOf(floor(), cube(4000, 4000, 0).move(0, 0, -20));
  for (const way of [vec(0, 0, -1), vec(0, -1, 0), vec(1, -1, -1), vec(3, 0, -1)]) {
    const car = createStuntCar({ position: vec(0, -way.y * 9, 0) }, { topSpeed: 300 });
    car.velocity = scale(normalize(way), 300);
    expect(Math.max(...drive(car, world, 40).map(impact => impact?.speed ?? 0))).toBeGreaterThan(50);
    expect(car.position.z).toBeGreaterThan(-20);
    expect(car.position.y).toBeGreaterThan(-0.01);
  }
});

test('rails keep in a driver who steers at random, and guide one who does not steer', () => {
  const oval = createSpline(ring(70), 20);
  const world = worldOf(sweep(oval, ROAD));
  for (const wildness of [0, 2]) {
    const [car, random] = [createStuntCar(poseAlong(oval, 0), { topSpeed: 60, acceleration: 30 }), createRandom(1)];
    let metres = 0;
    for (let spell = 0; spell < 120; spell++) {
      drive(car, world, 20, (random() - 0.5) * wildness);
      metres = nearestAlong(oval, car.position, metres, 30);
      expect(distance(poseAlong(oval, metres).position, car.position)).toBeLessThan(5.5);
    }
    if (!wildness) expect(metres).toBeGreaterThan(oval.length * 2);
  }
});

test('misuse names its fix', () => {
  expect(() => createStuntCar(ZERO)).toThrow('takes a pose');
  expect(() => stepStuntCar(createStuntCar({ position: ZERO }), [], NaN, 1)).toThrow('steer is NaN');
  expect(() => stepStuntCar(createStuntCar({ position: ZERO }, { radius: 0 }), [], 0, 1)).toThrow('above 0');
});

test('a hard bump upward launches it', () => {
  const [car, world] = [createStuntCar({ position: ZERO }), worldOf(floor())];
  drive(car, world, 30, 0, 0);
  car.velocity = vec(0, 12, 0);
  const heights = times(60, () => drive(car, world, 1, 0, 0) && car.position.y);
  // Free flight would reach 3.3 m. Downforce holds it for as long as its wheels reach the ground.
  expect(Math.max(...heights)).toBeGreaterThan(2.5);
});
