// The renderer, and how light behaves under water.

import {
  cameraShake,
  createRenderer,
  depthFog,
  emissive,
  type Feature,
  glow,
  glsl,
  instancing,
  metallic,
  pointLights,
  rasterize,
  recycling,
  screenEffect,
  spotlight,
  textures,
  triplanar,
  vec,
} from 'pinch3d';
import { sparks, time } from './effects.ts';
import { bubble, stone, veins } from './materials.ts';

/** It rides on the bow. */
export const headlight = { position: vec(0, 0, -2), pitch: -0.1 };

export const beam = vec(1, 1, 1);

export const shake = cameraShake();

/** The ping's distance from the submarine in metres, and how hurt the picture looks. */
export const pulses = { ping: 0, hurt: 0 };

const water: Feature = {
  declarations: glsl`
  uniform vec2 pulses;
  float ripples(vec2 place) {
    return texture(layers, vec3(place / 23.0 + time * 0.02, 1)).x * texture(layers, vec3(place / 29.0 - time * 0.02, 1)).y;
  }`,
  vertex: glsl`
  if (uv.z == -0.75) position.xz += sin(time * 1.5 + transform[3].xz + position.y * 0.7) * position.y * 0.09;
  if (uv.z == -0.875) position.y += sin(time * 2.0 - length(position) * 0.6) * dot(position, position) * 0.04;`,
  light: glsl`
  // The water itself glows, so each zone lights its rock in its own colour, and the next zone shows from below.
  light += skyAt(normal) * skyAt(normal) * 0.6;
  sunlight *= exp(worldPosition.y / 45.0) * (0.7 + ripples(worldPosition.xz) * 4.0);`,
  shine: glsl`
  vec3 gaze = worldPosition - camera[3].xyz;
  float range = length(gaze);
  gaze /= range;
  float slant = abs(1.0 - abs(dot(normal, gaze)));
  color += skyAt(normal) * pow(slant, 4.0) * 0.15;
  vec3 cracks = texture(layers, vec3((worldPosition.xz + worldPosition.y * 0.6) / 50.0, 1)).xyz;
  if (uv.z < -1.9) color += vec3(0.3, 0.5, 0.6) * pow(slant, 3.0);
  if (uv.z == 0.0) {
    color += vec3(20, 1.6, 0.05) * pow(cracks.x, 9.0) * smoothstep(170.0, 210.0, -worldPosition.y) * (normal.y * 0.45 + 0.55);
    color += vec3(0, 2, 3) * pow(cracks.y * cracks.z, 7.0) * smoothstep(-50.0, -20.0, -abs(worldPosition.y + 130.0));
    color += vec3(0.1, 0.8, 0.4) * exp(-abs(distance(worldPosition, spot[3].xyz) - pulses.x) * 2.0 - pulses.x / 30.0);
  }`,
  finish: glsl`
  // Bubbles and jellyfish show the water's colour, except at their rims.
  if (abs(uv.z + 0.625) < 0.01) pixel.xyz = mix(pixel.xyz, skyAt(gaze) * 1.3, abs(dot(normal, gaze)) * 0.8);
  // What glows carries further through the water.
  pixel.xyz += max(tint - 1.0, 0.0) * smoothstep(0.0, 30.0, range) * exp(-range / 30.0) * 0.6;
  // The surface, from below.
  float toSurface = abs(camera[3].y) / (abs(gaze.y) + 0.001);
  float overhead = ripples((camera[3].xz + gaze.xz * toSurface) / 2.0);
  if (camera[3].y < 0.0 && gaze.y > 0.0 && toSurface < range) {
    pixel.xyz = skyAt(gaze) + vec3(1, 1, 0.8) * exp(-toSurface / 40.0) * (overhead + pow(abs(gaze.y), 4.0) * 0.5);
  }
  // From above, at the end: a low sun, and the sea that mirrors it.
  if (camera[3].y > 0.0 && (range > 99.0 || worldPosition.y < 0.0)) {
    vec2 swell = (camera[3].xz + gaze.xz * toSurface) * 0.8;
    swell = sin(swell + sin(swell.yx * 0.7 + time) * 2.0 + time) + sin(swell.yx * 2.7 - time) * 0.5;
    vec3 upward = gaze.y < -0.01 ? reflect(gaze, normalize(vec3(swell.x, 20, swell.y))) : gaze;
    float height = abs(upward.y), sun = distance(upward, vec3(0, 0.12, 0.99));
    vec3 sky = mix(vec3(1, 0.7, 0.45), vec3(0.2, 0.4, 0.75), sqrt(height)) + vec3(1, 0.7, 0.3) * 0.003 / (sun * sun + 0.001) +
      vec3(0.7, 0.3, 0.2) * textureLod(layers, vec3(upward.xz / (height + 0.2) * 0.07, 1), 4.0).z * min(height * 4.0, 1.0);
    pixel.xyz = mix(pixel.xyz * 0.4, sky, min(pow(abs(1.0 + gaze.y), 3.0), 0.9));
  }
  // The headlight's beam and the sun's shafts, gathered along the line of sight.
  for (float along = fract(dot(gl_FragCoord.xy, vec2(0.755, 0.57))) * 3.0; along < min(range, 45.0) && camera[3].y < 0.0; along += 3.0) {
    vec3 place = camera[3].xyz + gaze * along;
    vec2 shaft = sin((place.xz - place.y * 0.3) * 0.4 + sin(place.zx * 0.13 + time * 0.3) * 2.0);
    pixel.xyz += spotAt(place) * 0.007 + vec3(1, 1, 0.7) * pow(max(shaft.x * shaft.y, 0.0), 4.0) * exp(place.y / 30.0) * 0.07;
  }`,
  bind: ({ gl }, uniform) => gl.uniform2fv(uniform(glsl`pulses`), [pulses.ping, pulses.hurt]),
};

/** The corners darken, and turn red with a blow. */
const vignette = glsl`
  pixel.xyz = mix(pixel.xyz, vec3(pulses.y, 0, 0.05), dot(screenUv - 0.5, screenUv - 0.5) * (0.8 + pulses.y));`;

/** From the surface down, evenly spaced. */
const WATER_COLORS = [
  vec(0.15, 0.68, 0.8),
  vec(0.02, 0.38, 0.6),
  vec(0.03, 0.18, 0.4),
  vec(0.08, 0.08, 0.3),
  vec(0.1, 0.05, 0.2),
  vec(0.16, 0.04, 0.1),
  vec(0.45, 0.12, 0.04),
];

export const renderer = createRenderer(
  document.querySelector('canvas')!,
  [
    time,
    textures(await rasterize([stone, veins, bubble])),
    triplanar(14),
    instancing(),
    pointLights(3),
    spotlight(headlight, beam, 0.55, 20),
    emissive(),
    metallic(),
    depthFog(WATER_COLORS, 290, 60, 54),
    water,
    recycling(),
    sparks,
    shake,
    screenEffect(glow(0.8) + vignette),
  ],
  {
    sunDirection: vec(0.3, 1, 0.3),
    sunColor: vec(2.4, 2.1, 1.4),
    skyColor: vec(0.22, 0.24, 0.3),
    groundColor: vec(0.1, 0.1, 0.14),
    background: WATER_COLORS[0],
  },
);
