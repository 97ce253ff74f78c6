// Each misuse of a rigid body is caught, with a message that names the fix.

import { expect, test } from 'vitest';
import { rigidBall, rigidBox, stepRigids, vec, withBodies, ZERO } from '../../index.ts';
import { CUBE, moving } from './rigids.fixture.ts';

test.each([
  [() => rigidBox(ZERO, vec(1, 0, 1)), 'a width, a height and a depth above zero'],
  [() => rigidBall(ZERO, -1), 'a radius above zero'],
  [() => rigidBall(ZERO, 1, { mass: 0 }), 'or Infinity'],
  [() => rigidBall(ZERO, 1, { bounce: 2 }), 'from 0 to 1'],
  [() => rigidBall(vec(0, NaN, 0), 1), 'rigidBall: position is (0, NaN, 0)'],
  [() => rigidBox(ZERO, CUBE, { yaw: NaN }), 'from finite angles'],
  [() => stepRigids([{ position: ZERO }], []), 'Make one with rigidBox'],
  [() => stepRigids([moving(rigidBall(ZERO, 1), vec(1e5, 0, 0))], []), 'over 2000 m/s'],
  [(ball = rigidBall(ZERO, 1)) => stepRigids([ball, ball], []), 'in the list twice'],
  [(ball = rigidBall(ZERO, 1)) => stepRigids([ball], withBodies([], [ball])), 'Pass the plain world'],
])('misuse names its fix: %#', (misuse, message) => expect(() => misuse()).toThrow(message));
