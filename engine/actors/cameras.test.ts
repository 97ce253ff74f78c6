import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import {
  add,
  avoidWalls,
  bake,
  createFirstPersonCamera,
  createRandom,
  createThirdPersonCamera,
  createWalker,
  cube,
  distance,
  faceAlong,
  jumpWalker,
  normalize,
  poseMatrix,
  rotateY,
  screenPoint,
  screenRay,
  stepChaseCamera,
  stepFirstPersonCamera,
  stepThirdPersonCamera,
  stepWalker,
  subtract,
  TAU,
  TICK,
  times,
  transformPoint,
  UP,
  vec,
  worldCast,
  ZERO,
} from '../index.ts';
import { NEAR_PLANE } from '../math/view.ts';
import { block, floor, randomVec, three, worldOf } from '../physics/scenes.fixture.ts';
import { bvhOf, isBlocked } from './soak.fixture.ts';

const nearCorners = (camera, aspect) => {
  const half = Math.tan(0.5) * NEAR_PLANE;
  return times(4, corner =>
    transformPoint(
      poseMatrix(camera),
      vec((corner & 1 ? half : -half) * aspect, corner & 2 ? half : -half, -NEAR_PLANE),
    ),
  );
};

describe('the leash', () => {
  const run = (move, ticks) => {
    let feet = ZERO;
    const camera = createThirdPersonCamera(feet);
    return times(ticks, () => {
      feet = add(feet, rotateY(move, camera.yaw), 5 * TICK);
      stepThirdPersonCamera(camera, feet);
      expect(distance(camera.position, camera.target)).toBeCloseTo(5, 9);
      return { ...camera, feet };
    });
  };

  test('holding left runs a circle around the camera', () => {
    const path = run(vec(-1, 0, 0), 500).slice(60);
    const turned = path.slice(1).reduce((sum, { yaw }, tick) => sum + Math.asin(Math.sin(yaw - path[tick].yaw)), 0);
    expect(turned).toBeGreaterThan(TAU);
    for (const { position, feet } of path) {
      expect(distance(position, path[0].position)).toBeLessThan(1.5);
      expect(distance(position, add(feet, UP, 1.4))).toBeCloseTo(5, 0);
    }
  });

  test.each([-1, 0, 1])('never swings round for a hero who runs along z at %i', z => {
    for (const { yaw, pitch } of run(vec(0, 0, z), 300)) expect([yaw, pitch]).toEqual([0, -0.3]);
  });

  test('the look angles orbit, short of the poles, with the hero in the middle of the view', () => {
    const camera = createThirdPersonCamera(ZERO);
    stepThirdPersonCamera(camera, ZERO, 1, -9);
    expect([camera.yaw, camera.pitch]).toEqual([1, -1.3]);
    const { x, y } = screenPoint(camera, { clientWidth: 200, clientHeight: 100 }, vec(0, 1.4, 0));
    expect(Math.hypot(x - 100, y - 50)).toBeLessThan(1e-6);
  });

  test('a landing jolts the camera under a quarter as much as the hero', () => {
    const world = worldOf(floor());
    const hero = createWalker(vec(0, 5, 0));
    const camera = createThirdPersonCamera(hero.position);
    const heights = times(90, () => {
      stepWalker(hero, world, ZERO);
      stepThirdPersonCamera(camera, hero.position);
      avoidWalls(camera, worldCast(world));
      return [hero.position.y, camera.position.y];
    });
    const jolt = who =>
      Math.max(
        ...heights.slice(2).map((now, tick) => Math.abs(now[who] - 2 * heights[tick + 1][who] + heights[tick][who])),
      );
    expect(jolt(1)).toBeLessThan(jolt(0) / 4);
  });
});

test('faceAlong turns smoothly the short way, and stays without a direction', () => {
  const pose = { position: ZERO, yaw: 3 };
  faceAlong(pose, UP);
  expect(pose.yaw).toBe(3);
  faceAlong(pose, rotateY(vec(0, 0, -1), -3), 0.25);
  expect(pose.yaw).toBeCloseTo(3 + (TAU - 6) / 4);
});

test('a chase eases in behind, within its distance at any speed', () => {
  const car = { position: ZERO, yaw: 2 };
  const camera = createThirdPersonCamera(ZERO);
  stepChaseCamera(camera, car);
  expect(camera.yaw).toBeCloseTo(0.12);
  for (let tick = 0; tick < 300; tick++) {
    car.position = add(car.position, rotateY(vec(0, 0, -tick), 2), TICK);
    stepChaseCamera(camera, car, 0.06, 8);
    expect(distance(camera.position, add(car.position, UP, 1.4))).toBeLessThan(8 + 1e-9);
  }
  const offset = rotateY(subtract(camera.position, car.position), -2);
  expect(offset.x).toBeCloseTo(0, 3);
  expect(offset.z).toBeGreaterThan(7);
});

describe('walls', () => {
  test('pull the camera in at once and let it out slowly', () => {
    const camera = createThirdPersonCamera(ZERO, { pitch: 0 });
    const step = world => {
      stepThirdPersonCamera(camera, ZERO);
      avoidWalls(camera, worldCast(world));
      return camera.position.z;
    };
    expect(step(worldOf(block(-9, 0, 2, 9, 9, 2)))).toBeCloseTo(1.75, 3);
    const out = times(180, () => step([]));
    expect(out[0]).toBeLessThan(1.9);
    expect(out).toEqual(out.toSorted((a, b) => a - b));
    expect(out.at(-1)).toBeCloseTo(5, 2);
  });

  const room = () =>
    cube(-8, -2.6, -8)
      .move(0, 1.3, 0)
      .merge(block(-1, 0, -1, -0.9, 3, -0.9), block(1, 0, -4, 1, 3, 1), block(2, 0, 2, 4, 0.3, 4));

  test.each(['leash', 'chase', 'first person'])('the near plane stays on the hero’s side, in corners: %s', kind => {
    const random = createRandom(5);
    const world = worldOf(room());
    const bvh = bvhOf(bake(room()));
    const hero = createWalker(vec(-3, 0, -3));
    const camera = (kind === 'first person' ? createFirstPersonCamera : createThirdPersonCamera)(hero.position);
    let wish = vec(-5, 0, -5);
    let look = vec(0.05, 0.003, 0);
    for (let tick = 0; tick < 2500; tick++) {
      // First a slow orbit while pressed into a corner, and then anything.
      if (tick > 500 && tick % 40 === 0) [wish, look] = [randomVec(random, 9), randomVec(random, 0.1)];
      jumpWalker(hero, tick % 90 > 70);
      stepWalker(hero, world, wish);
      faceAlong(hero, wish);
      if (kind === 'chase') stepChaseCamera(camera, hero);
      else (kind === 'leash' ? stepThirdPersonCamera : stepFirstPersonCamera)(camera, hero.position, look.x, look.y);
      if (kind !== 'first person') avoidWalls(camera, worldCast(world));
      const corners = nearCorners(camera, kind === 'first person' ? 21 / 9 : 32 / 9);
      expect(
        corners.filter(corner => isBlocked(bvh, add(hero.position, UP, 1.4), corner)),
        `tick ${tick}`,
      ).toEqual([]);
    }
  });
});

test('first person: sensitivity, inverted Y, a limit to pitch, and a smooth step up', () => {
  const camera = createFirstPersonCamera(ZERO, { sensitivity: 2, invertY: true });
  stepFirstPersonCamera(camera, vec(1, 0.3, 2), 0.1, 0.2);
  expect(camera).toMatchObject({ yaw: 0.2, pitch: -0.4, position: { x: 1, z: 2 } });
  expect(camera.position.y).toBeCloseTo(1.69);
  camera.invertY = false;
  stepFirstPersonCamera(camera, ZERO, 0, 9);
  expect(camera).toMatchObject({ pitch: 1.55, position: vec(0, 1.6, 0) });
});

test.each([
  [800, 450],
  [390, 844],
])('on %i by %i, screenPoint agrees with three, and screenRay undoes it', (width, height) => {
  const random = createRandom(6);
  const viewport = { clientWidth: width, clientHeight: height };
  for (let trial = 0; trial < 200; trial++) {
    const camera = {
      position: randomVec(random, 9),
      yaw: random(0, 7),
      pitch: random(-1, 1),
      roll: random(-1, 1),
      fov: trial % 2 ? random(0.3, 2) : undefined,
    };
    const theirs = new PerspectiveCamera(((camera.fov ?? 1) * 180) / Math.PI, width / height);
    // Their field of view is always vertical.
    theirs.zoom = Math.min(width / height, 1);
    theirs.updateProjectionMatrix();
    theirs.position.copy(camera.position);
    theirs.rotation.set(camera.pitch, camera.yaw, camera.roll, 'YXZ');
    theirs.updateMatrixWorld();
    const point = randomVec(random, 20);
    const pixel = screenPoint(camera, viewport, point);
    expect(pixel?.z ?? 0).toBeCloseTo(Math.max(-theirs.worldToLocal(three(point)).z, 0), 6);
    if (!pixel) continue;
    const { x, y } = three(point).project(theirs);
    expect(Math.hypot(pixel.x - ((x + 1) * width) / 2, pixel.y - ((1 - y) * height) / 2)).toBeLessThan(1e-3);
    expect(
      distance(screenRay(camera, viewport, pixel.x, pixel.y), normalize(subtract(point, camera.position))),
    ).toBeLessThan(1e-9);
  }
});

test('a bad number is named at the call that brought it in', () => {
  const camera = createThirdPersonCamera(ZERO);
  expect(() => stepThirdPersonCamera(camera, ZERO, NaN)).toThrow(/stepThirdPersonCamera: lookYaw/);
  expect(() => stepChaseCamera(camera, { position: ZERO, yaw: NaN })).toThrow(/stepChaseCamera: yaw/);
  expect(() => stepChaseCamera(camera, { position: ZERO }, 0.1, 2)).toThrow(/maxDistance/);
  expect(() => createThirdPersonCamera(ZERO, { distance: 0 })).toThrow(/createFirstPersonCamera/);
  expect(() => stepFirstPersonCamera(createFirstPersonCamera(ZERO), ZERO, 0, NaN)).toThrow(/lookPitch/);
  expect(() => screenRay(camera, { width: 9, height: 9 }, 0, 0)).toThrow(/canvas/);
});
