// Measures a density in metres, once, so that later queries are cheap and right however steep or flat the density is.
// Grid points beside the surface find their nearest point on it, and then hand it to their neighbours in four sweeps:
// linear time. It knows only the surface inside its box and margin, and takes 4 bytes a point.

import { check, DEV } from '../dev.ts';
import { clamp, mix } from '../math/scalar.ts';
import type { Vec } from '../math/vec.ts';
import { checkGrid, type Density, failDensity } from './density.ts';

/** In cells. */
const DISC_RADIUS = 1.2;

/** Offers each grid point the nearest points of its three neighbours toward a corner. */
const sweep = (
  surface: number[],
  nearest: Int32Array,
  squares: Float32Array,
  width: number,
  height: number,
  depth: number,
  corner: number,
): void => {
  const stepX = corner & 1 ? -1 : 1;
  const stepY = corner & 2 ? -1 : 1;
  const stepZ = corner & 4 ? -1 : 1;
  const strides = [stepX, stepY * width, stepZ * width * height];
  for (let z = stepZ > 0 ? 0 : depth - 1; z >= 0 && z < depth; z += stepZ)
    for (let y = stepY > 0 ? 0 : height - 1; y >= 0 && y < height; y += stepY)
      for (let x = stepX > 0 ? 0 : width - 1; x >= 0 && x < width; x += stepX) {
        const at = x + (y + z * height) * width;
        let best = nearest[at];
        let least = squares[at];
        for (let axis = 0; axis < 3; axis++) {
          // A neighbour that wraps to another row still offers a true surface point, so borders need no care.
          const from = at - strides[axis];
          const point = from >= 0 && from < nearest.length ? nearest[from] : 0;
          const square = (surface[point] - x) ** 2 + (surface[point + 1] - y) ** 2 + (surface[point + 2] - z) ** 2;
          if (square < least) {
            least = square;
            best = point;
          }
        }
        nearest[at] = best;
        squares[at] = least;
      }
};

/**
 * A density that is the distance to the surface of `density`: positive in rock, negative in the open. It covers the
 * same box as `marchingCubes`, and `margin` more cells all round: make that wider than what collides with it.
 * Past the margin it repeats its border, and a box with no surface reads a billion metres.
 */
export const distanceField = (density: Density, origin: Vec, cells: Vec, cellSize: number, margin = 2): Density => {
  if (DEV) {
    check(Number.isInteger(margin) && margin >= 0, `distanceField got a margin of ${margin}. Give whole cells.`);
    checkGrid('distanceField', origin, cells, cellSize, margin * 2 + 1);
  }
  const width = cells.x + margin * 2 + 1;
  const height = cells.y + margin * 2 + 1;
  const depth = cells.z + margin * 2 + 1;
  const slab = width * height;
  const values = new Float32Array(slab * depth);
  const eachPoint = (visit: (at: number, x: number, y: number, z: number) => void): void => {
    for (let z = 0, at = 0; z < depth; z++)
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(at++, x, y, z);
  };

  const sampleAll = (): void =>
    eachPoint((at, column, level, layer) => {
      const x = origin.x + (column - margin) * cellSize;
      const y = origin.y + (level - margin) * cellSize;
      const z = origin.z + (layer - margin) * cellSize;
      values[at] = density(x, y, z);
      if (DEV && !Number.isFinite(values[at])) failDensity(values[at], x, y, z);
    });

  // In a function of its own, so that the field does not keep its working arrays alive.
  const measureAll = (): void => {
    /** Points on the surface, in cells, each followed by its normal. The first stands for none. */
    const surface = [1e9 / cellSize, 0, 0, 1, 0, 0];
    const nearest = new Int32Array(values.length);
    const squares = new Float32Array(values.length).fill(surface[0] ** 2);

    const crosses = (at: number, stride: number, place: number, count: number): boolean =>
      (place > 0 && values[at - stride] > 0 !== values[at] > 0) ||
      (place < count - 1 && values[at + stride] > 0 !== values[at] > 0);
    /** The slope on one axis, taken on the side that leads toward the surface. */
    const slope = (at: number, stride: number, place: number, count: number): number => {
      const here = values[at];
      const before = place ? values[at - stride] : here;
      const after = place < count - 1 ? values[at + stride] : here;
      return place && (place === count - 1 || before < after === here > 0) ? here - before : after - here;
    };
    eachPoint((at, x, y, z) => {
      if (crosses(at, 1, x, width) || crosses(at, width, y, height) || crosses(at, slab, z, depth)) {
        const slopeX = slope(at, 1, x, width);
        const slopeY = slope(at, width, y, height);
        const slopeZ = slope(at, slab, z, depth);
        const steepness = Math.sqrt(slopeX ** 2 + slopeY ** 2 + slopeZ ** 2);
        const steps = values[at] / steepness ** 2;
        nearest[at] = surface.length;
        squares[at] = values[at] * steps;
        surface.push(x - slopeX * steps, y - slopeY * steps, z - slopeZ * steps);
        surface.push(slopeX / steepness, slopeY / steepness, slopeZ / steepness);
      }
    });

    // From every other corner of the box, so that some sweep runs along any way from the surface on two of its axes.
    for (const corner of [0, 3, 5, 6]) sweep(surface, nearest, squares, width, height, depth, corner);

    // The points are about a cell apart, so each stands for a small disc of the surface.
    eachPoint((at, x, y, z) => {
      const point = nearest[at];
      const above =
        (x - surface[point]) * surface[point + 3] +
        (y - surface[point + 1]) * surface[point + 4] +
        (z - surface[point + 2]) * surface[point + 5];
      const beside = Math.max(Math.sqrt(Math.abs(squares[at] - above ** 2)) - DISC_RADIUS, 0);
      values[at] = Math.sqrt(above ** 2 + beside ** 2) * (values[at] > 0 ? cellSize : -cellSize);
    });
  };

  sampleAll();
  measureAll();
  return (x, y, z) => {
    const column = clamp((x - origin.x) / cellSize + margin, 0, width - 1.000001);
    const level = clamp((y - origin.y) / cellSize + margin, 0, height - 1.000001);
    const layer = clamp((z - origin.z) / cellSize + margin, 0, depth - 1.000001);
    const alongX = (at: number): number => mix(values[at], values[at + 1], column % 1);
    const alongY = (at: number): number => mix(alongX(at), alongX(at + width), level % 1);
    const first = (column | 0) + (level | 0) * width + (layer | 0) * slab;
    return mix(alongY(first), alongY(first + slab), layer % 1);
  };
};
