export { type Impact, respond, stepBody } from './body.ts';
export type { Body, Particle } from './body-state.ts';
export { addBox, type Box, boxOverlaps, stepTrigger, type Trigger } from './boxes.ts';
export { type Cast, floorBelow, type Hit, raycast, sphereCast, worldCast } from './casts.ts';
export { type Contact, capsuleContacts, sphereContacts } from './contacts.ts';
export { moveCollider } from './move.ts';
export { rigidBall, rigidBox } from './rigid/create.ts';
export type { RigidImpact } from './rigid/impacts.ts';
export { applyImpulse, blast } from './rigid/impulses.ts';
export { ballJoint, type HingeOptions, hingeJoint, type Joint, ropeJoint } from './rigid/joints.ts';
export type { Rigid, RigidOptions } from './rigid/state.ts';
export { stepRigids } from './rigid/step.ts';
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
