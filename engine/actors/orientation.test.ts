// Whatever takes a pose takes an orientation in place of its angles.

import { expect, test } from 'vitest';
import { poseMatrix, transformPoint } from '../math/matrix.ts';
import { pitchBy, rotate, rotationOf, turn } from '../math/rotation.ts';
import { TICK, times } from '../math/scalar.ts';
import { add, DOWN, distance, dot, scale, subtract, UP, vec, ZERO } from '../math/vec.ts';
import { addBox, boxOverlaps, stepTrigger } from '../physics/boxes.ts';
import { raycast } from '../physics/casts.ts';
import { moveCollider } from '../physics/move.ts';
import { velocityAt } from '../physics/movers.ts';
import { createWorld } from '../physics/world.ts';
import { bake } from '../shape/bake.ts';
import { cube } from '../shape/cube.ts';
import { createDoor, stepDoor } from './doors.ts';
import { createFirstPersonCamera, stepFirstPersonCamera } from './first-person.ts';
import { movePlatform } from './platform.ts';
import { screenPoint, screenRay } from './screen.ts';
import { forwardOf } from './submarine.ts';
import { createThirdPersonCamera, faceAlong, stepChaseCamera, stepThirdPersonCamera } from './third-person.ts';
import { swingLever } from './use.ts';
import { createWalker, stepWalker } from './walker.ts';

const ANGLES = { yaw: 2, pitch: 0.7, roll: -2.5 };
const orientation = rotationOf(ANGLES);
const expectAt = (point, expected, within = 1e-6) => expect(distance(point, expected)).toBeLessThan(within);

test('forwardOf and picking agree with the same angles', () => {
  const [byAngles, camera] = [
    { position: UP, ...ANGLES },
    { position: UP, orientation },
  ];
  const viewport = { clientWidth: 300, clientHeight: 200 };
  expectAt(forwardOf(camera), forwardOf(byAngles));
  expectAt(forwardOf({}), vec(0, 0, -1));
  const ray = screenRay(camera, viewport, 40, 70);
  expectAt(ray, screenRay(byAngles, viewport, 40, 70));
  expect(screenPoint(camera, viewport, add(UP, ray, 5))).toMatchObject({
    x: expect.closeTo(40),
    y: expect.closeTo(70),
  });
});

test('a chase camera follows loops and rolls with no jump, and settles behind in the subject’s own space', () => {
  const plane = { position: ZERO, orientation: rotationOf({}) };
  const camera = createThirdPersonCamera(ZERO, { distance: 6, height: 2, pitch: -0.2 });
  let lowestTop = 1;
  times(600, tick => {
    const top = rotate(UP, rotationOf(camera));
    plane.orientation = tick < 300 ? pitchBy(plane.orientation, 0.03) : turn(plane.orientation, forwardOf(plane), 0.03);
    plane.position = add(plane.position, forwardOf(plane), 30 * TICK);
    stepChaseCamera(camera, plane, 0.12);
    expectAt(rotate(UP, camera.orientation), top, 0.04);
    expect(dot(forwardOf(camera), subtract(plane.position, camera.position))).toBeGreaterThan(4);
    lowestTop = Math.min(lowestTop, top.y);
  });
  expect(lowestTop).toBeLessThan(-0.99);
  times(300, () => stepChaseCamera(camera, plane, 0.12));
  expectAt(camera.position, transformPoint(poseMatrix(plane), vec(0, 2 + 6 * Math.sin(0.2), 6 * Math.cos(0.2))));
  expectAt(rotate(vec(1, 0, 0), camera.orientation), rotate(vec(1, 0, 0), plane.orientation));
  expect(() => stepThirdPersonCamera(camera, ZERO)).toThrow('Set that to undefined');
  stepChaseCamera(camera, { position: plane.position });
  expect(camera.orientation).toBeUndefined();
});

test('a first-person camera refuses an orientation, which would hide the mouse', () => {
  const camera = { ...createFirstPersonCamera(ZERO), orientation };
  expect(() => stepFirstPersonCamera(camera, ZERO, 0, 0)).toThrow('Set that to undefined');
});

test.each([UP, DOWN, vec(0, 0, 1), vec(0.6, 0, 0.8)])('faceAlong turns an orientation to face %o', direction => {
  const pose = { position: ZERO, orientation: rotationOf({}) };
  times(200, () => faceAlong(pose, direction));
  faceAlong(pose, ZERO);
  expectAt(forwardOf(pose), direction);
  if (!direction.y) expectAt(rotate(UP, pose.orientation), UP);
});

test('boxes and triggers lie along their orientation, and refuse an axisScale', () => {
  const world = createWorld();
  const box = { position: ZERO, orientation, size: vec(1, 1, 10) };
  const collider = addBox(world, box);
  const forward = forwardOf(box);
  expect(raycast(world, ZERO, forward, 9).distance).toBeCloseTo(5);
  expect(boxOverlaps(world, { ...box, position: scale(forward, 9.9) })).toEqual([collider]);
  expect(boxOverlaps(world, { ...box, position: scale(forward, 10.1) })).toEqual([]);
  expect(stepTrigger({ ...box }, scale(forward, 4.9))).toBe(true);
  expect(stepTrigger({ ...box }, vec(0, 0, -4.9))).toBe(false);
  expect(() => addBox(world, { ...box, axisScale: vec(1, 2, 1) })).toThrow('Multiply its size');
  expect(() => addBox(world, { ...box, orientation: { ...UP, w: 1 } })).toThrow('not 1');
});

test('a stretched collider is hit where it is drawn, and knows the speed of each part', () => {
  const world = createWorld();
  const collider = addBox(world, { position: ZERO, size: vec(1, 1, 1) });
  const from = { position: UP, orientation, scale: 2, axisScale: vec(1, 2, 3) };
  const to = { ...from, orientation: turn(orientation, UP, 0.1), axisScale: vec(1.5, 2, 4) };
  for (const pose of [from, to]) moveCollider(collider, pose);
  expect(raycast(world, UP, forwardOf(to), 9).distance).toBeCloseTo(4);
  const [before, after] = [from, to].map(pose => transformPoint(poseMatrix(pose), vec(0.5, 0.2, -0.3)));
  expectAt(velocityAt(collider, after), scale(subtract(after, before), 1 / TICK));
  expect(() => moveCollider(collider, { ...to, axisScale: vec(1, 0, 1) })).toThrow('0.001');
});

test.each([
  ['turns', tick => rotationOf({ yaw: tick / 50 }), 8],
  ['rocks', tick => turn(rotationOf({}), vec(1, 0, 2), Math.sin((tick * Math.PI) / 100) / 5), 0],
])('a stretched platform that %s by its orientation keeps its rider in place', (_, orientationAt, yaw) => {
  const world = createWorld();
  const collider = addBox(world, { position: ZERO, size: vec(1, 1, 1) });
  const poseAt = tick => ({ position: ZERO, orientation: orientationAt(tick), axisScale: vec(9, 0.5, 6) });
  moveCollider(collider, poseAt(0));
  const rider = createWalker(vec(2, 0.25, 1));
  times(5, () => stepWalker(rider, world, ZERO));
  const spot = vec(2 / 9, 0.5, 1 / 6);
  times(400, tick => {
    movePlatform(collider, poseAt(tick + 1), rider);
    stepWalker(rider, world, ZERO);
  });
  expectAt(rider.position, transformPoint(poseMatrix(poseAt(400)), spot), 0.1);
  expect(rider.yaw).toBeCloseTo(yaw, 6);
});

test('a door and a lever with an orientation move about their own axes', () => {
  const world = createWorld();
  const geometry = bake(cube(1, 1, 1));
  const open = (pose, motion) => {
    const door = {
      ...createDoor(world, geometry, { position: ZERO, ...pose }, { ...motion, seconds: 0.1 }),
      open: true,
    };
    times(9, () => stepDoor(door, world));
    return forwardOf(door);
  };
  const motion = { swing: 1, tip: 0.5 };
  expectAt(open({ orientation }, motion), rotate(open({}, motion), orientation));
  const [plain, turned] = [{ on: true }, { on: true, orientation }];
  times(5, () => [plain, turned].forEach(lever => swingLever(lever)));
  expectAt(forwardOf(turned), rotate(forwardOf(plain), orientation));
});
