// Development checks for rigid bodies. Call them under `if (DEV)`.

import { check } from '../../dev.ts';
import { dot, length } from '../../math/vec.ts';
import { checkFinite } from '../checks.ts';
import type { World } from '../world.ts';
import type { Rigid } from './state.ts';

/** A body looks at every triangle within one tick's travel, so a runaway speed would freeze the page. */
const TOP_SPEED = 2000;

export const checkRigid = (caller: string, rigid: Rigid): void => {
  check(rigid?.held, 'That is not a rigid body. Make one with rigidBox or rigidBall.');
  const { position, orientation, velocity, spin, size, radius, mass, friction, bounce, gravity } = rigid;
  // This runs for each body on each tick, so nothing is allocated unless something is wrong.
  const sum = length(position) + length(velocity) + length(spin) + length(size) + radius + friction + bounce + gravity;
  if (!Number.isFinite(sum)) checkFinite(caller, { position, velocity, spin, size, radius, friction, bounce, gravity });
  const fault =
    (!(mass > 0) && `the mass is ${mass}. Give one above zero, or Infinity for a body that nothing can push.`) ||
    (friction < 0 && 'the friction is negative. Give 0 for ice, and about 1 for rubber.') ||
    ((bounce < 0 || bounce > 1) && `the bounce is ${bounce}. Give a share from 0 to 1.`) ||
    (!(radius ? radius > 0 && !length(size) : Math.min(size.x, size.y, size.z) > 0) &&
      'a box needs a width, a height and a depth above zero, and a ball needs a radius above zero.') ||
    (!(Math.abs(dot(orientation, orientation) + orientation.w ** 2 - 1) < 1e-6) &&
      'the orientation is not a rotation. Make it with rotationOf, turn or lookAlong, from finite angles.') ||
    (length(velocity) > TOP_SPEED && `a body is going at over ${TOP_SPEED} m/s. Set its position to teleport it.`);
  if (fault) check(false, `${caller}: ${fault}`);
};

export const checkRigids = (rigids: Rigid[], world: World): void => {
  for (const rigid of rigids) checkRigid('stepRigids', rigid);
  const listed = new Set<unknown>(rigids);
  check(listed.size === rigids.length, 'stepRigids: a body is in the list twice. Make a second body.');
  check(
    !world.some(({ body }) => listed.has(body)),
    'stepRigids: the world holds the bodies themselves. Pass the plain world, and keep withBodies for queries.',
  );
};
