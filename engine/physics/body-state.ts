// The data of a free body, which the functions that move it share.

import type { Vec } from '../math/vec.ts';

/** What `respond` moves. */
export interface Particle {
  position: Vec;
  velocity: Vec;
  /** The share of its speed into a surface that comes back: 0 slides, 1 loses nothing. Default 0. */
  bounce?: number;
  /** Speed lost along a surface, for each unit of speed lost into it. Default 0. */
  friction?: number;
}

/** `position` is its centre. */
export interface Body extends Particle {
  radius: number;
  /** From the centre to the centre of one round end. Without it the body is a ball. */
  axis?: Vec;
}
