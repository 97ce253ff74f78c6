// The ways to start a shape.

import { check, DEV } from '../dev.ts';
import { times } from '../math/scalar.ts';
import { vec } from '../math/vec.ts';
import { Shape, type Vertex } from './shape.ts';

export const createVertex = (
  x: number,
  y: number,
  z: number,
  u: number,
  v: number,
  side: number,
  normalSlot: number,
): Vertex => ({
  x,
  y,
  z,
  u,
  v,
  side,
  normalSlot,
  layer: -1,
  color: vec(1, 1, 1),
  selected: true,
});

/** A box centred on the origin. Each side is a grid with its own vertices, and shows a whole texture, upright. */
export const cube = (
  width: number,
  height: number,
  depth: number,
  segmentsX = 1,
  segmentsY = 1,
  segmentsZ = 1,
): Shape => {
  if (DEV) {
    check(Number.isFinite(width + height + depth), 'cube needs a width, a height and a depth, each a finite number.');
    const segments = [segmentsX, segmentsY, segmentsZ];
    check(
      segments.every(count => Number.isInteger(count) && count > 0),
      `cube got segments ${segments}. Give whole numbers from 1 up.`,
    );
    check(
      segmentsX * segmentsY + segmentsY * segmentsZ + segmentsZ * segmentsX <= 2e6,
      'cube would have over 4 million squares. Use fewer segments.',
    );
  }
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (let side = 0; side < 6; side++) {
    const columns = side < 2 ? segmentsZ : segmentsX;
    const rows = side >> 1 === 1 ? segmentsZ : segmentsY;
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        // Measured from the middle, so that two sides give their shared edge exactly the same numbers.
        const right = (column - columns / 2) / columns;
        const up = (row - rows / 2) / rows;
        const x = [0.5, -0.5, right, right, right, -right][side];
        const y = [up, up, 0.5, -0.5, up, up][side];
        const z = [-right, right, -up, up, 0.5, -0.5][side];
        const index = vertices.length;
        vertices.push(createVertex(x * width, y * height, z * depth, 0.5 + right, 0.5 - up, side, index));
        if (row && column) {
          indices.push(index, index - 1, index - columns - 2, index, index - columns - 2, index - columns - 1);
        }
      }
    }
  }
  return new Shape(vertices, indices);
};

/** A smooth ball about the origin, with a radius along each axis. It is a cube of `segments` a side, made round. */
export const ball = (radiusX: number, radiusY = radiusX, radiusZ = radiusX, segments = 4): Shape =>
  cube(1, 1, 1, segments, segments, segments).spherify(1).smooth().scale(radiusX, radiusY, radiusZ);

/** A shape from x, y, z triples and triangle indices. Triangles that share a vertex share its normal. */
export const shapeFrom = (positions: ArrayLike<number>, indices: ArrayLike<number>): Shape => {
  if (DEV) {
    const count = positions.length / 3;
    check(Number.isInteger(count), `shapeFrom got ${positions.length} numbers for positions. Give three a vertex.`);
    check(indices.length % 3 === 0, `shapeFrom got ${indices.length} indices. Give three a triangle.`);
    check(Array.from(positions).every(Number.isFinite), 'shapeFrom got a position that is not a finite number.');
    const known = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
    check(Array.from(indices).every(known), `shapeFrom got an index outside 0 to ${count - 1}. Indices count from 0.`);
  }
  return new Shape(
    times(positions.length / 3, at =>
      createVertex(positions[at * 3], positions[at * 3 + 1], positions[at * 3 + 2], 0, 0, 0, at),
    ),
    Array.from(indices),
  );
};
