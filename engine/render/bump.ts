import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** Lights each texture as if its white stood `depth` metres proud of its black. List it after `textures`. */
export const bump = (depth = 0.03): Feature => ({
  surface: glsl`
  // The slope is taken over a fixed step of the texture: from pixel to pixel, it would be blocky up close.
  vec2 bumpSlope = (vec2(texture(layers, uv + vec3(0.002, 0, 0)).y, texture(layers, uv + vec3(0, 0.002, 0)).y) - texture(layers, uv).y) * step(-0.5, uv.z) * float(${depth * 500});
  vec3 rightward = cross(dFdy(worldPosition), normal), upward = cross(normal, dFdx(worldPosition));
  normal = normalize(normal * (dot(dFdx(worldPosition), rightward) + 1e-12) - rightward * dot(bumpSlope, dFdx(uv).xy) - upward * dot(bumpSlope, dFdy(uv).xy));`,
});
