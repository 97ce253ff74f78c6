import { toArray } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** Fades things into the light's `background`: by 63% at `reach` metres, and by 98% at twice that. */
export const fog = (reach: number): Feature => ({
  declarations: glsl`uniform vec3 fogColor;`,
  finish: glsl`
  vec3 throughFog = (worldPosition - camera[3].xyz) / float(${reach});
  pixel.xyz = mix(fogColor, pixel.xyz, exp(-dot(throughFog, throughFog)));`,
  bind: ({ gl, light }, uniform) => gl.uniform3fv(uniform(glsl`fogColor`), toArray(light.background)),
});
