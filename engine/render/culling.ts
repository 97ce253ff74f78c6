// Frustum culling by a ball around each geometry's origin. What is out of view still casts its shadow.

import type { Geometry } from '../math/geometry.ts';
import { transformPoint, untransformPoint } from '../math/matrix.ts';
import { ZERO } from '../math/vec.ts';
import { lensOf } from '../math/view.ts';
import { frameMatrix, growthOf } from './scene.ts';
import type { Feature } from './types.ts';

export const reachOf = ({ positions }: Geometry): number => {
  let reach = 0;
  for (let at = 0; at < positions.length; at += 3) {
    reach = Math.max(reach, Math.hypot(positions[at], positions[at + 1], positions[at + 2]));
  }
  return reach;
};

/** Skips nodes that are out of view. `margin` is how far, in metres, morphing or a vertex piece may move a vertex. */
export const culling = (margin = 1): Feature => {
  const reaches = new WeakMap<Geometry, number>();
  return {
    before: renderer => {
      const { camera, canvas, eye } = renderer;
      const view = eye ? eye.matrix : frameMatrix(renderer, camera);
      const lens = eye ? eye.lens : lensOf(camera, canvas);
      renderer.visible = renderer.nodes.filter(node => {
        // Copies may be anywhere.
        if (node.instances) return true;
        const matrix = frameMatrix(renderer, node);
        if (!reaches.has(node.geometry)) reaches.set(node.geometry, reachOf(node.geometry));
        const reach = reaches.get(node.geometry)! * growthOf(renderer, node, matrix) + margin;
        const { x, y, z } = untransformPoint(view, transformPoint(matrix, ZERO));
        const within = (offset: number, zoom: number): boolean =>
          Math.abs(offset) * zoom + z < reach * Math.hypot(zoom, 1);
        if (camera.lens) {
          const { shiftX, shiftY, focus } = camera.lens;
          // Each side of the picture is a plane: through the eye, or along the view where rays are parallel.
          const inside = (offset: number, zoom: number, edge: number): boolean =>
            focus ? offset - reach < edge / zoom : offset * zoom + z * edge < reach * Math.hypot(zoom, edge);
          return (
            z < reach &&
            [1, -1].every(
              side => inside(x * side, lens[0], 1 - shiftX * side) && inside(y * side, lens[1], 1 - shiftY * side),
            )
          );
        }
        return within(x, lens[0]) && within(y, lens[1]);
      });
    },
  };
};
