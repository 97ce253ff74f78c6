// A world is a list of colliders, and a collider is triangles in world space under a tree of boxes. Every query is one
// walk through those trees along a segment with a thickness: a ray has no thickness, and a sphere has no length.
// Triangles block from both sides. Each query looks at every collider's outer box, so merge what never moves.

import { DEV } from '../dev.ts';
import type { Matrix, Pose } from '../math/matrix.ts';
import type { Rotation } from '../math/rotation.ts';
import { length, normalize, toArray, triangleNormal, type Vec, vec } from '../math/vec.ts';
import { checkMesh } from './checks.ts';
import { AXIS, buildTree, HIGH, LINK, type Mesh, NODE_SIZE } from './tree.ts';

/** What a game may say about a collider. Both can be changed later, on the collider. */
export interface ColliderOptions {
  /** Any tag of the game's own. Each hit and contact reports it. */
  surface?: string | number;
  /** Bits for `masked`. Default 1. */
  category?: number;
}

/** A walker, a body or a rigid, or anything else with their members. */
export interface Thing extends ColliderOptions {
  /** The feet if it has a `height`, and otherwise the centre. */
  position: Vec;
  /** Zero for a box. */
  radius: number;
  /** Of an upright capsule. */
  height?: number;
  /** From a capsule's centre to the centre of one round end. */
  axis?: Vec;
  /** A box's width, height and depth. */
  size?: Vec;
  orientation?: Rotation;
}

/** Some triangles in a world. Compare it with a hit's `collider` to know what was hit. */
export interface Collider extends ColliderOptions {
  /** The thing that it stands for, in a world from `withBodies`. */
  body?: Thing;
  /** @internal Takes the place of `mesh` and `tree`. The arguments are those of `eachTriangleNear`. */
  ownTriangles?: (
    start: Vec,
    span: Vec,
    reach: number,
    radius: number,
    visit: (corners: Vec[], face: Vec) => void,
  ) => void;
  /** @internal Its triangles, in world space. */
  mesh: Mesh;
  /** @internal */
  tree: Float32Array;
  /** @internal Once it has been moved: the triangles as they were given, and where they were last put. */
  model?: Mesh;
  /** @internal */
  pose?: Pose;
  /** @internal The matrices of its last two poses, and the one that each body last saw. They give bodies its velocity. */
  matrix?: Matrix;
  /** @internal */
  lastMatrix?: Matrix;
  /** @internal */
  seen?: WeakMap<object, Matrix | undefined>;
}

/** Everything solid. Any array of colliders is a world. */
export type World = Collider[];

/** What every query says about the place that it found. */
export interface Touch {
  /** On the triangle. */
  point: Vec;
  /** Unit length, from the triangle toward whatever touched it. */
  normal: Vec;
  /** Unit length, out of the triangle's front, whichever side was touched. */
  face: Vec;
  collider: Collider;
  surface: Collider['surface'];
}

/** A triangle whose doubled area is less than this many square metres is ignored. */
const DEGENERATE = 1e-7;

/** An empty world, without bounds. */
export const createWorld = (): World => [];

/** Makes geometry solid. It is kept, not copied. */
export const addCollider = (world: World, geometry: Mesh, options?: ColliderOptions): Collider => {
  if (DEV) checkMesh(geometry);
  const tree = buildTree(geometry);
  const collider = { ...options, mesh: geometry, tree };
  world.push(collider);
  return collider;
};

/** Does nothing if the collider is not there. */
export const removeCollider = (world: World, collider: Collider): void => {
  if (world.includes(collider)) world.splice(world.indexOf(collider), 1);
};

/** The colliders whose category shares a bit with `mask`, as a world for any query. Later additions are not in it. */
export const masked = (world: World, mask: number): World => world.filter(({ category = 1 }) => category & mask);

/**
 * Visits, near ones first, each triangle that may lie within `radius` of `start + span * t` for t from 0 to `reach`.
 * `visit` returns the reach that still matters, and `face` is the triangle's unit normal.
 */
export const eachTriangleNear = (
  world: World,
  start: Vec,
  span: Vec,
  reach: number,
  radius: number,
  visit: (corners: Vec[], face: Vec, collider: Collider) => number,
): void => {
  const from = toArray(start);
  // Not quite zero, since zero times infinity would let every box through.
  const slowness = toArray(span).map(along => 1 / (along || 1e-30));

  const walk = (collider: Collider, node: number): void => {
    const { tree } = collider;
    let enter = 0;
    let leave = reach;
    for (let axis = 0; axis < 3; axis++) {
      const low = (tree[node + axis] - radius - from[axis]) * slowness[axis];
      const high = (tree[node + axis + HIGH] + radius - from[axis]) * slowness[axis];
      // Plain comparisons are quicker than Math.min and Math.max, which must look out for NaN and -0.
      const forward = slowness[axis] > 0;
      const near = forward ? low : high;
      const far = forward ? high : low;
      if (near > enter) enter = near;
      if (far < leave) leave = far;
    }
    if (enter <= leave) {
      const link = tree[node + LINK] | 0;
      if (link > 0) {
        if (slowness[tree[node + AXIS] | 0] > 0) {
          walk(collider, node + NODE_SIZE);
          walk(collider, link);
        } else {
          walk(collider, link);
          walk(collider, node + NODE_SIZE);
        }
      } else {
        const { positions, indices } = collider.mesh;
        const corners = [0, 1, 2].map(corner => {
          const at = indices[corner - link] * 3;
          return vec(positions[at], positions[at + 1], positions[at + 2]);
        });
        const face = triangleNormal(corners[0], corners[1], corners[2]);
        if (length(face) > DEGENERATE) reach = visit(corners, normalize(face), collider);
      }
    }
  };

  for (const collider of world)
    if (collider.ownTriangles)
      collider.ownTriangles(start, span, reach, radius, (corners, face) => (reach = visit(corners, face, collider)));
    else walk(collider, 0);
};
