// What the physics saw in the latest tick: every mesh, grid, density and ground that was asked a question, the shape of
// each mover, and each contact.

import type {
  Body,
  Collider,
  Density,
  Field,
  Grid,
  Overlap,
  Probe,
  Rigid,
  Submarine,
  Walker,
  WallHit,
} from '../../../engine/index.ts';
import { add, mixVec, rotateY, UP, type Vec, vec, ZERO } from '../../../engine/math/vec.ts';
import type { Contact, Solid } from '../../../engine/physics/rigid/hulls.ts';
import { SLOP } from '../../../engine/physics/rigid/solver.ts';
import { around } from './hooks.ts';
import type { Loop } from './loop.ts';

const MOST_CONTACTS = 2000;

export interface Sightings {
  worlds: Set<Collider[]>;
  grids: Set<Grid>;
  /** `radius` is that of the capsule which asked, if one did. */
  densities: { density: Density; point: Vec; radius?: number }[];
  grounds: Map<Field, Vec>;
  capsules: [start: Vec, end: Vec, radius: number][];
  rigids: Set<Rigid>;
  /** Those that slide on a grid. */
  circles: [centre: Vec, radius: number][];
  contacts: { point: Vec; normal: Vec }[];
}

const nothing = (): Sightings => ({
  worlds: new Set(),
  grids: new Set(),
  densities: [],
  grounds: new Map(),
  capsules: [],
  rigids: new Set(),
  circles: [],
  contacts: [],
});

/** It watches while nothing is drawn too, so that a paused game has something to show. */
export const watchPhysics = (loop: Loop): (() => Sightings) => {
  let latest = nothing();
  let isStale = false;
  loop.beforeTick.push(() => (isStale = true));
  // A game that is on its own pause screen asks nothing, and keeps what it last saw.
  const seen = (): Sightings => {
    if (isStale) [latest, isStale] = [nothing(), false];
    return latest;
  };
  const touch = (contact: Sightings['contacts'][number]): void => {
    const { contacts } = seen();
    if (contacts.length < MOST_CONTACTS) contacts.push(contact);
  };

  around(/^eachTriangleNear$/, (query, args) => {
    seen().worlds.add(args[0]);
    return query(...args);
  });
  around(/^capsuleContacts$/, (query, args) => {
    const found = query(...args);
    found.forEach(touch);
    return found;
  });
  around(/^step(Walker|Body)$/, (step, args) => {
    const result = step(...args);
    const { position, radius, height, axis = ZERO, ground }: Walker & Body = args[0];
    const { capsules, contacts } = seen();
    if (height) capsules.push([add(position, UP, radius), add(position, UP, height - radius), radius]);
    else capsules.push([add(position, axis, -1), add(position, axis), radius]);
    if (ground && !contacts.includes(ground)) touch(ground);
    return result;
  });
  // The solver's vectors are slots, which only the game's own copy of the engine can read.
  let readSlot: (slot: number) => Vec;
  let solved: Contact[] = [];
  around(/^vecAt$/, (read, args) => (readSlot = read)(...args));
  around(/^solve$/, (solve, [bodies]) => {
    solved = (bodies as Solid[]).flatMap(({ contacts }) => contacts);
    solve(bodies);
  });
  around(/^stepRigids$/, (step, args) => {
    step(...args);
    for (const rigid of args[0]) seen().rigids.add(rigid);
    for (const { a, arm, normal, gap } of solved)
      if (gap < SLOP) touch({ point: add(a.rigid.position, readSlot(arm)), normal: readSlot(normal) });
  });
  around(/^stepCar$/, (step, args) => {
    seen().grounds.set(args[1], args[0].position);
    return step(...args);
  });

  // Sight and cameras cast at walls too, and what they meet is no contact.
  let isSliding = false;
  around(/^slideOnGrid$/, (slide, args) => {
    isSliding = true;
    const position: Vec = slide(...args);
    isSliding = false;
    seen().circles.push([position, args[3] ?? 0.4]);
    return position;
  });
  around(/^castWalls$/, (cast, args) => {
    const [grid, origin, direction, , radius] = args;
    const hit: WallHit | undefined = cast(...args);
    seen().grids.add(grid);
    if (hit && isSliding) {
      const point = add(add(origin, direction, hit.distance), hit.normal, -radius);
      touch({ point: add(point, UP, 0.5), normal: hit.normal });
    }
    return hit;
  });

  // A submarine tries several places in a tick, and only the last is where it is.
  let isSwimming = false;
  around(/^stepSubmarine$/, (step, args) => {
    isSwimming = true;
    const result = step(...args);
    isSwimming = false;
    const { position, yaw, pitch, halfLength, radius }: Submarine = args[0];
    const axis = rotateY(vec(0, Math.sin(pitch), -Math.cos(pitch)), yaw);
    seen().capsules.push([add(position, axis, -halfLength), add(position, axis, halfLength), radius]);
    return result;
  });
  let probing: number | undefined;
  around(/^densityProbe$/, (create, args): Probe => {
    const probe: Probe = create(...args);
    return (start, end, radius) => {
      probing = radius;
      const overlap = probe(start, end, radius);
      probing = undefined;
      seen().densities.push({ density: args[0], point: mixVec(start, end, 0.5), radius });
      if (!isSwimming) seen().capsules.push([start, end, radius]);
      return overlap;
    };
  });
  around(/^probeDensity$/, (probe, args) => {
    const [density, point] = args;
    const overlap: Overlap = probe(...args);
    const { normal, depth } = overlap;
    if (!probing) seen().densities.push({ density, point });
    else if (depth + probing > 0) touch({ point: add(point, normal, Math.min(depth, 0)), normal });
    return overlap;
  });
  return () => latest;
};
