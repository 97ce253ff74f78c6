// Keeping apart changes a mover's velocity before its step, so the step still answers for every wall. Each mover gives
// up the speed that would take it into another, and backs out of any that it overlaps. Nobody shoves hard, so little
// pressure builds up in a crowd, and no momentum is passed on. Each call glances at the whole crowd.

import { check, DEV } from '../dev.ts';
import { TICK } from '../math/scalar.ts';
import { add, cross, dot, length, normalize, subtract, type Vec, vec } from '../math/vec.ts';
import { checkFinite } from '../physics/checks.ts';
import { nearestOn } from '../physics/contacts.ts';
import { coreOf } from '../physics/things.ts';
import type { Thing } from '../physics/world.ts';
import { flatten } from './settle.ts';

/** The speed of parting, in metres a second for each metre of overlap. */
const PARTING_RATE = 15;
/** Giving way to one neighbour may lead into another, so all are gone through this many times. */
const PASSES = 40;
/** The share of its radius that a walker keeps clear of those after it in the list. */
const RIGHT_OF_WAY = 0.95;
/** Things at one spot, or that meet head on, need some side to part to. In metres. */
const NUDGE = 1e-3;

const reachOf = ({ radius, axis }: Thing): number => (axis ? radius + length(axis) : radius);

/**
 * `velocity`, changed so that a walker or a body keeps clear of the rest of `crowd`, which may hold the mover too.
 * Call it just before that mover's step: `stepWalker(walker, world, keepApart(walker, crowd, wish))`.
 */
export const keepApart = (mover: Thing, crowd: readonly Thing[], velocity: Vec): Vec => {
  if (DEV) {
    if (!Number.isFinite(length(mover.position) + length(velocity)))
      checkFinite('keepApart', { position: mover.position, velocity });
    check(
      mover.radius > 0 && crowd.every(({ radius }) => radius > 0),
      'keepApart takes only things with a radius above zero. To be stopped by boxes, step in withBodies(world, boxes).',
    );
  }
  const [start, span] = coreOf(mover);
  const reach = reachOf(mover) + length(velocity) * TICK;
  const limits: [normal: Vec, leastSpeed: number][] = [];
  let radius = mover.radius;
  crowd.forEach((other, index) => {
    // A walker leans a little into those after it, who make room. Equals would block each other in a doorway for ever.
    if (other === mover && mover.height) radius *= RIGHT_OF_WAY;
    const { x, z } = other.position;
    if (other !== mover && (x - mover.position.x) ** 2 + (z - mover.position.z) ** 2 < (reach + reachOf(other)) ** 2) {
      const [corner, edge] = coreOf(other);
      const onCore = nearestOn(start, span, nearestOn(corner, edge, start, cross(cross(edge, span), span)), span);
      const away = subtract(onCore, nearestOn(corner, edge, onCore, edge));
      const overlap = radius + other.radius - length(away);
      const normal = normalize(add(away, vec(Math.sin(index), 0, Math.cos(index)), NUDGE));
      // A walker cannot give way upward. A gap may be closed in one tick, but an overlap is eased out of.
      limits.push([mover.height ? flatten(normal) : normal, Math.min(overlap * PARTING_RATE, overlap / TICK)]);
    }
  });
  // Each pass counts for less, so a mover that is squeezed from two sides ends up between them.
  for (let pass = PASSES; pass; pass--)
    for (const [normal, leastSpeed] of limits)
      velocity = add(velocity, normal, (Math.max(leastSpeed - dot(velocity, normal), 0) * pass) / PASSES);
  return velocity;
};
