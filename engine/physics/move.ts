// Moving a collider places its triangles afresh and indexes them again, so queries need to know nothing about it.
// That takes time in proportion to its triangles: give a door or a lift a few hundred at most.

import { check, DEV } from '../dev.ts';
import { type Pose, poseMatrix, transformPoint } from '../math/matrix.ts';
import { toArray, vec } from '../math/vec.ts';
import { checkPose } from './checks.ts';
import { buildTree } from './tree.ts';
import type { Collider } from './world.ts';

/** Puts a collider where a scene node with the same geometry and pose is drawn. The geometry is left as it was. */
export const moveCollider = (collider: Collider, pose: Pose): void => {
  if (DEV) {
    checkPose('moveCollider', pose);
    if (pose.axisScale)
      check(toArray(pose.axisScale).every(Boolean), 'moveCollider: an axisScale is 0. For a flat collider, use 0.001.');
  }
  const { positions, indices } = (collider.model ??= collider.mesh);
  const matrix = poseMatrix((collider.pose = { ...pose }));
  collider.lastMatrix = collider.matrix;
  collider.matrix = matrix;
  const placed = positions.slice();
  for (let at = 0; at < positions.length; at += 3)
    placed.set(toArray(transformPoint(matrix, vec(positions[at], positions[at + 1], positions[at + 2]))), at);
  collider.tree = buildTree((collider.mesh = { positions: placed, indices }));
};
