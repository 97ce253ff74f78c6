// A held item is an ordinary node, drawn in the ordinary passes. Its depth is squeezed into the nearest hundredth of the
// range, which the scene uses only within a millimetre of the near plane, so it wins against walls and still hides itself.

import { glsl } from '../tags.ts';
import { immersion } from '../xr/immersion.ts';
import type { Feature, MeshNode, Renderer, SceneNode } from './types.ts';

/** A held item is not where it seems to be, so it casts no shadow. */
export const shadowCasters = (renderer: Renderer): MeshNode[] =>
  renderer.held ? renderer.nodes.filter(node => !renderer.held!.has(node)) : renderer.nodes;

/** Draws `item` and its children in front of the whole scene. Make it a child of the camera. */
export const heldItem = (item: SceneNode): Feature => ({
  declarations: glsl`uniform float held;`,
  // It is lit as if it were five times nearer, where it is on the eye's side of any wall, and seen from the same angle.
  project: glsl`
  if (held > 0.0) {
    gl_Position.z = mix(-gl_Position.w, gl_Position.z, 0.01);
    // This moves nothing. It tells outlines, through w, that depth changes a hundred times more slowly.
    gl_Position *= 100.0;
    worldPosition = mix(camera[3].xyz, worldPosition, 0.2);
  }`,
  tick: renderer => {
    const hold = (node: SceneNode): void => {
      renderer.held!.add(node);
      for (const child of node.children ?? []) hold(child);
    };
    renderer.held = new Set();
    // Two eyes can tell how far away it is, and it hurts them to see it through a nearer wall.
    if (!immersion.session) hold(item);
  },
  bindNode: ({ gl, held }, uniform, node) => gl.uniform1f(uniform(glsl`held`), Number(held!.has(node))),
});
