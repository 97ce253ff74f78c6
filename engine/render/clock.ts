import { TICK } from '../math/scalar.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

export interface Clock extends Feature {
  /** One tick for each `setScene` so far. */
  seconds: number;
}

/** Gives shaders `float time`, in seconds, for wind and water. List it before the features that read it. */
export const clock = (): Clock => {
  const feature: Clock = {
    seconds: 0,
    declarations: glsl`uniform float time;`,
    tick: () => (feature.seconds += TICK),
    bind: ({ gl, blend }, uniform) => gl.uniform1f(uniform(glsl`time`), feature.seconds + blend * TICK),
  };
  return feature;
};
