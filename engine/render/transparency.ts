// See-through nodes are drawn after the solid ones, the farthest first. They sort by their origins, not by triangle.

import { vec } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { drawBlended } from './blend.ts';
import { drawNodes } from './draw.ts';
import { nearestFirst } from './scene.ts';
import type { Feature, MeshNode } from './types.ts';

/** Blends each node that has an `opacity`, times its texture's alpha. List it after `fog` and the sky. */
export const transparency = (): Feature => {
  let seeThrough: MeshNode[];
  return {
    declarations: glsl`uniform float opacity;`,
    finish: glsl`if (opacity >= 0.0) pixel *= opacity * albedo.w;`,
    tick: renderer => {
      seeThrough = nearestFirst(
        renderer,
        renderer.nodes.filter(node => node.opacity !== undefined),
        // Parallel rays come from very far behind.
        renderer.camera.lens && vec(0, 0, renderer.camera.lens.focus * 1e6),
      ).reverse();
      renderer.nodes = renderer.nodes.filter(node => node.opacity === undefined);
    },
    bindNode: ({ gl }, uniform, node) => gl.uniform1f(uniform(glsl`opacity`), node.opacity ?? -1),
    after: renderer => drawBlended(renderer.gl, () => drawNodes(renderer, renderer.program, seeThrough)),
  };
};
