// One tick of rigid bodies: find what is near what, wake those that must move, find their contacts, solve, and move.
// A body that has been calm for a while is solved only if a restless one leads to it from neighbour to neighbour, or
// its surroundings have changed. A pile therefore sleeps and wakes as a whole.

import { DEV } from '../../dev.ts';
import { turn } from '../../math/rotation.ts';
import { TICK } from '../../math/scalar.ts';
import { add, length, normalize, vec } from '../../math/vec.ts';
import { raycast } from '../casts.ts';
import type { World } from '../world.ts';
import { checkRigids } from './checks.ts';
import { collide, dropHidden } from './collide.ts';
import { inWorld, MOVED, type Solid, SPIN, solidOf } from './hulls.ts';
import { impactsOf, type RigidImpact } from './impacts.ts';
import { type Joint, tieBodies } from './joints.ts';
import { ASKEW, clearSlots, inner, putVec, sum } from './scratch.ts';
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
  // A tall thing that loses its prop starts slowly, so it needs more than one waking tick to show that it is falling.
  if (rigid.ownSum !== sumOf(rigid) || rigid.nearSum !== nearSum) rigid.calm = 0;
  return rigid.calm < CALM_TICKS;
};

const move = (body: Solid, world: World): void => {
  const { rigid, reach, gravity } = body;
  const travel = inWorld(body, MOVED);
  const turned = inWorld(body, MOVED + SPIN);
  // Whatever squeezes or flings a body, its centre never crosses a surface that stands still.
  const hit = raycast(world, rigid.position, normalize(travel), length(travel));
  const isBarred = hit?.distance && !isMoving(rigid, hit.collider);
  rigid.position = add(rigid.position, travel, isBarred ? Math.max(hit.distance - SLOP, 0) / length(travel) : 1);
  rigid.velocity = inWorld(body, 0);
  rigid.orientation = turn(rigid.orientation, turned, length(turned));
  // The spin turns with the body. About another of its axes, the same spin could be more energy.
  rigid.spin = inWorld(body, SPIN);
  // Without weight nothing comes to rest by friction, so a slow drift is meant.
  const isCalm = length(travel) + length(turned) * reach <= (gravity && CALM_SPEED * TICK);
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
  if (joints) tieBodies(rigids, bodies, joints);
  const awake = new Set(bodies.filter(isDisturbed));
  for (const body of awake) for (const other of body.near) awake.add(other);
  const solved = bodies.filter(body => awake.has(body));
  for (const body of solved) {
    for (const triangle of body.triangles) collide(body, triangle);
    // A pair belongs to the greater radius, or else to the body that is later in the list, whose slots come later too.
    for (const other of body.near)
      if (
        (body.radius - other.radius || body.center - other.center) > 0 &&
        !body.pinned?.includes(other) &&
        !other.pinned?.includes(body)
      )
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
    rigid.burdens = undefined;
  }
  if (onImpact) for (const impact of impactsOf(solved)) onImpact(impact);
};
