// The game's own shader pieces: ground in the region's colours, wind, and a sky that clouds over as the storm nears.

import { type Feature, glsl, shaderSky, toArray, type Vec } from 'pinch3d';

/** Set on each tick. The region's palette is followed by the headlamps' place and direction. `storm` is 0 to 1. */
export const weather = { palette: [] as Vec[], storm: 0 };

export const countryside: Feature = {
  declarations: glsl`
  uniform vec3 palette[12];
  uniform float storm;
  float cloudAt(vec2 place) {
    return textureLod(layers, vec3(place + time / 200.0, 0), 0.0).x;
  }`,
  vertex: glsl`
  // Blades of grass are lit as the ground is, and sway.
  if (instance[2].w < 0.5 && uv.z == 0.0) {
    normal = vec3(0, 1, 0);
    position.x += position.y * sin(time * 2.0 + instance[0].x / 5.0) * (0.3 + storm);
  }`,
  surface: glsl`
  vec3 facet = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)) + 1e-12);
  float mottle = texture(layers, vec3(worldPosition.xz / 90.0, 0)).x;
  float strata = texture(layers, vec3(worldPosition.xy / vec2(900, 60), 0)).x;
  if (abs(uv.z - 0.5) < 1.0) {
    float cliff = 1.0 - smoothstep(0.76, 0.8, normal.y + mottle * 0.2 - 0.1);
    vec3 ground = uv.z < 0.5 ? palette[0] * (0.65 + floor(mottle * 9.0) / 8.0 * vec3(0.7, 0.5, 0.4)) : palette[1] * (0.75 + uv.z * 0.25 + sin(uv.z * 22.0) * 0.04);
    albedo.xyz = mix(ground * (albedo.xyz * 0.3 + tint * 0.8), palette[2] * (0.3 + strata), cliff);
    normal = mix(normal, facet, cliff);
  } else normal = facet;`,
  light: glsl`
  // The shadows of clouds drift over the land.
  sunlight *= 1.0 - smoothstep(0.5, 0.8, cloudAt(worldPosition.xz / 900.0));
  // The headlamps come on as the sun goes.
  vec3 beam = worldPosition - palette[10] + 1e-12;
  light += vec3(9, 6, 2) * smoothstep(0.8, 0.95, dot(normalize(beam), palette[11])) * exp(-length(beam) / 15.0) * (1.0 - palette[6].x);`,
  // A tree between the camera and the truck is cut away. That comes last, since `texture` is undefined after it.
  finish: glsl`if (uv.z < -0.5 && length(worldPosition - camera[3].xyz) < 5.0) discard;`,
  bind: ({ gl }, uniform) => {
    gl.uniform3fv(uniform(glsl`palette`), weather.palette.flatMap(toArray));
    gl.uniform1f(uniform(glsl`storm`), weather.storm);
  },
  // The first five nodes are too small or too bright to need a shadow, which saves their second draw call.
  tick: renderer => {
    renderer.visible = renderer.nodes;
    renderer.nodes = renderer.nodes.slice(5);
  },
};

export const heavens = shaderSky(glsl`
vec3 skyAt(vec3 direction) {
  float height = abs(direction.y), sun = max(dot(direction, sunDirection), 0.0);
  vec2 place = direction.xz / (height + 0.2) / 7.0;
  float cloud = cloudAt(place);
  vec3 air = mix(palette[3], palette[4], exp(-height * 4.0)) + palette[6] * (pow(sun, 12.0) * 0.3 + smoothstep(0.998, 0.999, sun));
  // An aurora hangs from a wavy hem, in rays.
  vec2 around = normalize(direction.xz + 1e-12);
  float rise = height - 0.2 - sin(around.x * 5.0 + sin(around.y * 7.0 + time / 3.0)) * 0.05;
  air += mix(palette[8], palette[8].yxy, rise * 4.0) * smoothstep(0.0, 0.02, rise) * exp(-abs(rise) * 9.0) * pow(cloudAt(around * 1.5), 2.0) * 2.2;
  // A rainbow stands opposite a high, bright sun.
  float bow = (dot(direction, sunDirection) + 0.6) * 30.0;
  air += (cos(bow * 3.0 + vec3(2, 0, -2)) + 0.8) * max(1.0 - bow * bow, 0.0) * max(palette[4].y - 0.8, 0.0) * 3.0;
  // Stars show where the sky is dark.
  air += step(0.998, fract(sin(dot(floor(direction * 400.0), vec3(12.9, 78.2, 37.7))) * 43758.0)) * palette[8].y * height * 2.0;
  // A cloud is brighter on the side where it thins toward the sun.
  vec3 lit = palette[5] * (0.92 + (cloud - cloudAt(place + sunDirection.xz / 90.0)) * 1.2);
  return mix(air, lit, smoothstep(0.52, 0.66, cloud + storm * 0.4 - palette[8].y * 0.1) * min(height * 6.0, 1.0));
}`);
