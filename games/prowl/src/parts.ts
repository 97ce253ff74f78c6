// The few forms that everything is made of.

import { ahead, ball, createRandom, cube, type Shape, TAU, ZERO } from 'pinch3d';
import { MASONRY, STONE } from './materials.ts';

export type Color = [red: number, green: number, blue: number];

export const random = createRandom(5);

/** A ball that comes to a point at the top. */
export const spike = (radius: number, height: number): Shape =>
  ball(1)
    .each(vertex => {
      vertex.x *= 1 - vertex.y;
      vertex.z *= 1 - vertex.y;
    })
    .scale(radius, height, radius);

/** Hangs from the origin, and narrows to `taper` times its radius at the bottom. */
export const drum = (radius: number, height: number, taper = 1): Shape =>
  cube(radius * 1.6, height, radius * 1.6, 3, 1, 3)
    .paint(MASONRY)
    .spreadUv(2.5)
    .cylindrify(radius)
    .select(vertex => vertex.side === 2)
    .spreadUv(2.5)
    .select(vertex => vertex.y < 0)
    .scale(taper, 1, taper)
    .all()
    .move(0, -height / 2, 0);

/** Pushes a shape in and out by position, so that its sides stay joined. */
export const roughen = (shape: Shape, amount: number): Shape => {
  const seed = random(0, TAU);
  return shape.each(vertex => {
    const swell = 1 + Math.sin(vertex.x * 9 + vertex.y * 7 + seed) * Math.sin(vertex.z * 8 + seed) * amount;
    vertex.x *= swell;
    vertex.z *= swell;
  });
};

export const lump = (size: number): Shape => roughen(ball(1), 0.2).scale(size).paint(STONE);

export const group = (shapes: Shape[]): Shape => shapes.reduce((whole, shape) => whole.merge(shape));

/** Moves a shape `distance` from the origin, at an angle to the left of -Z. */
export const standAt = (shape: Shape, angle: number, distance: number, height = 0): Shape => {
  const { x, y, z } = ahead(ZERO, angle, distance, height);
  return shape.move(x, y, z);
};
