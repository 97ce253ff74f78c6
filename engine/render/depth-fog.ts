// Fog for water and pits. Its colour is that of the depth that the eye is looking toward, so it is also the sky.

import { check, DEV } from '../dev.ts';
import { toArray, type Vec } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { createSkyPass } from './sky.ts';
import type { Feature } from './types.ts';

/**
 * Takes the place of `fog` and a sky. `colors`, as on screen, are spread evenly from y = 0 down to `depth` metres.
 * Things fade by 63% at `reach` metres at the top, and at `deepReach` at the bottom.
 */
export const depthFog = (colors: Vec[], depth: number, reach: number, deepReach = reach / 2): Feature => {
  if (DEV) {
    check(colors.length > 1, 'depthFog needs at least two colours: the top and the bottom.');
    check(depth > 0 && reach > 0 && deepReach > 0, 'depthFog needs a depth and reaches above zero, in metres.');
  }
  return {
    declarations: glsl`
    uniform vec3 fogColors[${colors.length}];
    vec3 skyAt(vec3 direction) {
      float band = clamp((camera[3].y + direction.y * float(${reach})) / -float(${depth}), 0.0, 0.999) * float(${colors.length - 1});
      return mix(fogColors[int(band)], fogColors[int(band) + 1], smoothstep(0.0, 1.0, fract(band)));
    }`,
    after: createSkyPass(),
    finish: glsl`{
      vec3 throughFog = (worldPosition - camera[3].xyz) /
        mix(float(${reach}), float(${deepReach}), clamp(worldPosition.y / -float(${depth}), 0.0, 1.0));
      pixel.xyz = mix(skyAt(normalize(throughFog)), pixel.xyz, exp(-dot(throughFog, throughFog)));
    }`,
    bind: ({ gl }, uniform) => gl.uniform3fv(uniform(glsl`fogColors`), colors.flatMap(toArray)),
  };
};
