// Skies fill whatever the scene left empty, so list one before `transparency`, `particles` and `screenEffect`.
// Each declares `vec3 skyAt(vec3 direction)`, which later features may call, for fog or reflections.
// They may do so inside a branch, where only `textureLod` is defined.

import { check, DEV } from '../dev.ts';
import { glsl } from '../tags.ts';
import { createScreenPass } from './screen.ts';
import type { TextureImage } from './textures.ts';
import type { Feature } from './types.ts';

/** Behind everything within 20 km. */
const SKY_DEPTH = 0.99999;

/** The `after` hook of a sky. */
export const createSkyPass = (): Feature['after'] => {
  let draw: (() => void) | undefined;
  return renderer => (draw ??= createScreenPass(renderer, SKY_DEPTH, glsl`pixel = vec4(skyAt(normalize(ray)), 1);`))();
};

/** A sky computed for each pixel. `declarations` is GLSL that defines `skyAt`, for a unit direction, as on screen. */
export const shaderSky = (declarations: string): Feature => ({ declarations, after: createSkyPass() });

/** A sky from one image on texture unit 2. It wraps once around, with -Z in the middle, from straight up to straight down. */
export const sky = (image: TextureImage): Feature => ({
  declarations: glsl`
  uniform sampler2D skyImage;
  vec3 skyAt(vec3 direction) {
    // The image's top and bottom rows shrink to points, so near them it fades to one colour.
    return mix(
      textureLod(skyImage, vec2(atan(direction.x, 1e-12 - direction.z) / 6.2832 + 0.5, atan(length(direction.xz), direction.y) / 3.1416), 0.0),
      textureLod(skyImage, vec2(0, 0.5 - direction.y * 0.49), 0.0),
      smoothstep(0.9, 0.99, abs(direction.y))
    ).xyz;
  }`,
  after: createSkyPass(),
  setup: ({ gl }) => {
    if (DEV) check(image?.width, 'The sky is not a loaded image. Pass what `await rasterizeSky(...)` gives.');
    gl.activeTexture(gl.TEXTURE2);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    // With mipmaps, the jump in longitude at the wrap would pick the smallest one and draw a line.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  },
  bind: ({ gl }, uniform) => gl.uniform1i(uniform(glsl`skyImage`), 2),
});
