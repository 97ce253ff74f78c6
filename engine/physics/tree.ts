// A binary tree of boxes with one triangle in each leaf, laid out depth first in one array. It needs no bounds and no
// tuning: each branch splits where a sample of its triangles is most spread out. It takes 64 bytes a triangle.

import { times } from '../math/scalar.ts';

/** The part of a `Geometry` that collision reads. */
export interface Mesh {
  positions: Float32Array;
  indices: ArrayLike<number>;
}

// A node is eight numbers: the low corner, the high corner, and these two.
export const HIGH = 3;
/** In a branch, where its second child starts; the first follows the branch itself. In a leaf, `-triangle`. */
export const LINK = 6;
/** Along this axis, the first child mostly lies before the second. It only orders the search. */
export const AXIS = 7;
export const NODE_SIZE = 8;

/** Beyond this a link would not fit a 32-bit float. */
export const MAX_TRIANGLES = 5e6;

/**
 * Fills `node` and all below it from `order[from]` up to `order[to]`. A triangle is named by where it starts in `indices`.
 * The arrays are arguments and the lookups are written out, since a closure makes this a third slower.
 */
const buildNode = (
  positions: Float32Array,
  indices: ArrayLike<number>,
  order: number[],
  tree: Float32Array,
  node: number,
  from: number,
  to: number,
): void => {
  if (to - from < 2) {
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[order[from]] * 3 + axis];
      const b = positions[indices[order[from] + 1] * 3 + axis];
      const c = positions[indices[order[from] + 2] * 3 + axis];
      tree[node + axis] = Math.min(a, b, c);
      tree[node + axis + HIGH] = Math.max(a, b, c);
    }
    tree[node + LINK] = -order[from];
    return;
  }

  // A triangle counts as being at its first corner. Of a few, find the furthest along any axis from the last one.
  // Small branches are most of the tree, and gain nothing from more than one sample. A pair needs none.
  let widest = 0;
  let splitAxis = 0;
  let middle = 0;
  for (let at = from; at < to - 2; at += 3 + ((to - from) >> 2))
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[order[at]] * 3 + axis];
      const b = positions[indices[order[to - 1]] * 3 + axis];
      if (Math.abs(a - b) > widest) {
        widest = Math.abs(a - b);
        splitAxis = axis;
        middle = (a + b) / 2;
      }
    }

  let split = from;
  for (let at = from; at < to; at++) {
    const triangle = order[at];
    if (positions[indices[triangle] * 3 + splitAxis] < middle) {
      order[at] = order[split];
      order[split++] = triangle;
    }
  }
  // Triangles that share that corner cannot be told apart, so any half will do.
  if (split === from || split === to) split = (from + to) >> 1;

  const first = node + NODE_SIZE;
  const second = node + (split - from) * (2 * NODE_SIZE);
  buildNode(positions, indices, order, tree, first, from, split);
  buildNode(positions, indices, order, tree, second, split, to);
  for (let axis = 0; axis < 3; axis++) {
    tree[node + axis] = Math.min(tree[first + axis], tree[second + axis]);
    tree[node + axis + HIGH] = Math.max(tree[first + axis + HIGH], tree[second + axis + HIGH]);
  }
  tree[node + LINK] = second;
  tree[node + AXIS] = splitAxis;
};

export const buildTree = ({ positions, indices }: Mesh): Float32Array => {
  const order = times(indices.length / 3, index => index * 3);
  const tree = new Float32Array(order.length * (2 * NODE_SIZE));
  buildNode(positions, indices, order, tree, 0, 0, order.length);
  return tree;
};
