import { add, sphereContacts, TICK, UP, type Vec, type Walker, type World } from 'pinch3d';

const STRIDE_SECONDS = TICK * 2;

/** Where a fox in the air comes down if it holds its course. Over the clouds there is no such place. */
export const findLanding = (
  { position, velocity, gravity, radius, grounded }: Walker,
  world: World,
): Vec | undefined => {
  while (!grounded && velocity.y > -24) {
    velocity = add(velocity, UP, -gravity * STRIDE_SECONDS);
    position = add(position, velocity, STRIDE_SECONDS);
    const [contact] = sphereContacts(world, add(position, UP, radius), radius);
    if (contact) return contact.point;
  }
};
