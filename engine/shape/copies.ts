// Shapes that are made of copies of themselves. Like verbs, these change the shape, return it, and select all.

import { check, DEV } from '../dev.ts';
import { Shape } from './shape.ts';

/** Selects all of the shape, and copies it. Merging does that, so a game need not pay for `copy` too. */
const copyAll = (shape: Shape): Shape => new Shape([], []).merge(shape.all());

/** Adds the shape's reflection across the origin, along one axis. Model half of a thing, and mirror it. */
export const mirror = (shape: Shape, axis: 'x' | 'y' | 'z' = 'x'): Shape => {
  if (DEV) check(['x', 'y', 'z'].includes(axis), `mirror's axis is ${axis}. Give 'x', 'y' or 'z'.`);
  const image = copyAll(shape);
  // A reflection winds the other way.
  image.indices.reverse();
  return shape.merge(image.each(vertex => (vertex[axis] *= -1)));
};

/** `make(1)` for the right side, merged with `make(-1)` for the left. Unlike a mirror's halves, the two may differ. */
export const pair = (make: (side: number) => Shape): Shape => make(1).merge(make(-1));

/** Makes `count` in all. Each is the one before, turned by `yaw` about the origin and then moved by x, y and z. */
export const repeat = (shape: Shape, count: number, x: number, y: number, z: number, yaw = 0): Shape => {
  if (DEV) {
    check(Number.isInteger(count) && count > 0, `repeat got a count of ${count}. Give a whole number from 1 up.`);
    check(count * shape.vertices.length <= 4e6, 'repeat would make over 4 million vertices. Use fewer copies.');
  }
  const next = copyAll(shape);
  while (--count) shape.merge(next.rotate(0, yaw, 0).move(x, y, z));
  return shape;
};
