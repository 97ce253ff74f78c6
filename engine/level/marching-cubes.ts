// Turns a density into triangles, in two passes: sample a grid and find the cubes that the surface crosses, then mesh those.
// A vertex belongs to a grid edge, so all the cubes around that edge share it. Normals are the slope of the samples,
// which reach one cell past the grid, so neighbouring chunks light their border alike.
// Nothing thinner than a cell is sure to show, and the mesh is open where the solid leaves the grid.

import { DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { mix } from '../math/scalar.ts';
import type { Vec } from '../math/vec.ts';
import { cubeCases } from './cube-cases.ts';
import { checkGrid, type Density, failDensity } from './density.ts';

/** The surface of `density` in a box of `cells` cubes from `origin`, in world space. It is white, on texture layer 0. */
export const marchingCubes = (density: Density, origin: Vec, cells: Vec, cellSize: number): Geometry => {
  if (DEV) checkGrid('marchingCubes', origin, cells, cellSize, 3);
  const row = cells.x + 3;
  const slab = row * (cells.y + 3);
  const samples = new Float32Array(slab * (cells.z + 3));
  const cases = new Uint8Array(slab * (cells.z + 3));
  /** The last corner of each cube that the surface passes through. */
  const crossed: number[] = [];
  let indexCount = 0;

  for (let z = 0; z <= cells.z; z++) {
    for (let y = 0; y <= cells.y; y++) {
      for (let x = 0; x <= cells.x; x++) {
        const at = x + 1 + (y + 1) * row + (z + 1) * slab;
        samples[at] = density(origin.x + x * cellSize, origin.y + y * cellSize, origin.z + z * cellSize);
        if (DEV && !Number.isFinite(samples[at]))
          failDensity(samples[at], origin.x + x * cellSize, origin.y + y * cellSize, origin.z + z * cellSize);
        // This point is the last corner of a cube. The other seven are known from the cubes before it on each axis.
        const solids =
          (samples[at] > 0 ? 128 : 0) |
          ((cases[at - 1] >> 1) & 64) |
          ((cases[at - row] >> 2) & 48) |
          (cases[at - slab] >> 4);
        cases[at] = solids;
        if (solids && solids < 255 && x && y && z) {
          crossed.push(at);
          indexCount += cubeCases[solids].length;
        }
      }
    }
  }

  const placeX = (at: number): number => origin.x + ((at % row) - 1) * cellSize;
  const placeY = (at: number): number => origin.y + ((((at % slab) / row) | 0) - 1) * cellSize;
  const placeZ = (at: number): number => origin.z + (((at / slab) | 0) - 1) * cellSize;
  // The border around the grid is sampled only where a normal needs it, which saves a tenth of the samples.
  const sampleBorder = (at: number): number => (samples[at] = density(placeX(at), placeY(at), placeZ(at)));
  const fall = (at: number, stride: number): number =>
    (samples[at - stride] || sampleBorder(at - stride)) - (samples[at + stride] || sampleBorder(at + stride));

  const indices = new Uint32Array(indexCount);
  const positions = new Float32Array(indexCount * 3);
  const normals = new Float32Array(indexCount * 3);
  /** For each grid edge, one more than the index of its vertex. */
  const vertices = new Uint32Array(slab * (cells.z + 3) * 3);
  let written = 0;
  indexCount = 0;
  for (const last of crossed) {
    for (const edge of cubeCases[cases[last]]) {
      const from = last - (edge & 1 ? 0 : 1) - (edge & 2 ? 0 : row) - (edge & 4 ? 0 : slab);
      const key = from * 3 + (edge >> 3);
      if (!vertices[key]) {
        const to = from + (edge < 8 ? 1 : edge < 16 ? row : slab);
        const along = samples[from] / (samples[from] - samples[to]);
        const x = mix(fall(from, 1), fall(to, 1), along);
        const y = mix(fall(from, row), fall(to, row), along);
        const z = mix(fall(from, slab), fall(to, slab), along);
        const steepness = Math.sqrt(x * x + y * y + z * z) || 1;
        normals[written] = x / steepness;
        positions[written++] = placeX(from) + (edge < 8 ? along * cellSize : 0);
        normals[written] = y / steepness;
        positions[written++] = placeY(from) + (edge & 8 ? along * cellSize : 0);
        normals[written] = z / steepness;
        positions[written++] = placeZ(from) + (edge & 16 ? along * cellSize : 0);
        vertices[key] = written / 3;
      }
      indices[indexCount++] = vertices[key] - 1;
    }
  }
  return {
    positions: positions.slice(0, written),
    normals: normals.slice(0, written),
    uvs: new Float32Array(written),
    colors: new Float32Array(written).fill(1),
    indices,
  };
};
