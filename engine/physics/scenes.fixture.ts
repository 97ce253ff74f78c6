// Worlds for the tests of collision and movement, and a slow oracle that shares no code with the engine.

import { Line3, Triangle, Vector3 } from 'three';
import { addCollider, bake, createWorld, cube, shapeFrom, times, vec } from '../index.ts';

export const worldOf = (...shapes) => {
  const world = createWorld();
  for (const shape of shapes) addCollider(world, bake(shape));
  return world;
};

/** A box from its low corner to its high one. */
export const block = (x0, y0, z0, x1, y1, z1, segments = 1) =>
  cube(x1 - x0, y1 - y0, z1 - z0, segments, segments, segments).move((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);

export const floor = (segments = 1) => block(-100, -1, -100, 100, 0, 100, segments);

/** A wall of no thickness across x = 0, facing +X. */
export const sheet = () => shapeFrom([0, -50, -50, 0, 50, -50, 0, 50, 50, 0, -50, 50], [0, 1, 2, 0, 2, 3]);

/** A slope through the origin that rises toward +X. */
export const incline = (degrees, segments = 1) =>
  block(-40, -1, -40, 40, 0, 40, segments).rotate(0, 0, (degrees * Math.PI) / 180);

export const randomVec = (random, size) => vec(random(-size, size), random(-size, size), random(-size, size));

/** Loose triangles of many sizes. */
export const soup = (random, count) => {
  const positions = times(count, () => {
    const { x, y, z } = randomVec(random, 6);
    const size = random(0.3, 1.8) ** 2;
    return times(3, () => [x + random(-size, size), y + random(-size, size), z + random(-size, size)]);
  }).flat(2);
  return { positions: new Float32Array(positions), indices: new Uint32Array(times(count * 3, index => index)) };
};

export const three = ({ x, y, z }) => new Vector3(x, y, z);

export const trianglesOf = ({ positions, indices }) =>
  times(
    indices.length / 3,
    index => new Triangle(...times(3, corner => new Vector3().fromArray(positions, indices[index * 3 + corner] * 3))),
  );

/** The distance to a triangle is convex along a segment, so a ternary search finds its least value. */
export const segmentDistance = (triangle, start, end) => {
  const line = new Line3(three(start), three(end));
  const point = new Vector3();
  const nearest = new Vector3();
  const at = along => triangle.closestPointToPoint(line.at(along, point), nearest).distanceTo(point);
  let [low, high] = [0, 1];
  while (high - low > 1e-9) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
};
