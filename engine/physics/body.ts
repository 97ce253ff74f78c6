// A free body is a ball or a capsule that slides and bounces, but does not spin. The game adds gravity and thrust to
// its velocity. It moves in strides too short to cross a surface, and refuses a stride that ends where it cannot fit.

import { check, DEV } from '../dev.ts';
import { TICK } from '../math/scalar.ts';
import { add, distance, dot, length, scale, subtract, type Vec, ZERO } from '../math/vec.ts';
import type { Body, Particle } from './body-state.ts';
import { checkFinite, checkNotInWorld, checkSpeed } from './checks.ts';
import { type Contact, deepestContact, MAX_PUSHES } from './contacts.ts';
import { earlierContact, type Movers, noticeMove, velocityAt } from './movers.ts';
import type { World } from './world.ts';

/** A contact, and how fast the body was moving into it. */
export interface Impact extends Contact {
  speed: number;
}

/** Slower impacts, in metres a second, do not bounce, so that a body comes to rest under gravity. */
const REST_SPEED = 1;

/** Pushes a body out of one contact, from any source, and slides or bounces it. Gives the speed of the impact. */
export const respond = (body: Particle, { normal, depth }: { normal: Vec; depth: number }): number => {
  if (DEV) checkFinite('respond', { position: body.position, velocity: body.velocity, normal, depth });
  const { velocity, bounce = 0, friction = 0 } = body;
  const speed = Math.max(-dot(velocity, normal), 0);
  const slide = add(velocity, normal, speed);
  const lost = Math.min((friction * speed) / (length(slide) || 1), 1);
  // Friction also takes back the slip made while sinking in, or the body would creep down any slope.
  body.position = add(add(body.position, normal, depth), slide, (-lost * depth) / (speed || 1));
  body.velocity = add(scale(slide, 1 - lost), normal, speed > REST_SPEED ? speed * bounce : 0);
  return speed;
};

/** `respond`, as seen from a surface that moves. */
const respondToMover = (body: Body, contact: Contact): number => {
  const carried = velocityAt(contact.collider, contact.point);
  body.velocity = subtract(body.velocity, carried);
  const speed = respond(body, contact);
  body.velocity = add(body.velocity, carried);
  return speed;
};

/** Moves a body by one tick of its velocity. Gives its hardest impact, if it touched anything. */
export const stepBody = (body: Body, world: World): Impact | undefined => {
  const { radius, axis = ZERO, bounce = 0, friction = 0 } = body;
  if (DEV) {
    checkFinite('stepBody', { position: body.position, velocity: body.velocity, radius, axis, bounce, friction });
    check(radius > 0, 'stepBody needs a radius above zero. Use raycast for a thin bullet.');
    checkNotInWorld('stepBody', body, world);
    checkSpeed('stepBody', body.velocity, radius);
  }
  // In a game that moves no collider this stays undefined, and the compiler drops all that depends on it.
  let movers: Movers | undefined;
  for (const collider of world) {
    const velocity = collider.matrix && noticeMove(body, collider);
    if (velocity) (movers ??= new Map()).set(collider, velocity);
  }
  const touchAt = (center: Vec, stride: number): Contact | undefined =>
    movers
      ? earlierContact(world, movers, TICK * (1 - (stride + 1) / strides), body, center)
      : deepestContact(world, subtract(center, axis), add(center, axis), radius);
  // A bounce adds up to twice the speed of what was hit.
  const topSpeed = movers
    ? length(body.velocity) + 2 * Math.max(...[...movers.values()].map(length))
    : length(body.velocity);
  const strides = Math.ceil((topSpeed * TICK) / (radius / 2)) || 1;
  let hardest: Impact | undefined;
  for (let stride = 0; stride < strides; stride++) {
    const start = body.position;
    body.position = add(start, body.velocity, TICK / strides);
    let contact: Contact | undefined;
    for (let push = 0; (contact = touchAt(body.position, stride)) && push < MAX_PUSHES; push++) {
      const speed = movers?.has(contact.collider) ? respondToMover(body, contact) : respond(body, contact);
      if (speed >= (hardest?.speed ?? 0)) hardest = { ...contact, speed };
    }
    // A body that began in a wall, perhaps by turning, keeps whatever way out it has found.
    if ((contact || distance(start, body.position) > radius) && !touchAt(start, stride)) body.position = start;
  }
  return hardest;
};
