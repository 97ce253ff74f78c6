// Sudden pushes from the game. Each changes a body's velocity and spin at once, which also wakes it.

import { check, DEV } from '../../dev.ts';
import { rotate } from '../../math/rotation.ts';
import { clamp } from '../../math/scalar.ts';
import { add, cross, distance, dot, normalize, scale, subtract, type Vec, vec } from '../../math/vec.ts';
import { checkFinite } from '../checks.ts';
import { checkRigid } from './checks.ts';
import { agilityOf, type Rigid } from './state.ts';

/** The sum of a body's own three axes, each times what `amount` gives for it and the body's extent along it. */
const alongAxes = ({ orientation, size }: Rigid, start: Vec, amount: (axis: Vec, extent: number) => number): Vec =>
  [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)].reduce((total, own) => {
    const axis = rotate(own, orientation);
    return add(total, axis, amount(axis, dot(own, size)));
  }, start);

/** Strikes a body at a point of the world. `impulse` is in kilogram metres a second. */
export const applyImpulse = (rigid: Rigid, impulse: Vec, point: Vec = rigid.position): void => {
  if (DEV) {
    checkRigid('applyImpulse', rigid);
    checkFinite('applyImpulse', { impulse, point });
  }
  const torque = cross(subtract(point, rigid.position), impulse);
  rigid.velocity = add(rigid.velocity, impulse, 1 / rigid.mass);
  rigid.spin = alongAxes(rigid, rigid.spin, (axis, extent) => dot(axis, torque) * agilityOf(rigid, extent));
};

/**
 * Throws bodies away from `center`, each at its nearest point. The impulse is `strength` there, and falls evenly to
 * nothing at `reach`. Walls give no shelter: leave out the bodies that a ray does not reach.
 */
export const blast = (rigids: Rigid[], center: Vec, reach: number, strength: number): void => {
  if (DEV) {
    checkFinite('blast', { center, reach, strength });
    check(reach > 0, 'blast needs a reach above zero.');
  }
  for (const rigid of rigids) {
    const toward = subtract(center, rigid.position);
    const point = alongAxes(rigid, rigid.position, (axis, extent) => clamp(dot(axis, toward), -extent / 2, extent / 2));
    const share = 1 - Math.max(distance(point, center) - rigid.radius, 0) / reach;
    if (share > 0) applyImpulse(rigid, scale(normalize(toward), -strength * share), point);
  }
};
