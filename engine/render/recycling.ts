// The browser frees a forgotten geometry's GPU memory only when it next collects garbage. An endless world cannot wait.

import type { Geometry } from '../math/geometry.ts';
import type { Feature, Instances } from './types.ts';

/** Frees the GPU's copy of each geometry, and set of instances, as it leaves the scene. One that returns is sent again. */
export const recycling = (): Feature => {
  let shown = new Set<Geometry | Instances | undefined>();
  return {
    tick: ({ gl, uploads, current }) => {
      const before = shown;
      shown = new Set();
      current.forEach((_, node) => shown.add(node.geometry).add(node.instances));
      // Deleting a buffer would take it out of the bound mesh, which may share it and still be in use.
      gl.bindVertexArray(null);
      for (const gone of before) {
        if (!gone || shown.has(gone)) continue;
        for (const part of [gone, ...Object.values(gone)]) {
          const upload = uploads.get(part);
          if (upload instanceof WebGLBuffer) gl.deleteBuffer(upload);
          else if (upload) gl.deleteVertexArray(upload);
          uploads.delete(part);
        }
      }
    },
  };
};
