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
  const centerOf = (triangle: number, axis: number): number =>
    coordinate(triangle, axis) + coordinate(triangle + 1, axis) + coordinate(triangle + 2, axis);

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

    let widest = 0;
    let splitAxis = 0;
    let middle = 0;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = from; at < to; at += 1 + ((to - from) >> 3)) {
        const center = centerOf(order[at], axis);
        low = Math.min(low, center);
        high = Math.max(high, center);
      }
      if (high - low > widest) {
        widest = high - low;
        splitAxis = axis;
        middle = low + widest / 2;
      }
    }

    let split = from;
    for (let at = from; at < to; at++) {
      const triangle = order[at];
      if (centerOf(triangle, splitAxis) < middle) {
        order[at] = order[split];
        order[split++] = triangle;
      }
    }
    // Triangles that share one centre cannot be told apart, so any half will do.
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
