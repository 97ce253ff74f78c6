// Passes that cover the whole picture with one triangle.

import { glsl } from '../tags.ts';
import { useProgram } from './draw.ts';
import { createProgram } from './program.ts';
import type { Feature, Renderer } from './types.ts';

/**
 * Makes a function that runs `body` for each pixel where nothing is nearer than `depth`, which goes from -1 to 1.
 * `body` sets `pixel` from `screenUv` (0 to 1, from the bottom left) and `ray` (through the pixel, in world space).
 */
export const createScreenPass = (renderer: Renderer, depth: number, body: string): (() => void) => {
  const program = createProgram(
    renderer,
    glsl`
    out vec3 ray;
    out vec2 screenUv;
    void main() {
      screenUv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
      gl_Position = vec4(screenUv * 2.0 - 1.0, ${depth}, 1);
      ray = mat3(camera) * (gl_Position.xyw / lens);
      ${renderer.features.map(feature => feature.lensRay).join('')}
    }`,
    glsl`
    in vec3 ray;
    in vec2 screenUv;
    out vec4 pixel;
    void main() {
      ${body}
    }`,
  );
  return () => {
    useProgram(renderer, program);
    renderer.gl.drawArrays(renderer.gl.TRIANGLES, 0, 3);
  };
};

/**
 * Reworks the picture drawn so far, so list it last, and only once. `effect` is GLSL that changes `pixel`.
 * It may read `screen`, a mipmapped copy of the picture on texture unit 3, around `screenUv`.
 */
export const screenEffect = (effect: string): Feature => {
  let draw: () => void;
  return {
    declarations: glsl`uniform sampler2D screen;`,
    setup: renderer => {
      const { gl } = renderer;
      draw = createScreenPass(renderer, -1, glsl`pixel = texture(screen, screenUv); ${effect} pixel.w = 1.0;`);
      gl.activeTexture(gl.TEXTURE3);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    },
    bind: ({ gl }, uniform) => gl.uniform1i(uniform(glsl`screen`), 3),
    readsPicture: true,
    after: ({ gl, eye }) => {
      gl.activeTexture(gl.TEXTURE3);
      if (eye) {
        const [left, bottom, width, height] = eye.viewport;
        // An emulator that shows one eye gives the other no width.
        if (!width) return;
        // The viewport may overhang the other eye, whose picture must not bleed in.
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
        gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, eye.scissor[0] - left, eye.scissor[1] - bottom, ...eye.scissor);
      } else gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, 0);
      gl.generateMipmap(gl.TEXTURE_2D);
      draw();
    },
  };
};

/** An effect for `screenEffect`: the brightest things bleed light around them. */
export const glow = (strength = 1): string => glsl`
  for (float tap = 1.0; tap < 17.0; tap++) {
    // The taps spiral outward by the golden angle, and blur more as they go.
    vec2 offset = vec2(cos(tap * 2.4), sin(tap * 2.4)) * normalize(lens.xy) * tap / 300.0;
    vec4 around = textureGrad(screen, screenUv + offset, offset / 2.0, offset.yx / 2.0);
    pixel += around * smoothstep(0.6, 1.0, max(around.x, max(around.y, around.z))) * float(${strength}) / 30.0;
  }`;

/** An effect for `screenEffect`: the picture darkens toward its corners, which lose half of `strength`. */
export const vignette = (strength = 0.6): string => glsl`
  pixel *= 1.0 - dot(screenUv - 0.5, screenUv - 0.5) * float(${strength});`;
