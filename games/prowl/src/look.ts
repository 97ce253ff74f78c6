// The renderer, and the light of dusk.

import {
  createRenderer,
  emissive,
  type Feature,
  fog,
  glow,
  glsl,
  highlights,
  morphing,
  nodeTints,
  pointLights,
  rasterize,
  rasterizeSky,
  rimLight,
  rotateY,
  screenEffect,
  shadows,
  sky,
  textures,
  toArray,
  transparency,
  type Vec,
  vec,
  vignette,
  ZERO,
} from 'pinch3d';
import { sparks, time } from './effects.ts';
import { dusk, masonry, mist, SUN_YAW, stone, turf } from './materials.ts';

/** Where the fox's feet are. */
export const landingSpot: { position: Vec } = { position: ZERO };

const storybook: Feature = {
  declarations: glsl`uniform vec3 foxPlace;`,
  // Turf above the ground is grass or leaves, which the wind moves.
  vertex: glsl`if (uv.z == 0.0 && position.y > 0.1) position.x += sin(time * 2.0 + position.z) * 0.07;`,
  surface: glsl`
  // Stone and leaves are cut in facets, and creatures stay round.
  vec3 facet = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)) + 1e-12);
  if (uv.z > -0.5) normal = facet;
  // The sun is too low to show where the fox will land, so a spot under it does.
  if (worldPosition.y < foxPlace.y - 0.1) albedo.xyz *= smoothstep(-1.0, 0.7, length((worldPosition - foxPlace).xz));`,
  bind: ({ gl }, uniform) => gl.uniform3fv(uniform(glsl`foxPlace`), toArray(landingSpot.position)),
};

/** The picture turns cooler and deeper as the camera climbs into the night. */
const nightfall = glsl`
  pixel.xyz = mix(pixel.xyz, pow(abs(pixel.xyz), vec3(1.5, 1.3, 0.9)) * vec3(0.8, 0.9, 1.1), smoothstep(20.0, 90.0, camera[3].y));`;

export const renderer = createRenderer(
  document.querySelector('canvas')!,
  [
    time,
    textures(await rasterize([turf, stone, masonry, mist])),
    morphing(),
    nodeTints(),
    storybook,
    rimLight(),
    shadows(),
    pointLights(4),
    emissive(),
    highlights(0.1),
    sky(await rasterizeSky(dusk)),
    fog(230),
    transparency(),
    sparks,
    screenEffect(glow(0.5) + nightfall + vignette()),
  ],
  {
    sunDirection: rotateY(vec(0, 0.5, -1), SUN_YAW),
    sunColor: ZERO,
    skyColor: vec(0.3, 0.32, 0.6),
    groundColor: vec(0.4, 0.2, 0.3),
    background: vec(0.6, 0.38, 0.5),
  },
);
