export { type Cast, type Hit, raycast, sphereCast, worldCast } from './casts.ts';
export { type Contact, capsuleContacts } from './contacts.ts';
export { addCollider, type Collider, type ColliderOptions, createWorld, type World } from './world.ts';
