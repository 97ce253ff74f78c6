// Particles thrown at random. This is for looks alone: it reads Math.random, which a game's rules must not.

import { times } from '../math/scalar.ts';
import { normalize, scale, type Vec, vec } from '../math/vec.ts';
import type { Particles, Spray } from './particles.ts';

/** A random offset, anywhere within `reach` of zero. */
export const jitter = (reach: number): Vec =>
  scale(normalize(vec(Math.random() - 0.5, Math.random() - 0.5, Math.random() - 0.5)), reach * Math.random() ** 0.3);

/** Throws `count` particles every way, at up to `speed`. A fraction of a particle is the chance of one. */
export const burst = (particles: Particles, spray: Spray, position: Vec, count: number, speed: number): void =>
  void times(count + Math.random(), () => particles.emit(spray, position, jitter(speed)));
