export { jumpWalker } from './jump.ts';
export {
  avoidWalls,
  createThirdPersonCamera,
  faceAlong,
  stepThirdPersonCamera,
  type ThirdPersonCamera,
} from './third-person.ts';
export { createWalker, stepWalker, type Walker, type WalkerOptions } from './walker.ts';
