// The game's own shader pieces: ground in the region's colours, wind, and a sky that clouds over as the storm nears.

import { type Feature, glsl, shaderSky, toArray, type Vec } from 'pinch3d';

/** The scene sets these on each tick. `storm` goes from 0 to 1. */
export const weather = { palette: [] as Vec[], storm: 0 };

export const countryside: Feature = {
  declarations: glsl`
  uniform vec3 palette[9];
  uniform float storm;
  float cloudAt(vec2 place) {
    return texture(layers, vec3(place + time / 200.0, 0)).x;
  }`,
  vertex: glsl`
  // Blades of grass are lit as the ground is, and sway.
  if (instance[2].w < 0.5 && uv.z == 0.0) {
    normal = vec3(0, 1, 0);
    position.x += position.y * sin(time * 2.0 + instance[0].x / 5.0) * 0.3;
  }`,
  surface: glsl`
  vec3 facet = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)));
  float mottle = texture(layers, vec3(worldPosition.xz / 90.0, 0)).x;
  float strata = texture(layers, vec3(worldPosition.xy / vec2(400, 40), 0)).x;
  if (abs(uv.z - 0.5) < 1.0) {
    float cliff = smoothstep(0.8, 0.76, normal.y + mottle * 0.2 - 0.1);
    vec3 ground = uv.z < 0.5 ? palette[0] * (0.65 + mottle * vec3(0.7, 0.5, 0.4)) : palette[1] * (0.6 + uv.z * 0.4);
    albedo.xyz = mix(ground * (albedo.xyz * 0.3 + tint * 0.8), palette[2] * (0.3 + strata), cliff);
    normal = mix(normal, facet, cliff);
  } else normal = facet;`,
  // The shadows of clouds drift over the land.
  light: glsl`sunlight *= smoothstep(0.8, 0.5, cloudAt(worldPosition.xz / 900.0));`,
  bind: ({ gl }, uniform) => {
    gl.uniform3fv(uniform(glsl`palette`), weather.palette.flatMap(toArray));
    gl.uniform1f(uniform(glsl`storm`), weather.storm);
  },
  // The first three nodes are too small or too bright to need a shadow, which saves their second draw call.
  tick: renderer => {
    renderer.visible = renderer.nodes;
    renderer.nodes = renderer.nodes.slice(3);
  },
};

export const heavens = shaderSky(glsl`
vec3 skyAt(vec3 direction) {
  float height = abs(direction.y), sun = max(dot(direction, sunDirection), 0.0);
  vec2 place = direction.xz / (height + 0.2) / 7.0;
  float cloud = cloudAt(place);
  vec3 air = mix(palette[3], palette[4], exp(-height * 4.0)) + palette[6] * (pow(sun, 12.0) * 0.3 + smoothstep(0.998, 0.999, sun));
  // An aurora is one wavy line, drawn again at many heights.
  for (float rise = 1.0; rise < 2.0; rise += 0.05) {
    vec2 curtain = place * rise * 5.0;
    air += mix(palette[8], palette[8].zxy, rise - 1.0) * pow(abs(sin(curtain.y + sin(curtain.x * 2.0 + time / 4.0) * 0.6)), 60.0) * height * (2.0 - rise) * 0.6;
  }
  // A cloud is brighter on the side where it thins toward the sun.
  vec3 lit = palette[5] * (0.95 + (cloud - cloudAt(place + sunDirection.xz / 90.0)) * 1.2);
  return mix(air, lit, smoothstep(0.52, 0.66, cloud + storm * 0.4) * min(height * 6.0, 1.0));
}`);
