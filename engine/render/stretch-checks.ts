// Development only: notices something stretched that would be drawn wrongly without `stretching`.

import { check } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import type { Vec } from '../math/vec.ts';
import type { Renderer } from './types.ts';

/** Geometries that are known to need no help, and renderers that have been warned. */
const settled = /* @__PURE__ */ new WeakSet<Geometry | Renderer>();

const isUneven = (axisScale?: Vec): boolean =>
  !!axisScale && (axisScale.x !== axisScale.y || axisScale.y !== axisScale.z);

/** A normal that lies along an axis keeps its direction, so a stretched box is lit rightly as it is. */
const isBoxy = ({ normals }: Geometry): boolean => normals.every(part => Math.abs(part * (Math.abs(part) - 1)) < 1e-4);

export const checkStretching = (renderer: Renderer): void => {
  if (renderer.features.some(({ attributes }) => attributes?.includes('vec3 stretch;'))) return;
  for (const { instances } of renderer.nodes)
    check(
      !instances?.stretches,
      "An instance has an axisScale. Add stretching() to the renderer's features, after instancing().",
    );
  for (const node of settled.has(renderer) ? [] : renderer.nodes) {
    const { axisScale, parent } = renderer.current.get(node)!;
    // What is turned inside a stretched space is sheared, whatever its shape.
    const isSheared = isUneven(parent?.stretched) || (node.instances && isUneven(axisScale));
    if (!isSheared && (!isUneven(axisScale) || settled.has(node.geometry))) continue;
    if (!isSheared && isBoxy(node.geometry)) settled.add(node.geometry);
    else {
      settled.add(renderer);
      console.warn("A node's axisScale bends its lighting. Add stretching() to the renderer's features.");
      return;
    }
  }
};
