import { check, DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { add, normalize, triangleNormal, type Vec, vec, ZERO } from '../math/vec.ts';
import { checkLayerSpans } from './layers.ts';
import type { Shape, Vertex } from './shape.ts';

/** The last step of modelling. It leaves the shape as it was, and takes time in proportion to its size. */
export const bake = ({ vertices, indices }: Shape): Geometry => {
  if (DEV) {
    const finite = vertices.every(vertex => Number.isFinite(vertex.x + vertex.y + vertex.z));
    check(finite, 'bake found a vertex at NaN or infinity. Look at what your each() callbacks assign.');
    if (vertices.some(vertex => vertex.layer % 1)) checkLayerSpans({ vertices, indices });
  }
  // Larger triangles count for more, since their normals are longer.
  const normals = vertices.map((): Vec => ZERO);
  for (let first = 0; first < indices.length; first += 3) {
    const corners = [vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]];
    const normal = triangleNormal(corners[0], corners[1], corners[2]);
    for (const corner of corners) normals[corner.normalSlot] = add(normals[corner.normalSlot], normal);
  }
  const gather = (read: (vertex: Vertex) => Vec): Float32Array => {
    // `flatMap` and `set` are shorter, but slow a large model's start-up.
    const data = new Float32Array(vertices.length * 3);
    let at = 0;
    for (const vertex of vertices) {
      const value = read(vertex);
      data[at++] = value.x;
      data[at++] = value.y;
      data[at++] = value.z;
    }
    return data;
  };
  return {
    positions: gather(vertex => vertex),
    normals: gather(vertex => normalize(normals[vertex.normalSlot])),
    uvs: gather(vertex => vec(vertex.u, vertex.v, vertex.layer)),
    colors: gather(vertex => vertex.color),
    indices: new Uint32Array(indices),
  };
};
