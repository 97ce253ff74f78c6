// Finds where a walker's capsule comes to rest near a wanted position, by pushing it out of the deepest contact
// until none is left. Ground pushes straight up, so nothing creeps downhill. Cliffs push straight sideways, so nothing
// climbs them. A push keeps to the plane of the one before, so two surfaces are solved together and corners are still.
// The answer is clear of every surface and overlaps where the walker was, so no surface can lie between the two.

import { add, cross, dot, normalize, subtract, UP, type Vec, vec, ZERO } from '../math/vec.ts';
import { type Contact, capsuleContacts, MAX_PUSHES, TOLERANCE } from '../physics/contacts.ts';
import type { World } from '../physics/world.ts';
import type { Walker } from './walker-state.ts';

export interface Rest {
  position: Vec;
  /** What held the capsule up, if anything did. */
  ground?: Contact;
}

export const flatten = (direction: Vec): Vec => vec(direction.x, 0, direction.z);

const isBehind = ({ normal, face }: Contact): boolean => dot(normal, face) < -0.9;

/**
 * The edge of a tread no higher than `stepTop` counts as ground. Gives nothing where the capsule does not fit.
 * A walker that is `escaping` may go much further, and leaves through a wall that it is behind.
 */
export const settle = (
  walker: Walker,
  world: World,
  wanted: Vec,
  stepTop: number,
  escaping?: boolean,
): Rest | undefined => {
  const { radius, height, slope } = walker;
  const isLevel = (upward: number): boolean => upward > Math.cos(slope) - TOLERANCE;
  const isGround = ({ normal, face, point }: Contact): boolean =>
    isLevel(normal.y) || (point.y < stepTop && isLevel(Math.abs(face.y)));
  // A tread and its riser share an edge, so ground wins a tie.
  const rank = (contact: Contact): number => contact.depth + (isGround(contact) ? TOLERANCE : 0);
  let position = wanted;
  let previous = ZERO;
  let wall = ZERO;
  let ground: Contact | undefined;

  for (let push = 0; push < MAX_PUSHES; push++) {
    const { x, y, z } = subtract(position, wanted);
    // Surfaces that face each other squarely have no solution, and the NaN that they give ends here too.
    if (!(Math.hypot(x / radius, (y / height) * 2, z / radius) < (escaping ? 9 : 1.4))) return;
    const center = add(position, UP, radius);
    const [contact] = capsuleContacts(world, center, add(position, UP, height - radius), radius)
      .filter(({ depth }) => depth > TOLERANCE)
      .sort((a, b) => rank(b) - rank(a));
    if (!contact) return { position, ground };

    const { normal, face, point, depth } = contact;
    // Taking away not quite all of `kept` leaves a way out when the two are parallel.
    const pushAlong = (direction: Vec, kept: Vec): void => {
      direction = add(direction, kept, dot(direction, kept) * (TOLERANCE - 1));
      position = add(position, direction, depth / dot(direction, normal));
    };
    if (escaping && isBehind(contact) && !isLevel(normal.y)) position = add(position, face, radius * 2 - depth);
    else if (dot(normal, previous) < -TOLERANCE) {
      pushAlong(normal, previous);
      if (isLevel(normalize(add(normal, previous)).y)) {
        // A gutter between two cliffs is ground too, so undo the slip along it.
        const gutter = cross(normal, previous);
        const slip = dot(subtract(position, wanted), flatten(gutter)) / dot(gutter, flatten(gutter));
        position = add(position, gutter, -slip);
        ground = contact;
      } else if (isGround(contact)) ground = contact;
    } else if (isGround(contact)) {
      const offset = subtract(point, center);
      position = add(position, UP, offset.y + Math.sqrt(radius * radius - dot(offset, flatten(offset))));
      ground = contact;
    } else {
      const outward = normal.y > 0 ? normalize(flatten(normal)) : normal;
      pushAlong(outward, wall);
      wall = outward;
    }
    previous = normal;
  }
};

/** Two walls this close that both face away are the inside of a solid. Any further apart, they are a room. */
const THICKEST_WALL = 2.1;

/** The walker's position, or the place beside the wall that the game has put it inside. */
export const outOfWall = ({ position, radius, height }: Walker, world: World): Vec => {
  const middle = add(position, UP, height / 2);
  // A thick wall can hold the whole capsule without touching it, so feel further.
  const contacts = capsuleContacts(world, middle, middle, THICKEST_WALL)
    .filter(({ face }) => Math.abs(face.y) < 0.5)
    .sort((a, b) => b.depth - a.depth);
  const [nearest] = contacts;
  const isFarSide = (other: Contact): boolean =>
    isBehind(nearest) &&
    isBehind(other) &&
    dot(other.face, nearest.face) < -0.9 &&
    other.depth + nearest.depth > THICKEST_WALL;
  if (contacts.some(isFarSide)) position = add(position, nearest.face, THICKEST_WALL - nearest.depth + radius);
  return position;
};
