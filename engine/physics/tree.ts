// A tree of boxes over triangles, and the one walk through it that serves every query: a segment with a thickness.
// A ray has no thickness and a sphere has no length.

import type { Vec } from '../math/vec.ts';

/** The part of a `Geometry` that collision reads. */
export interface Mesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export interface Tree {
  /** The low x, y and z, then the high. */
  box: number[];
  /** Two, or none in a leaf. */
  branches: Tree[];
  /** Where each triangle starts in `indices`. Empty except in a leaf. */
  triangles: number[];
}

const LEAF_SIZE = 8;

export const buildTree = ({ positions, indices }: Mesh): Tree => {
  const build = (triangles: number[]): Tree => {
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    for (const triangle of triangles)
      for (let corner = 0; corner < 3; corner++)
        for (let axis = 0; axis < 3; axis++) {
          const value = positions[indices[triangle + corner] * 3 + axis];
          box[axis] = Math.min(box[axis], value);
          box[axis + 3] = Math.max(box[axis + 3], value);
        }
    if (triangles.length <= LEAF_SIZE) return { box, branches: [], triangles };
    let widest = 0;
    for (let axis = 0; axis < 3; axis++) if (box[axis + 3] - box[axis] > box[widest + 3] - box[widest]) widest = axis;
    triangles.sort((a, b) => positions[indices[a] * 3 + widest] - positions[indices[b] * 3 + widest]);
    return { box, branches: [triangles.splice(triangles.length / 2), triangles].map(build), triangles: [] };
  };
  return build(Array.from({ length: indices.length / 3 }, (_, index) => index * 3));
};

export const crossesBox = (box: number[], start: Vec, span: Vec, radius: number, reach: number): boolean => {
  let enter = 0;
  let leave = reach;
  for (const [axis, from, along] of [
    [0, start.x, span.x],
    [1, start.y, span.y],
    [2, start.z, span.z],
  ]) {
    const low = (box[axis] - radius - from) / along;
    const high = (box[axis + 3] + radius - from) / along;
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return !(enter > leave);
};
