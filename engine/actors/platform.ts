// A platform is a collider that takes along whoever stands on it. A rider keeps its place in the platform's own frame,
// so nothing drifts. It takes none of the platform's speed with it when it leaves.

import { type Pose, poseMatrix, transformPoint, untransformPoint } from '../math/matrix.ts';
import { scale, type Vec, ZERO } from '../math/vec.ts';
import { moveCollider } from '../physics/move.ts';
import type { Collider } from '../physics/world.ts';
import type { Walker } from './walker-state.ts';

/** `moveCollider`, carrying and turning those of `riders` that stand on it. Call it before `stepWalker`. */
export const movePlatform = (collider: Collider, pose: Pose, ...riders: Walker[]): void => {
  const before: Pose = collider.pose ?? { position: ZERO };
  const carry = (point: Vec): Vec =>
    transformPoint(poseMatrix(pose), scale(untransformPoint(poseMatrix(before), point), (before.scale ?? 1) ** -2));
  moveCollider(collider, pose);
  for (const rider of riders)
    if (rider.ground?.collider === collider && rider.position === rider.reached) {
      rider.position = rider.reached = carry(rider.position);
      rider.ground.point = carry(rider.ground.point);
      rider.yaw = (rider.yaw ?? 0) + (pose.yaw ?? 0) - (before.yaw ?? 0);
    }
};
