// A platform is a collider that takes along whoever stands on it. A rider keeps its place in the platform's own frame,
// so nothing drifts. It takes none of the platform's speed with it when it leaves.

import { intoPose, type Pose, poseMatrix, transformPoint } from '../math/matrix.ts';
import { rotationOf, turnBetween } from '../math/rotation.ts';
import { type Vec, ZERO } from '../math/vec.ts';
import { moveCollider } from '../physics/move.ts';
import type { Collider } from '../physics/world.ts';
import type { Walker } from './walker-state.ts';

/** How much of the turn from one pose to the other is about the world's upright. */
const yawBetween = (from: Pose, to: Pose): number => {
  const { y, w } = turnBetween(rotationOf(from), rotationOf(to));
  return 2 * Math.atan(y / w) || 0;
};

/** `moveCollider`, carrying and turning those of `riders` that stand on it. Call it before `stepWalker`. */
export const movePlatform = (collider: Collider, pose: Pose, ...riders: Walker[]): void => {
  const before: Pose = collider.pose ?? { position: ZERO };
  const carry = (point: Vec): Vec => transformPoint(poseMatrix(pose), intoPose(poseMatrix(before), before, point));
  moveCollider(collider, pose);
  for (const rider of riders)
    if (rider.ground?.collider === collider && rider.position === rider.reached) {
      rider.position = rider.reached = carry(rider.position);
      rider.ground.point = carry(rider.ground.point);
      rider.yaw =
        pose.orientation || before.orientation
          ? (rider.yaw ?? 0) - yawBetween(pose, before)
          : (rider.yaw ?? 0) + (pose.yaw ?? 0) - (before.yaw ?? 0);
    }
};
