// The renderer, and the light that the lanterns bring back.

import {
  cameraShake,
  createRenderer,
  emissive,
  type Feature,
  fog,
  glow,
  glsl,
  morphing,
  nodeTints,
  pointLights,
  rasterize,
  rasterizeSky,
  rimLight,
  rotateY,
  screenEffect,
  shaderSky,
  shadows,
  textures,
  toArray,
  transparency,
  vec,
  vignette,
  ZERO,
} from 'pinch3d';
import { sparks, time } from './effects.ts';
import { dusk, masonry, mist, SUN_YAW, stone, turf } from './materials.ts';

/** What the shaders are told. `daylight` goes from 0, with no lantern lit, to 1. */
export const look = { foxPlace: ZERO, landing: ZERO, daylight: 0 };

const storybook: Feature = {
  declarations: glsl`uniform vec3 foxPlace; uniform vec3 landing; uniform float daylight;`,
  // Turf above the ground is grass or leaves, which the wind moves.
  vertex: glsl`if (uv.z == 0.0 && position.y > 0.1) position.x += sin(time * 2.0 + position.z) * 0.07;`,
  surface: glsl`
  // Stone and leaves are cut in facets, and creatures stay round.
  vec3 facet = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)) + 1e-12);
  if (uv.z > -0.5) normal = facet;
  if (worldPosition.y < foxPlace.y - 0.1) {
    // The sun is too low to cast a shadow under the fox, so a spot does. A bright ring shows where it will land.
    albedo.xyz *= smoothstep(-1.0, 0.7, length((worldPosition - foxPlace).xz));
    albedo.xyz += vec3(4, 3, 1) * smoothstep(-0.1, 0.0, -abs(length(worldPosition - landing) - 0.6));
  }`,
  bind: ({ gl }, uniform) => {
    gl.uniform3fv(uniform(glsl`foxPlace`), toArray(look.foxPlace));
    gl.uniform3fv(uniform(glsl`landing`), toArray(look.landing));
    gl.uniform1f(uniform(glsl`daylight`), look.daylight);
  },
};

const nightImage = await rasterizeSky(dusk);

/** The painted night, and over it a dawn of gold and blue that comes mostly with the last lantern. */
const wakingSky: Feature = {
  ...shaderSky(glsl`
  uniform sampler2D night;
  vec3 skyAt(vec3 direction) {
    return mix(
      texture(night, vec2(atan(direction.x, 1e-12 - direction.z) / 6.2832 + 0.5, atan(length(direction.xz), direction.y) / 3.1416)).xyz,
      mix(vec3(1, 0.7, 0.4), vec3(0.2, 0.4, 0.8), smoothstep(-0.1, 0.5, abs(direction.y))),
      pow(abs(daylight), 8.0) * 0.7);
  }`),
  setup: ({ gl }) => {
    gl.activeTexture(gl.TEXTURE2);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, nightImage);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  },
  bind: ({ gl }, uniform) => gl.uniform1i(uniform(glsl`night`), 2),
};

/** The picture is cool and deep at first, and warms with each lantern. */
const nightfall = glsl`
  pixel.xyz = mix(pow(abs(pixel.xyz), vec3(1.5, 1.3, 0.9)) * vec3(0.7, 0.8, 1), pixel.xyz, daylight * 1.5);`;

export const shake = cameraShake();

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
    wakingSky,
    fog(230),
    transparency(),
    sparks,
    shake,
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
