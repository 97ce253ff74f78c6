// What the tests of rigid bodies share: running them, and their energy and momentum, worked out without the engine's solver.

import {
  add,
  cross,
  distance,
  dot,
  poseMatrix,
  rigidBall,
  rigidBox,
  scale,
  stepRigids,
  times,
  vec,
  ZERO,
} from '../../index.ts';
import { block, randomVec, worldOf } from '../scenes.fixture.ts';

export const GRAVITY = 9.8;
export const CUBE = vec(1, 1, 1);

export const run = (rigids, world, ticks, { joints, before, after } = {}) => {
  for (let tick = 0; tick < ticks; tick++) {
    before?.(tick);
    stepRigids(rigids, world, joints);
    after?.(tick);
  }
};

export const moving = (rigid, velocity, spin = vec(0, 0, 0)) => Object.assign(rigid, { velocity, spin });

export const stackOf = (count, size = 1, random = () => 0) =>
  times(count, at =>
    rigidBox(vec(random(-0.08, 0.08) * size, (at + 0.5) * size, random(-0.08, 0.08) * size), vec(size, size, size), {
      yaw: random(-1, 1),
    }),
  );

/** How far any of the bodies has gone after some ticks. */
export const driftOf = (rigids, world, ticks, hooks) => {
  const starts = rigids.map(({ position }) => position);
  run(rigids, world, ticks, hooks);
  return Math.max(...rigids.map(({ position }, at) => distance(position, starts[at])));
};

export const axesOf = rigid => times(3, axis => vec(...poseMatrix(rigid).slice(axis * 4, axis * 4 + 3)));

export const cornersOf = rigid =>
  times(8, bits =>
    axesOf(rigid).reduce(
      (corner, axis, at) => add(corner, axis, rigid.size['xyz'[at]] * (((bits >> at) & 1) - 0.5)),
      rigid.position,
    ),
  );

/** About its own centre. */
const spinMomentum = rigid => {
  const { mass, radius, size, spin } = rigid;
  const { x, y, z } = size;
  const inertias = [y * y + z * z, x * x + z * z, x * x + y * y].map(sum => mass * (sum / 12 + 0.4 * radius ** 2));
  return axesOf(rigid).reduce((total, axis, at) => add(total, axis, dot(axis, spin) * inertias[at]), ZERO);
};

export const momentumOf = rigids => rigids.reduce((total, { velocity, mass }) => add(total, velocity, mass), ZERO);

export const angularMomentumOf = rigids =>
  rigids.reduce(
    (total, rigid) => add(add(total, spinMomentum(rigid)), cross(rigid.position, scale(rigid.velocity, rigid.mass))),
    ZERO,
  );

export const energyOf = rigids =>
  rigids.reduce((total, rigid) => {
    const { mass, velocity, spin, gravity, position } = rigid;
    return total + (mass * dot(velocity, velocity) + dot(spin, spinMomentum(rigid))) / 2 + mass * gravity * position.y;
  }, 0);

export const randomRigid = (random, position, options) => {
  const all = { mass: random(0.5, 5), yaw: random(0, 7), pitch: random(0, 7), roll: random(0, 7), ...options };
  return random(0, 1) < 0.35
    ? rigidBall(position, random(0.1, 0.5), all)
    : rigidBox(position, vec(random(0.15, 1.1), random(0.15, 1.1), random(0.15, 1.1)), all);
};

/** Six walls of no thickness, 3 m from the middle. */
export const closedRoom = () => worldOf(block(3, 3, 3, -3, -3, -3, 3));

/** Kicks bodies about a closed room at up to 100 m/s. Gives how far from its middle any centre got, along an axis. */
export const rattle = (random, count, ticks) => {
  const rigids = times(count, () => randomRigid(random, randomVec(random, 2), { bounce: random(0, 1) ** 2 }));
  rigids[0].mass = 200;
  let furthest = 0;
  run(rigids, closedRoom(), ticks, {
    before: tick => {
      if (tick % 20 === 0)
        moving(rigids[Math.floor(random(0, count))], randomVec(random, 58 * random(0, 1)), randomVec(random, 20));
    },
    after: () => {
      for (const { position } of rigids) furthest = Math.max(furthest, ...Object.values(position).map(Math.abs));
    },
  });
  return furthest;
};
