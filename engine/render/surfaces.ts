// Small features that change how a surface answers light.

import { check, DEV } from '../dev.ts';
import { toArray } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** A surface tinted above 1 gives off its own light, and more the further above: `tint(2, 1.2, 0.4)` is a flame. */
export const emissive = (): Feature => ({
  light: glsl`light += max(max(tint.x, max(tint.y, tint.z)) - 1.0, 0.0);`,
});

/** The sun glints on every surface. A higher `sharpness` makes the glint smaller. */
export const highlights = (strength = 0.3, sharpness = 30): Feature => {
  if (DEV) check(sharpness > 0, `highlights got a sharpness of ${sharpness}. Give it one above 0.`);
  return {
    shine: glsl`
    color += sunColor * sunlight * float(${strength}) *
      pow(max(dot(normal, normalize(sunDirection + normalize(camera[3].xyz - worldPosition) + 1e-12)), 0.0), float(${sharpness}));`,
  };
};

/** Outlines catch the sky's colour, which lifts things off what is behind them. */
export const rimLight = (strength = 0.1): Feature => ({
  shine: glsl`
  color += skyColor * pow(abs(1.0 - abs(dot(normal, normalize(camera[3].xyz - worldPosition)))), 4.0) * float(${strength});`,
});

/** Multiplies each node's colours by its `tint`, for a flash of damage or a lamp that lights up. */
export const nodeTints = (): Feature => ({
  declarations: glsl`uniform vec3 nodeTint;`,
  vertex: glsl`tint *= nodeTint;`,
  bindNode: ({ gl }, uniform, { tint }) => gl.uniform3fv(uniform(glsl`nodeTint`), tint ? toArray(tint) : [1, 1, 1]),
});
