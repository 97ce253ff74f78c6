// Geometry is what `bake` gives: the one format that the renderer draws and the collision world reads.

/** Every array but `indices` holds three numbers for each vertex. */
export interface Geometry {
  positions: Float32Array;
  /** Unit length, or zero where a vertex touches no triangle with any area. */
  normals: Float32Array;
  /** u, v and the texture layer. Layer -1 is plain white. */
  uvs: Float32Array;
  /** Red, green and blue, as on screen: 0 to 1. */
  colors: Float32Array;
  /** Three to a triangle, counter-clockwise seen from the front. */
  indices: Uint32Array;
}
