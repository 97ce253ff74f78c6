// Makes rigid bodies, at rest.

import { DEV } from '../../dev.ts';
import { rotationOf } from '../../math/rotation.ts';
import { type Vec, vec, ZERO } from '../../math/vec.ts';
import { checkRigid } from './checks.ts';
import type { Rigid, RigidOptions } from './state.ts';

const createRigid = (position: Vec, size: Vec, radius: number, options: RigidOptions = {}): Rigid => {
  const { mass = 1, friction = 0.6, bounce = 0, gravity = 9.8 } = options;
  const rigid = {
    position,
    orientation: rotationOf(options),
    velocity: vec(0, 0, 0),
    spin: vec(0, 0, 0),
    size,
    radius,
    mass,
    friction,
    bounce,
    gravity,
    held: [],
    calm: 0,
  };
  if (DEV) checkRigid(size === ZERO ? 'rigidBall' : 'rigidBox', rigid);
  return rigid;
};

/** A solid box, by its centre and its whole extent. */
export const rigidBox = (position: Vec, size: Vec, options?: RigidOptions): Rigid =>
  createRigid(position, size, 0, options);

/** A solid ball. */
export const rigidBall = (position: Vec, radius: number, options?: RigidOptions): Rigid =>
  createRigid(position, ZERO, radius, options);
