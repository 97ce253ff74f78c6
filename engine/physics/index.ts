export { type Impact, respond, stepBody } from './body.ts';
export type { Body, Particle } from './body-state.ts';
export { addBox, type Box, boxOverlaps, stepTrigger, type Trigger } from './boxes.ts';
export { type Cast, floorBelow, type Hit, raycast, sphereCast, worldCast } from './casts.ts';
export { type Contact, capsuleContacts, sphereContacts } from './contacts.ts';
export { moveCollider } from './move.ts';
export { withBodies } from './things.ts';
export type { Mesh } from './tree.ts';
export {
  addCollider,
  type Collider,
  type ColliderOptions,
  createWorld,
  masked,
  removeCollider,
  type Thing,
  type World,
} from './world.ts';
