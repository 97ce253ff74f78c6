import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/**
 * Lays one texture layer by world position from all three axes, one tile every `size` metres, so that cliffs do not
 * stretch and meshes need no texture coordinates. It suits what stands still. List it right after `textures`.
 */
export const triplanar = (size: number, layer = 0): Feature => ({
  surface: glsl`{
    vec3 place = worldPosition / float(${size}), facing = normal * normal * normal * normal;
    vec4 blended =
      texture(layers, vec3(place.zy, ${layer})) * facing.x +
      texture(layers, vec3(place.xz, ${layer})) * facing.y +
      texture(layers, vec3(place.xy, ${layer})) * facing.z;
    if (abs(uv.z - float(${layer})) < 0.5) albedo = vec4(tint, 1) * blended / (facing.x + facing.y + facing.z);
  }`,
});
