import { check } from '../dev.ts';
import type { Shape } from './shape.ts';

/** A development check. A layer is blended across a triangle, so it shows every texture between its corners' layers. */
export const checkLayerSpans = ({ vertices, indices }: Pick<Shape, 'vertices' | 'indices'>): void => {
  for (let first = 0; first < indices.length; first += 3) {
    const corners = [vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]];
    const low = Math.floor(Math.min(corners[0].layer, corners[1].layer, corners[2].layer));
    const high = Math.ceil(Math.max(corners[0].layer, corners[1].layer, corners[2].layer));
    if (high - low > 1) {
      check(
        false,
        `The triangle at ${corners[0].x}, ${corners[0].y}, ${corners[0].z} spans texture layers ${low} to ${high}, ` +
          'and would show each one between. Order the textures so that those which meet are neighbours.',
      );
    }
  }
};
