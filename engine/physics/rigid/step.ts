// One tick of rigid bodies: find what is near what, wake those that must move, find their contacts, solve, and move.
// A body that has been calm for a while is solved only if a restless one leads to it from neighbour to neighbour, or
// its surroundings have changed. A pile therefore sleeps and wakes as a whole.

import { DEV } from '../../dev.ts';
import { rotate, turn } from '../../math/rotation.ts';
import { TICK } from '../../math/scalar.ts';
import { vec } from '../../math/vec.ts';
import { raycast } from '../casts.ts';
import type { World } from '../world.ts';
import { checkRigids } from './checks.ts';
import { collide, dropHidden } from './collide.ts';
import { MOVED, type Solid, SPIN, solidOf } from './hulls.ts';
import { impactsOf, type RigidImpact } from './impacts.ts';
import { type Joint, tieBodies } from './joints.ts';
import { ASKEW, clearSlots, fromLocal, inner, magnitude, putVec, sum, unit, vecAt } from './scratch.ts';
import { SLOP, solve } from './solver.ts';
import type { Rigid } from './state.ts';
import { findSurroundings, isMoving } from './surroundings.ts';

/** A body may sleep once no point of it has gone faster than this, in metres a second, for this many ticks. */
const CALM_SPEED = 0.05;
const CALM_TICKS = 40;

/** Any change that a game makes to how a body lies or moves changes this. */
const sumOf = ({ position, orientation, velocity, spin, size, radius, mass, friction, gravity }: Rigid): number =>
  [position, orientation, velocity, spin, size].reduce(
    (total, part) => total * 2 + inner(putVec(part), ASKEW),
    radius + 1 / mass + friction + gravity,
  );

const isDisturbed = ({ rigid, near, triangles, tieSum = 0 }: Solid): boolean => {
  const { nearSum } = rigid;
  rigid.nearSum = triangles.reduce(
    (total, { center, axes }) => total + inner(sum(center, axes, 1), ASKEW),
    near.length + tieSum,
  );
  if (rigid.ownSum !== sumOf(rigid)) rigid.calm = 0;
  return rigid.calm < CALM_TICKS || rigid.nearSum !== nearSum;
};

const move = ({ rigid, center, axes, motion, reach, gravity }: Solid, world: World): void => {
  const travel = fromLocal(axes, motion + MOVED);
  const turned = fromLocal(axes, motion + MOVED + SPIN);
  // Whatever squeezes or flings a body, its centre never crosses a surface that stands still.
  const hit = raycast(world, rigid.position, vecAt(unit(travel)), magnitude(travel));
  const isBarred = hit?.distance && !isMoving(rigid, hit.collider);
  rigid.position = vecAt(sum(center, unit(travel), isBarred ? Math.max(hit.distance - SLOP, 0) : magnitude(travel)));
  rigid.orientation = turn(rigid.orientation, vecAt(turned), magnitude(turned));
  rigid.velocity = vecAt(fromLocal(axes, motion));
  // The spin turns with the body. About another of its axes, the same spin could be more energy.
  rigid.spin = rotate(vecAt(motion + SPIN), rigid.orientation);
  // Without weight nothing comes to rest by friction, so a slow drift is meant.
  const isCalm = magnitude(travel) + magnitude(turned) * reach <= (gravity && CALM_SPEED * TICK);
  rigid.calm = isCalm ? rigid.calm + 1 : 0;
};

/** One tick, gravity included. Move the world's colliders first. A joint holds only while its bodies are in `rigids`. */
export const stepRigids = (
  rigids: Rigid[],
  world: World,
  joints?: Joint[],
  onImpact?: (impact: RigidImpact) => void,
): void => {
  if (DEV) checkRigids(rigids, world);
  clearSlots();
  const bodies = rigids.map(solidOf);
  findSurroundings(bodies, world);
  if (joints) tieBodies(bodies, joints);
  const awake = new Set(bodies.filter(isDisturbed));
  for (const body of awake) for (const other of body.near) awake.add(other);
  const solved = bodies.filter(body => awake.has(body));
  for (const body of solved) {
    for (const triangle of body.triangles) collide(body, triangle);
    for (const other of body.near)
      if ((body.radius - other.radius || body.index - other.index) > 0 && !body.pinned?.includes(other))
        collide(body, other);
    dropHidden(body);
  }
  solve(solved);
  const seen = world.map(({ matrix }) => matrix);
  for (const body of bodies) {
    const { rigid } = body;
    rigid.asleep = !awake.has(body);
    if (rigid.asleep) {
      rigid.velocity = vec(0, 0, 0);
      rigid.spin = vec(0, 0, 0);
    } else move(body, world);
    rigid.ownSum = sumOf(rigid);
    rigid.seen = seen;
    if (rigid.burdens) rigid.burdens.length = 0;
  }
  if (onImpact) for (const impact of impactsOf(solved)) onImpact(impact);
};
