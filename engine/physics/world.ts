// A world is a list of colliders, and a collider is triangles in world space under a tree of boxes.

import { length, normalize, triangleNormal, type Vec, vec } from '../math/vec.ts';
import { buildTree, crossesBox, type Mesh, type Tree } from './tree.ts';

export interface ColliderOptions {
  surface?: string | number;
  category?: number;
}

export interface Collider extends ColliderOptions {
  mesh: Mesh;
  tree: Tree;
}

export type World = Collider[];

export const createWorld = (): World => [];

export const addCollider = (world: World, geometry: Mesh, options?: ColliderOptions): Collider => {
  const collider = { ...options, mesh: geometry, tree: buildTree(geometry) };
  world.push(collider);
  return collider;
};

export const eachTriangleNear = (
  world: World,
  start: Vec,
  span: Vec,
  radius: number,
  visit: (corners: Vec[], face: Vec, collider: Collider) => void,
): void => {
  for (const collider of world) {
    const { positions, indices } = collider.mesh;
    const corner = (at: number): Vec =>
      vec(positions[indices[at] * 3], positions[indices[at] * 3 + 1], positions[indices[at] * 3 + 2]);
    const walk = (tree: Tree): void => {
      if (!crossesBox(tree.box, start, span, radius, 1)) return;
      for (const branch of tree.branches) walk(branch);
      for (const triangle of tree.triangles) {
        const corners = [corner(triangle), corner(triangle + 1), corner(triangle + 2)];
        const face = triangleNormal(corners[0], corners[1], corners[2]);
        if (length(face) > 1e-7) visit(corners, normalize(face), collider);
      }
    };
    walk(collider.tree);
  }
};
