// A binary tree of boxes with one triangle in each leaf, laid out depth first in one array. It needs no bounds and no
// tuning: each branch splits where a sample of its triangles is most spread out. It takes 64 bytes a triangle.

/** The part of a `Geometry` that collision reads. */
export interface Mesh {
  positions: Float32Array;
  indices: ArrayLike<number>;
}

// A node is eight numbers: the low corner, the high corner, and these two.
export const HIGH = 3;
/** In a branch, where its second child starts; the first follows the branch itself. In a leaf, `~triangle`. */
export const LINK = 6;
/** Along this axis, the first child lies before the second. */
export const AXIS = 7;
export const NODE_SIZE = 8;

/** Beyond this a link would not fit a 32-bit float. */
export const MAX_TRIANGLES = 5e6;

/** A triangle is named by where it starts in `indices`. */
export const buildTree = ({ positions, indices }: Mesh): Float32Array => {
  const order = new Uint32Array(indices.length / 3).map((_, index) => index * 3);
  const tree = new Float32Array(order.length * 2 * NODE_SIZE);
  const coordinate = (corner: number, axis: number): number => positions[indices[corner] * 3 + axis];

  const build = (node: number, from: number, to: number): void => {
    if (to - from < 2) {
      const triangle = order[from];
      for (let axis = 0; axis < 3; axis++) {
        const a = coordinate(triangle, axis);
        const b = coordinate(triangle + 1, axis);
        const c = coordinate(triangle + 2, axis);
        tree[node + axis] = Math.min(a, b, c);
        tree[node + axis + HIGH] = Math.max(a, b, c);
      }
      tree[node + LINK] = ~triangle;
      return;
    }

    // A triangle counts as being at its first corner. Of a few, find the furthest along any axis from the last one.
    let widest = 0;
    let splitAxis = 0;
    let middle = 0;
    for (let at = from; at < to - 1; at += 1 + ((to - from) >> 2))
      for (let axis = 0; axis < 3; axis++) {
        const a = coordinate(order[at], axis);
        const b = coordinate(order[to - 1], axis);
        if (Math.abs(a - b) > widest) {
          widest = Math.abs(a - b);
          splitAxis = axis;
          middle = (a + b) / 2;
        }
      }

    // Swapping every time is harmless, and quicker than a branch that cannot be predicted.
    let split = from;
    for (let at = from; at < to; at++) {
      const triangle = order[at];
      order[at] = order[split];
      order[split] = triangle;
      split += +(coordinate(triangle, splitAxis) < middle);
    }
    // Triangles that share that corner cannot be told apart, so any half will do.
    if (split === from || split === to) split = (from + to) >> 1;

    const first = node + NODE_SIZE;
    const second = node + (split - from) * 2 * NODE_SIZE;
    build(first, from, split);
    build(second, split, to);
    for (let axis = 0; axis < 3; axis++) {
      tree[node + axis] = Math.min(tree[first + axis], tree[second + axis]);
      tree[node + axis + HIGH] = Math.max(tree[first + axis + HIGH], tree[second + axis + HIGH]);
    }
    tree[node + LINK] = second;
    tree[node + AXIS] = splitAxis;
  };

  build(0, 0, order.length);
  return tree;
};
