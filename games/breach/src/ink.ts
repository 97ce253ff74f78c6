// The look of a comic, in the one pass: flat light, dotted shade, and ink on the lines of each surface's own texture
// coordinates, which for a box are its edges. Whatever lies at sea level is the sea, and whatever is far away is the sky.

import { type Feature, glsl, toArray } from 'pinch3d';
import { SPACING } from './arenas.ts';
import { SEA_LEVEL } from './harbour.ts';

export const ink: Feature & { wound: number } = {
  /** From 0 to 1: how red the picture's edges are. */
  wound: 0,
  declarations: glsl`uniform vec4 hazeAndWound;`,
  // The paving is a mosaic, with rings round the middle of each quay.
  surface: glsl`
  float inkStrength = 1.0;
  vec3 haze = hazeAndWound.xyz;
  albedo.xyz *= 1.0 - fract(sin(dot(floor(uv.xy * 0.999), vec2(1, 9))) * 99.0) * 0.07;
  if (abs(worldPosition.y) < 0.001) {
    vec2 fromMiddle = mod(worldPosition.xz + 30.0, float(${SPACING})) - 30.0;
    float quay = floor(0.5 - worldPosition.z / float(${SPACING})), ring = length(fromMiddle);
    float rays = abs(fract(atan(fromMiddle.x, fromMiddle.y + 1e-9) * 0.6366 * (4.0 + quay * 2.0)) - 0.5);
    albedo.xyz *= vec3(0.85, 0.76, 0.8);
    if (abs(ring - 13.0) < 1.3) albedo.xyz = abs(ring - 13.0) > 1.0 || ring - 12.0 < rays * 4.0 ? 0.5 + 0.3 * sin(vec3(4.7, 0, 1) + quay * 1.3) : vec3(0.8);
    if (ring < 3.0 + rays * (8.0 + quay * 2.0)) albedo.xyz = vec3(0.7, 0.35, 0.25);
    inkStrength = 0.2;
  }`,
  light: glsl`
  sunlight = smoothstep(0.05, 0.1, sunlight) * (0.6 + 0.4 * step(0.4, sunlight));
  light += vec3(0.1, 0, 0.3) * (1.0 - sunlight) + 0.15 * step(0.3, sin(gl_FragCoord.x + gl_FragCoord.y) * sin(gl_FragCoord.x - gl_FragCoord.y));`,
  finish: glsl`
  vec3 toEye = camera[3].xyz - worldPosition, ray = -normalize(toEye + 1e-12);
  vec2 toLine = abs(fract(uv.xy + 0.5) - 0.5) / (fwidth(uv.xy) + 1e-5);
  // Only a curved surface turns away from the eye, and so only that gets an outline.
  float line = max(1.8 - min(toLine.x, toLine.y), step(-dot(normal, ray), length(fwidth(normal)) * 2.0));
  pixel.xyz = mix(pixel.xyz, vec3(0.07, 0.1, 0.25), clamp(line, 0.0, 1.0) * inkStrength / (1.0 + length(toEye) / 60.0));
  if (worldPosition.y < float(${SEA_LEVEL + 0.1})) {
    vec2 swell = worldPosition.xz * 0.4 + sin(worldPosition.zx * 0.3 + time);
    pixel.xyz = mix(vec3(0, 0.65, 0.75) * (0.7 + 0.4 * sunlight), haze, step(1.8, sin(swell.x * 0.7) + sin(swell.y * 2.0)));
  }
  pixel.xyz = mix(pixel.xyz, mix(haze, skyColor, 0.4), smoothstep(30.0, 160.0, length(toEye)) * 0.55);
  if (length(worldPosition) > 900.0) {
    float around = atan(ray.x, ray.z + 1e-9) + time * 0.005;
    float cloud = 0.17 + sin(around * 4.0) * 0.1 + abs(sin(around * 7.0)) * 0.08 + abs(sin(around * 23.0)) * 0.03 - ray.y;
    pixel.xyz = mix(haze, skyColor, min(ray.y * 1.8, 1.0));
    if (distance(ray, vec3(0.1, 0.3, -0.95)) < 0.3) pixel.xyz = mix(pixel.xyz, vec3(1, 0.93, 0.7), 0.95);
    if (cloud > 0.0) pixel.xyz = cloud < 0.003 ? skyColor * 0.6 : mix(vec3(1), haze, 0.2 + step(0.07, cloud) * 0.5);
  }
  pixel.xyz = mix(pixel.xyz, vec3(1, 0, 0.1), min((1.0 + dot(ray, camera[2].xyz)) * 1.5, 0.6) * hazeAndWound.w);`,
  bind: ({ gl, light }, uniform) =>
    gl.uniform4fv(uniform(glsl`hazeAndWound`), [...toArray(light.background), ink.wound]),
};
