// The renderer, and how firelight sits on stone and in the air.

import {
  bump,
  type CarriedLamp,
  cameraShake,
  carriedLamp,
  clearView,
  clock,
  createRenderer,
  emissive,
  type Feature,
  fog,
  glow,
  glsl,
  morphing,
  nodeTints,
  particles,
  pointLights,
  rasterize,
  screenEffect,
  textures,
  UP,
  vec,
  vignette,
  ZERO,
} from 'pinch3d';
import { flagstones, marble, masonry, rose, skulls } from './materials.ts';

export const time = clock();
export const sparks = particles(time);
export const shake = cameraShake();
export const view = clearView();
export const torch: CarriedLamp = { position: vec(-0.6, 2.4, -0.4), color: ZERO };

const firelight: Feature = {
  surface: glsl`
  // Broad stains hide the repeat of the textures, and moss grows in the darkest of them.
  float stain = texture(layers, vec3(worldPosition.xz / 23.0 + worldPosition.y / 17.0, 2)).y;
  if (uv.z > -0.5) albedo.xyz *= mix(vec3(0.5, 0.7, 0.55), vec3(1), smoothstep(0.45, 0.7, stain));`,
  declarations: glsl`
  // Moonlight falls at a slant, through a round grating every few cells.
  float moonAt(vec3 point) {
    vec2 offset = mod(point.xz + point.y * 0.4, 17.5) - vec2(4, 9);
    return smoothstep(0.0, 0.3, 1.9 - length(offset)) * smoothstep(0.1, 0.4, abs(sin(offset.x * 4.0) * sin(offset.y * 4.0)));
  }`,
  light: glsl`light += skyColor * moonAt(worldPosition) * max(normal.y, 0.0) * 20.0;`,
  shine: glsl`
  vec3 sight = normalize(worldPosition - camera[3].xyz);
  // Below the floor are the pools. The light from below is theirs.
  vec3 ripple = texture(layers, uv + sin(uv.yxz * 9.0 + time) * vec3(0.02, 0.02, 0)).xyz;
  if (worldPosition.y < -0.03) color = groundColor * (groundColor * 20.0 + 1.0) / (abs(ripple.y - 0.7) * 9.0 + 0.1);
  // Dust shows the beams. Each pixel starts its steps at another point, which hides them.
  for (float dust = fract(dot(gl_FragCoord.xy, vec2(0.755, 0.57))); dust < min(distance(worldPosition, camera[3].xyz), 24.0); dust++) {
    color += skyColor * moonAt(camera[3].xyz + sight * dust) * min(dust * dust / 300.0, 0.35);
  }
  for (int lamp = 0; lamp < 24; lamp += 2) {
    vec3 toLamp = lamps[lamp] - worldPosition + 1e-12;
    // Damp stone glints, and the air glows where the line of sight passes near a flame.
    vec3 aside = toLamp - sight * min(dot(toLamp, sight), 0.0);
    color += lamps[lamp + 1] * (
      pow(max(dot(reflect(sight, normal), normalize(toLamp)), 0.0), 20.0) * albedo.y * 0.6 / (dot(toLamp, toLamp) + 9.0) +
      0.004 / pow(dot(aside, aside) + 0.3, 1.5));
  }
  color += skyColor * pow(abs(1.0 - abs(dot(normal, sight))), 3.0) * (uv.z < -0.5 ? 1.0 : 0.1);`,
};

const contrast = glsl`pixel = pow(abs(pixel), vec4(1.2)) * 1.1;`;

export const renderer = createRenderer(
  document.querySelector('canvas')!,
  [
    time,
    textures(await rasterize([masonry, flagstones, marble, skulls, rose])),
    bump(),
    morphing(),
    nodeTints(),
    pointLights(12),
    carriedLamp(torch),
    emissive(),
    firelight,
    fog(45),
    view,
    shake,
    sparks,
    screenEffect(glow(0.6) + contrast + vignette(0.9)),
  ],
  { sunDirection: UP, sunColor: ZERO, skyColor: ZERO, groundColor: ZERO, background: ZERO },
);
