// Features for open country: soft edges between texture layers, and standing water.

import { check, DEV } from '../dev.ts';
import { toArray, type Vec, vec } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** Fades between the two textures of a fractional layer, over `softness` (above 0, up to 1) of the way. List it right after `textures`. */
export const blendedLayers = (softness = 0.5): Feature => {
  if (DEV) check(softness > 0, `blendedLayers got a softness of ${softness}. Give it one above 0.`);
  return {
    surface: glsl`
    vec4 between = mix(
      texture(layers, vec3(uv.xy, floor(uv.z))),
      texture(layers, vec3(uv.xy, ceil(uv.z))),
      smoothstep(-0.5, 0.5, (fract(uv.z) - 0.5) / float(${softness}))
    );
    if (uv.z > -0.5) albedo = vec4(tint, 1) * between;`,
  };
};

/** Change any of it at any time. */
export interface Flood extends Feature {
  level: number;
  /** Of deep water, as on screen. */
  color: Vec;
  /** How much it ripples: 0 is ice, and 1 a breeze. */
  waves: number;
}

/**
 * Shows all that lies below `level` through water, which mirrors the sky and foams at the shore. It has no geometry, so
 * it needs ground under it and the camera above it. List it after `clock` and a sky, and before `fog`.
 */
export const flood = (level: number, color = vec(0.1, 0.4, 0.5)): Flood => {
  const feature: Flood = {
    level,
    color,
    waves: 1,
    declarations: glsl`uniform vec3 waterColor; uniform vec2 levelAndWaves;`,
    finish: glsl`
    float depth = levelAndWaves.x - worldPosition.y;
    if (depth > 0.0) {
      vec3 gaze = normalize(worldPosition - camera[3].xyz);
      vec3 onWater = worldPosition + gaze * depth / gaze.y;
      vec3 ripple = sin(onWater * 1.3 + sin(onWater.zyx * 0.7 + time) * 2.0 + time) * levelAndWaves.y;
      pixel.xyz = mix(
        mix(waterColor, pixel.xyz, exp(-depth * 0.6) * 0.7),
        skyAt(normalize(gaze * vec3(1, -1, 1) + ripple.xxz * ripple.z * gaze.y * 0.2)),
        pow(abs(1.0 + gaze.y), 4.0) * 0.6
      ) + step(depth, 0.1 + ripple.x * 0.05) * 0.2;
    }`,
    bind: ({ gl }, uniform) => {
      gl.uniform3fv(uniform(glsl`waterColor`), toArray(feature.color));
      gl.uniform2fv(uniform(glsl`levelAndWaves`), [feature.level, feature.waves]);
    },
  };
  return feature;
};
