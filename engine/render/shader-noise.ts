// The engine's `noise3` again in GLSL, with the same hash and so the same values, and images drawn with it on the GPU.
// GPUs round differently, so use these for looks, and `noise2` or `noise3` for anything that the rules depend on.

import { check, DEV } from '../dev.ts';
import { glsl } from '../tags.ts';
import { linkProgram } from './program.ts';
import type { Feature } from './types.ts';

const NOISE = glsl`
  precision highp int;
  uint stir(uint value) {
    for (int pass = 0; pass < 3; pass++) value = (value ^ (value >> 16)) * 73244475u;
    return value;
  }
  float noise(vec3 point, int octaves, int seed, float period) {
    float sum = 0.0, height = 1.0;
    for (int octave = 0; octave < octaves; octave++) {
      for (int corner = 0; corner < 8; corner++) {
        vec3 cell = floor(point) + vec3((ivec3(corner) >> ivec3(0, 1, 2)) & 1);
        vec3 weight = smoothstep(0.0, 1.0, 1.0 - abs(point - cell));
        // The half keeps a rounding error from wrapping to the wrong cell.
        uvec3 wrapped = uvec3(mod(cell + 0.5, period));
        uint bits = stir(stir(stir(stir(uint(seed + octave)) + wrapped.x) + wrapped.y) + wrapped.z);
        sum += dot(point - cell, vec3((ivec3(bits) << ivec3(0, 8, 16)) >> 24)) * weight.x * weight.y * weight.z * height;
      }
      point *= 2.0;
      period *= 2.0;
      height /= 2.0;
    }
    return sum / 192.0;
  }`;

/** Gives shaders `float noise(vec3 point, int octaves, int seed, float period)`. For no tiling, pass a period of 65536. */
export const shaderNoise = (): Feature => ({ declarations: NOISE });

/**
 * Draws an image for each recipe: GLSL that sets `vec3 color` from `vec2 uv`, 0 to 1 from the top left, and may call
 * `noise`. Each call takes a WebGL context, of which a page has about 16, so give it all your recipes at once.
 */
export const shadeImages = (recipes: string[], width = 512, height = width): Promise<ImageBitmap[]> => {
  if (DEV)
    check(
      [width, height].every(side => Number.isInteger(side) && side > 0 && side <= 4096),
      `shadeImages got a size of ${width} by ${height}. Give whole numbers from 1 to 4096.`,
    );
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const gl = canvas.getContext('webgl2')!;
  if (DEV) check(gl, 'This browser gave no WebGL2 context. Turn on hardware acceleration.');
  return Promise.all(
    recipes.map(recipe => {
      gl.useProgram(
        linkProgram(
          gl,
          NOISE,
          glsl`
          out vec2 uv;
          void main() {
            uv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
            gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0, 1);
          }`,
          glsl`
          in vec2 uv;
          out vec4 pixel;
          void main() {
            vec3 color = vec3(0);
            ${recipe}
            pixel = vec4(color, 1);
          }`,
        ),
      );
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      return createImageBitmap(canvas);
    }),
  );
};

/** An image for `sky`, from GLSL that sets `vec3 color` from a unit `vec3 direction`. Noise read there has no seam. */
export const shadeSky = async (recipe: string, width = 2048): Promise<ImageBitmap> => {
  const wrapped = glsl`
  vec2 angles = uv * vec2(6.283185, 3.141593);
  vec3 direction = vec3(-sin(angles.x) * sin(angles.y), cos(angles.y), cos(angles.x) * sin(angles.y));
  ${recipe}`;
  return (await shadeImages([wrapped], width, width / 2))[0];
};
