// The benchmark's level: rolling ground with a crate to each 40 square metres, the same for every library.

export interface Level {
  positions: Float32Array;
  indices: Uint32Array;
  /** The ground spans this many metres along x and z, from the origin. */
  size: number;
}

export const groundHeight = (x: number, z: number): number =>
  3 * Math.sin(x / 11) * Math.cos(z / 13) + 0.5 * Math.sin(x / 2.3 + z / 3.1);

// biome-ignore format: one face to a pair
const CRATE = [0,1,3, 0,3,2, 4,6,7, 4,7,5, 0,4,5, 0,5,1, 2,3,7, 2,7,6, 0,2,6, 0,6,4, 1,5,7, 1,7,3];

export const makeLevel = (triangles: number, size: number, random: () => number): Level => {
  const crates = Math.round((size * size) / 40);
  const cells = Math.ceil(Math.sqrt((triangles - crates * 12) / 2));
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= cells; row++)
    for (let column = 0; column <= cells; column++) {
      const x = (column / cells) * size;
      const z = (row / cells) * size;
      const at = positions.push(x, groundHeight(x, z), z) / 3 - 1;
      if (row && column) indices.push(at, at - cells - 1, at - 1, at - 1, at - cells - 1, at - cells - 2);
    }
  for (let crate = 0; crate < crates; crate++) {
    const x = random() * size;
    const z = random() * size;
    const side = 0.5 + random() * 2;
    const first = positions.length / 3;
    for (let corner = 0; corner < 8; corner++)
      positions.push(x + (corner >> 2) * side, groundHeight(x, z) + (corner & 2 ? side : -1), z + (corner & 1) * side);
    indices.push(...CRATE.map(corner => first + corner));
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices), size };
};
