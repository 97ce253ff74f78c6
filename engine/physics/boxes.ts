// Boxes at any angle: as colliders, as a question to the world, and as triggers.

import { DEV } from '../dev.ts';
import { type Pose, poseMatrix, untransformPoint } from '../math/matrix.ts';
import { cross, dot, length, subtract, triangleNormal, UP, type Vec, vec, ZERO } from '../math/vec.ts';
import { bake } from '../shape/bake.ts';
import { cube } from '../shape/cube.ts';
import { checkBox, checkFinite } from './checks.ts';
import { moveCollider } from './move.ts';
import { addCollider, type Collider, type ColliderOptions, eachTriangleNear, type World } from './world.ts';

/** `position` is its centre. */
export interface Box extends Omit<Pose, 'scale' | 'axisScale'> {
  /** Width, height and depth. */
  size: Vec;
}

/** A box that notices one visitor. */
export interface Trigger extends Box {
  inside?: boolean;
  /** True for the one tick on which the visitor came in. */
  entered?: boolean;
  /** True for the one tick on which the visitor went out. */
  left?: boolean;
}

/** Adds a box-shaped collider. `moveCollider` places its centre. */
export const addBox = (world: World, box: Box, options?: ColliderOptions): Collider => {
  if (DEV) checkBox('addBox', box);
  const collider = addCollider(world, bake(cube(box.size.x, box.size.y, box.size.z)), options);
  moveCollider(collider, box);
  return collider;
};

/** The colliders that have a triangle in the box or touching it, once each. */
export const boxOverlaps = (world: World, box: Box): Collider[] => {
  if (DEV) checkBox('boxOverlaps', box);
  const { position, size } = box;
  const matrix = poseMatrix(box);
  const found = new Set<Collider>();
  eachTriangleNear(world, position, ZERO, 1, length(size) / 2, (worldCorners, _, collider) => {
    const corners = worldCorners.map(corner => untransformPoint(matrix, corner));
    const separates = (axis: Vec): boolean => {
      const extent = dot(size, vec(Math.abs(axis.x), Math.abs(axis.y), Math.abs(axis.z))) / 2;
      return [1, -1].some(side => corners.every(corner => dot(corner, axis) * side > extent));
    };
    // Two convex shapes are apart only if a face of one, or an edge of each, gives an axis that separates them.
    const axes = [vec(1, 0, 0), UP, vec(0, 0, 1)].flatMap(side => [
      side,
      ...corners.map((corner, index) => cross(side, subtract(corners[(index + 1) % 3], corner))),
    ]);
    if (![triangleNormal(corners[0], corners[1], corners[2]), ...axes].some(separates)) found.add(collider);
    return 1;
  });
  return [...found];
};

/** Call once a tick with the visitor, a point or a ball. Gives `trigger.entered`. */
export const stepTrigger = (trigger: Trigger, point: Vec, radius = 0): boolean => {
  if (DEV) {
    checkBox('stepTrigger', trigger);
    checkFinite('stepTrigger', { point, radius });
  }
  const local = untransformPoint(poseMatrix(trigger), point);
  const gap = (offset: number, size: number): number => Math.max(Math.abs(offset) - size / 2, 0);
  const { x, y, z } = trigger.size;
  const inside = Math.hypot(gap(local.x, x), gap(local.y, y), gap(local.z, z)) <= radius;
  trigger.entered = inside && !trigger.inside;
  trigger.left = !inside && !!trigger.inside;
  trigger.inside = inside;
  return trigger.entered;
};
