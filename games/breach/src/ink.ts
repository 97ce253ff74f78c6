// The look of a comic, in the one pass: flat light, dotted shade, and ink on the lines of each surface's own texture
// coordinates, which for a box are its edges. Whatever lies at sea level is the sea, and whatever is far away is the sky.

import { type Feature, glsl, toArray } from 'pinch3d';
import { SPACING } from './arenas.ts';

export const ink: Feature = {
  declarations: glsl`uniform vec3 haze;`,
  // The paving is a mosaic, with rings round the middle of each quay.
  surface: glsl`
  float inkStrength = 1.0;
  if (abs(worldPosition.y) < 0.001) {
    vec2 tile = floor(uv.xy), fromMiddle = mod(worldPosition.xz + 30.0, float(${SPACING})) - 30.0;
    float ring = length(fromMiddle), rays = abs(fract(atan(fromMiddle.x, fromMiddle.y + 1e-9) * 2.546) - 0.5);
    albedo.xyz *= 1.0 - fract(sin(tile.x + tile.y * 9.0) * 99.0) * vec3(0.06, 0.1, 0.14);
    if (abs(ring - 13.0) < 1.3) albedo.xyz = abs(ring - 13.0) > 1.0 || ring - 12.0 < rays * 4.0 ? vec3(0.2, 0.5, 0.75) : vec3(0.9);
    if (ring < 3.0 + rays * 8.0) albedo.xyz = vec3(0.9, 0.5, 0.3);
    inkStrength = 0.3;
  }`,
  light: glsl`
  sunlight = smoothstep(0.05, 0.1, sunlight) * (0.6 + 0.4 * step(0.4, sunlight));
  light += 0.08 + 0.15 * step(0.3, sin(gl_FragCoord.x + gl_FragCoord.y) * sin(gl_FragCoord.x - gl_FragCoord.y));`,
  finish: glsl`
  vec3 toEye = camera[3].xyz - worldPosition, ray = -normalize(toEye + 1e-12);
  vec2 toLine = abs(fract(uv.xy + 0.5) - 0.5) / (fwidth(uv.xy) + 1e-5);
  // Only a curved surface turns away from the eye, and so only that gets an outline.
  float line = max(1.8 - min(toLine.x, toLine.y), step(-dot(normal, ray), length(fwidth(normal)) * 2.0));
  pixel.xyz = mix(pixel.xyz, vec3(0.07, 0.1, 0.25), clamp(line, 0.0, 1.0) * inkStrength / (1.0 + length(toEye) / 60.0));
  if (worldPosition.y < -1.9) {
    vec2 swell = worldPosition.xz * 0.4 + sin(worldPosition.zx * 0.3 + time);
    pixel.xyz = mix(vec3(0, 0.65, 0.75) * (0.7 + 0.4 * sunlight), haze, step(1.8, sin(swell.x * 0.7) + sin(swell.y * 2.0)));
  }
  pixel.xyz = mix(haze, pixel.xyz, exp(-dot(toEye, toEye) / 6e4) * 0.8 + 0.2);
  if (length(worldPosition) > 900.0) {
    float around = atan(ray.x, ray.z + 1e-9) + time * 0.005;
    float cloud = 0.17 + sin(around * 4.0) * 0.1 + abs(sin(around * 7.0)) * 0.08 + abs(sin(around * 23.0)) * 0.03 - ray.y;
    pixel.xyz = mix(haze, skyColor, min(ray.y * 1.8, 1.0));
    if (distance(ray, vec3(0.1, 0.3, -0.95)) < 0.3) pixel.xyz = mix(pixel.xyz, haze + 0.2, 0.6);
    if (cloud > 0.0) pixel.xyz = cloud < 0.003 ? skyColor * 0.6 : mix(vec3(1), haze, 0.2 + step(0.07, cloud) * 0.5);
  }`,
  bind: ({ gl, light }, uniform) => gl.uniform3fv(uniform(glsl`haze`), toArray(light.background)),
};
