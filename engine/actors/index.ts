export { bounceCar, bounceOffPost, type Car, createCar, poseWheels, stepCar } from './car.ts';
export { keepApart } from './crowd.ts';
export { createDoor, type Door, type DoorMotion, type Lift, stepDoor, stepLift } from './doors.ts';
export { driveRigid } from './drive.ts';
export {
  createFirstPersonCamera,
  type FirstPersonCamera,
  type FirstPersonOptions,
  stepFirstPersonCamera,
} from './first-person.ts';
export { createFlow, type Flow, flowAt, stepFlow } from './flow.ts';
export { type Grab, stepGrab } from './grab.ts';
export type { CarOptions, Handling } from './handling.ts';
export { type JumpState, jumpWalker } from './jump.ts';
export { poseLimb } from './limbs.ts';
export { movePlatform } from './platform.ts';
export { type Rig, stepRig } from './rig.ts';
export { createRoutes, type Routes, routeAt, stepRoutes } from './routes.ts';
export { screenOrigin, screenPoint, screenRay, type Viewport } from './screen.ts';
export { type Blow, shoveRigids } from './shove.ts';
export { helpAim } from './sights.ts';
export { createStuntCar, type StuntCar, type StuntCarOptions, stepStuntCar } from './stunt-car.ts';
export {
  createSubmarine,
  forwardOf,
  type Submarine,
  type SubmarineOptions,
  stepSubmarine,
  worldProbe,
} from './submarine.ts';
export { stepTeleport, type Teleport } from './teleport.ts';
export {
  avoidWalls,
  createThirdPersonCamera,
  faceAlong,
  stepChaseCamera,
  stepThirdPersonCamera,
  type ThirdPersonCamera,
  type ThirdPersonOptions,
} from './third-person.ts';
export { findUsable, promptFor, swingLever, type Usable, use } from './use.ts';
export { accelerate, createWalker, stepWalker } from './walker.ts';
export type { Walker, WalkerOptions } from './walker-state.ts';
