// What each body may touch in this tick: the bodies whose bounding balls meet its own, and the triangles near it.
// A moving collider is already where the tick ends, so its triangles are taken back to where it began.

import { TICK } from '../../math/scalar.ts';
import { add, distance, length, normalize, triangleNormal, type Vec, ZERO } from '../../math/vec.ts';
import { TELEPORT_SPEED, velocityAt } from '../movers.ts';
import { type Collider, eachTriangleNear, type World } from '../world.ts';
import { type Solid, triangleOf } from './hulls.ts';
import { putVec } from './scratch.ts';
import type { Rigid } from './state.ts';

/** Whether `moveCollider` was called exactly once since the body's last tick, and not to teleport. */
export const isMoving = ({ seen, position }: Rigid, collider: Collider): boolean | undefined =>
  collider.lastMatrix && seen?.includes(collider.lastMatrix) && length(velocityAt(collider, position)) < TELEPORT_SPEED;

const findMovingTriangles = ({ rigid, reach, triangles }: Solid, collider: Collider): void => {
  // `velocityAt` looks back from the end of the tick, and a rider needs it from the start.
  const carry = (point: Vec): Vec => velocityAt(collider, add(point, velocityAt(collider, point), TICK));
  const velocity = carry(rigid.position);
  const sweep = length(velocity) * TICK;
  eachTriangleNear([collider], rigid.position, ZERO, 1, reach + sweep, moved => {
    const corners = moved.map(corner => add(corner, velocityAt(collider, corner), -TICK));
    const triangle = triangleOf(corners, normalize(triangleNormal(corners[0], corners[1], corners[2])), collider);
    triangle.velocity = putVec(velocity);
    triangle.sweep = sweep;
    triangle.carry = carry;
    triangles.push(triangle);
    return 1;
  });
};

/** Fills in each body's `near` and `triangles`. Sorted along one line, a body need only look a short way down the list. */
export const findSurroundings = (bodies: Solid[], world: World): void =>
  [...bodies]
    .sort((a, b) => a.start - b.start)
    .forEach((body, at, sorted) => {
      const { rigid, start, reach } = body;
      while (++at < sorted.length && sorted[at].start < start + reach * 2) {
        const other = sorted[at];
        if (distance(rigid.position, other.rigid.position) < reach + other.reach) {
          body.near.push(other);
          other.near.push(body);
        }
      }
      eachTriangleNear(world, rigid.position, ZERO, 1, reach, (corners, face, collider) => {
        if (!isMoving(rigid, collider)) body.triangles.push(triangleOf(corners, face, collider));
        return 1;
      });
      for (const collider of world) if (isMoving(rigid, collider)) findMovingTriangles(body, collider);
    });
