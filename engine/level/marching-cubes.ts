// Turns a density into triangles, one cube of a grid at a time. Each grid point is sampled once, when first needed.
// A vertex belongs to a grid edge, so all the cubes around that edge share it. Normals are the slope of the samples,
// which reach one cell past the grid, so neighbouring chunks light their border alike.
// Nothing thinner than a cell is sure to show, and the mesh is open where the solid leaves the grid.

import { DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { mix } from '../math/scalar.ts';
import { normalize, type Vec, vec } from '../math/vec.ts';
import { cubeCases } from './cube-cases.ts';
import { checkGrid, type Density, failDensity } from './density.ts';

/** The surface of `density` in a box of `cells` cubes from `origin`, in world space. It is white, on texture layer 0. */
export const marchingCubes = (density: Density, origin: Vec, cells: Vec, cellSize: number): Geometry => {
  if (DEV) checkGrid('marchingCubes', origin, cells, cellSize, 3);
  const row = cells.x + 3;
  const slab = row * (cells.y + 3);
  const samples = new Float32Array(slab * (cells.z + 3));
  const cases = new Int32Array(slab * (cells.z + 3));
  /** For each grid edge, one more than the index of its vertex. */
  const vertices = new Int32Array(slab * (cells.z + 3) * 3);
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];

  const sample = (x: number, y: number, z: number): number =>
    (samples[x + 1 + (y + 1) * row + (z + 1) * slab] ||= density(
      origin.x + x * cellSize,
      origin.y + y * cellSize,
      origin.z + z * cellSize,
    ));

  const addVertex = (x: number, y: number, z: number, axis: number): number => {
    const endX = x + +(axis === 0);
    const endY = y + +(axis === 1);
    const endZ = z + +(axis === 2);
    const along = sample(x, y, z) / (sample(x, y, z) - sample(endX, endY, endZ));
    const fall = (stepX: number, stepY: number, stepZ: number): number =>
      mix(
        sample(x - stepX, y - stepY, z - stepZ) - sample(x + stepX, y + stepY, z + stepZ),
        sample(endX - stepX, endY - stepY, endZ - stepZ) - sample(endX + stepX, endY + stepY, endZ + stepZ),
        along,
      );
    const normal = normalize(vec(fall(1, 0, 0), fall(0, 1, 0), fall(0, 0, 1)));
    normals.push(normal.x, normal.y, normal.z);
    return (
      positions.push(
        origin.x + mix(x, endX, along) * cellSize,
        origin.y + mix(y, endY, along) * cellSize,
        origin.z + mix(z, endZ, along) * cellSize,
      ) / 3
    );
  };

  for (let z = 0; z <= cells.z; z++) {
    for (let y = 0; y <= cells.y; y++) {
      for (let x = 0; x <= cells.x; x++) {
        const value = sample(x, y, z);
        if (DEV && !Number.isFinite(value))
          failDensity(value, origin.x + x * cellSize, origin.y + y * cellSize, origin.z + z * cellSize);
        // This point is the last corner of a cube. The other seven are known from the cubes before it on each axis.
        const at = x + 1 + (y + 1) * row + (z + 1) * slab;
        const solids = (cases[at] =
          (+(value > 0) << 7) | ((cases[at - 1] >> 1) & 64) | ((cases[at - row] >> 2) & 48) | (cases[at - slab] >> 4));
        if (solids % 255 && x && y && z) {
          for (const edge of cubeCases[solids]) {
            const lowX = x - 1 + (edge & 1);
            const lowY = y - 1 + ((edge >> 1) & 1);
            const lowZ = z - 1 + ((edge >> 2) & 1);
            const key = (lowX + lowY * row + lowZ * slab) * 3 + (edge >> 3);
            indices.push((vertices[key] ||= addVertex(lowX, lowY, lowZ, edge >> 3)) - 1);
          }
        }
      }
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    uvs: new Float32Array(positions.length),
    colors: new Float32Array(positions.length).fill(1),
    indices: new Uint32Array(indices),
  };
};
