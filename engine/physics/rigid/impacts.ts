// Tells the game what struck what in a tick, for sound and damage.

import { add, type Vec } from '../../math/vec.ts';
import type { Collider } from '../world.ts';
import type { Solid } from './hulls.ts';
import { vecAt } from './scratch.ts';
import { wasStruck } from './solver.ts';
import type { Rigid } from './state.ts';

/** Two things that met at speed. */
export interface RigidImpact {
  rigid: Rigid;
  /** The body that it met, if it was a body. Either of the two may be the one that was moving. */
  other?: Rigid;
  /** The collider that it met, if it was the world. */
  collider?: Collider;
  point: Vec;
  /** Unit length, toward `rigid`. */
  normal: Vec;
  /** How fast the two were closing at that point, in metres a second. */
  speed: number;
}

/** The hardest impact of each pair, hardest first. */
export const impactsOf = (bodies: Solid[]): RigidImpact[] =>
  bodies
    .flatMap(({ contacts }) => contacts.filter(wasStruck))
    .sort((one, other) => other.closing - one.closing)
    .filter(
      (contact, _, all) =>
        contact === all.find(({ a, b }) => a === contact.a && (b.collider ?? b) === (contact.b.collider ?? contact.b)),
    )
    .map(({ a, b, arm, normal, closing }) => ({
      rigid: a.rigid,
      other: b.rigid,
      collider: b.collider,
      point: add(a.rigid.position, vecAt(arm)),
      normal: vecAt(normal),
      speed: closing,
    }));
