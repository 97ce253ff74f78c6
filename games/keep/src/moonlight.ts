// The look of the night, as one render feature. List it after `shadows`, `pointLights` and `sky`, which it reads.

import { type Feature, glsl, vec } from 'pinch3d';
import { BANNER, ROCK, WATER } from './materials.ts';

export const MOON_DIRECTION = vec(-1, 0.55, -0.45);
export const LAMPS = 12;

export const moonlight: Feature = {
  vertex: glsl`
  if (uv.z == float(${BANNER})) position.xz += sin(time * 2.0 + position.y + position.x) * uv.y * 0.1;`,
  // Rock, much larger and much smaller than life: stains that hide the tiling, and grain for a nose against the wall.
  surface: glsl`
  albedo *= texture(layers, vec3(uv.xy * 0.1, ${ROCK})).y + texture(layers, vec3(uv.xy * 3.0, ${ROCK})).y * 0.6;
  // Grime gathers at the foot of each storey's walls.
  albedo *= 1.0 - exp(-mod(worldPosition.y, 6.0) * 2.0) * (1.0 - abs(worldNormal.y)) * 0.4;`,
  // A little light from the side away from the moon, so that towers stay round in shadow.
  light: glsl`light += skyColor * max(normal.x * 2.0 + normal.y, 0.0);`,
  // Moonbeams: the air glows wherever the shadow map says that the moon reaches it.
  shine: glsl`
  vec3 sight = worldPosition - camera[3].xyz;
  float reach = min(length(sight), 20.0), moonlit = 0.0;
  // Each pixel shifts its steps by another amount, which hides them.
  float shift = fract(sin(dot(gl_FragCoord.xy, vec2(0.75, 0.57))) * 9999.0);
  for (float stride = 0.0; stride < 24.0; stride++) {
    moonlit += texture(shadowMap, toShadowMap(camera[3].xyz + normalize(sight) * reach * (stride + shift) / 24.0) * 0.5 + 0.5);
  }
  // The corners of the view are darker, and beams show only once the eyes have opened to the dark.
  color = color * -dot(normalize(sight), camera[2].xyz) +
    sunColor * (sunColor.z - 1.7) * (1.0 - exp(-moonlit * reach * 0.01)) * 0.009;
  // And it glows around each lamp, by how near the line of sight passes.
  for (int lamp = 0; lamp < ${LAMPS * 2}; lamp += 2) {
    vec3 toLamp = lamps[lamp] - camera[3].xyz;
    toLamp -= normalize(sight) * clamp(dot(toLamp, normalize(sight)), 0.0, length(sight));
    color += lamps[lamp + 1] * 0.002 / (dot(toLamp, toLamp) + 0.05);
  }
  // Water mirrors the night, and more so at a slant.
  if (uv.z > ${WATER - 0.5} && uv.z < ${WATER + 0.5}) {
    color += pow(skyAt(reflect(normalize(sight), normal + sin(worldPosition.zyx * 5.0 + sin(worldPosition * 3.0) * 2.0 + time * 2.0) * vec3(0.1, 0, 0.1))), vec3(2)) * pow(abs(1.0 + normalize(sight).y), 3.0) * 2.0 / sunColor.z;
  }`,
};
