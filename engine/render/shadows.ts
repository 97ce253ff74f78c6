// Sun shadows from one depth map, on texture unit 1, that covers a square ahead of the camera and fades at its rim.
// The square moves by whole texels, so shadow edges hold still while the view does not.

import { check, DEV } from '../dev.ts';
import { length } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { drawNodes } from './draw.ts';
import { shadowCasters } from './held-item.ts';
import { createSceneProgram } from './program.ts';
import type { Feature } from './types.ts';

const MAP_SIZE = 2048;

/** Dims `sunlight` by what the map holds around `inMap`. */
const READ_MAP = glsl`
  float unblocked = 0.0;
  for (float tap = 0.0; tap < 6.0; tap++) {
    unblocked += texture(shadowMap, inMap * 0.5 + 0.5 + vec3(cos(tap), sin(tap), 0) / float(${MAP_SIZE}));
  }
  sunlight *= mix(unblocked / 6.0, 1.0, smoothstep(0.9, 1.0, length(inMap)));`;

/** `reach` is half the square's side, in metres. Less is sharper. */
export const shadows = (reach = 30): Feature => {
  let program: WebGLProgram;
  let framebuffer: WebGLFramebuffer;
  return {
    declarations: glsl`
    uniform highp sampler2DShadow shadowMap;
    vec3 toShadowMap(vec3 point) {
      // The nudge keeps an axis for a sun straight overhead.
      vec3 across = normalize(cross(vec3(0.001, 1, 0), sunDirection));
      mat3 axes = mat3(across, cross(sunDirection, across), sunDirection * -0.1) / float(${reach});
      vec3 centre = camera[3].xyz - camera[2].xyz * float(${reach * 0.7});
      return point * axes - floor(centre * axes * float(${MAP_SIZE / 2})) / float(${MAP_SIZE / 2});
    }`,
    // Both eyes read one map, so it lies ahead of the head. One text with a slot for the name would cost every game 38 B.
    stereoDeclarations: glsl`
    uniform highp sampler2DShadow shadowMap;
    vec3 toShadowMap(vec3 point) {
      vec3 across = normalize(cross(vec3(0.001, 1, 0), sunDirection));
      mat3 axes = mat3(across, cross(sunDirection, across), sunDirection * -0.1) / float(${reach});
      vec3 centre = head[3].xyz - head[2].xyz * float(${reach * 0.7});
      return point * axes - floor(centre * axes * float(${MAP_SIZE / 2})) / float(${MAP_SIZE / 2});
    }`,
    light: glsl`
    // Looking up a point just off the surface keeps the surface from striping itself.
    vec3 inMap = toShadowMap(worldPosition + normalize(worldNormal) * float(${reach}) / 400.0);
    ${READ_MAP}`,
    // The square lies on the ray through the middle of the picture. Parallel rays see a known patch of level ground,
    // which stretches as the view flattens, and the square grows to hold it.
    lensDeclarations: glsl`
    uniform highp sampler2DShadow shadowMap;
    float shadowReach() {
      return max(float(${reach}), length(1.2 / lens.xy / vec2(1, max(abs(camera[2].y), 0.3))) * lensShape.z);
    }
    vec3 toShadowMap(vec3 point) {
      vec3 across = normalize(cross(vec3(0.001, 1, 0), sunDirection));
      mat3 axes = mat3(across, cross(sunDirection, across), sunDirection * -0.1) / shadowReach();
      vec3 centre = camera[3].xyz - mat3(camera) * vec3(lensShape.xy / lens.xy, 1) * mix(float(${reach * 0.7}), lensShape.w, lensShape.z);
      return point * axes - floor(centre * axes * float(${MAP_SIZE / 2})) / float(${MAP_SIZE / 2});
    }`,
    lensLight: glsl`
    vec3 inMap = toShadowMap(worldPosition + normalize(worldNormal) * shadowReach() / 400.0);
    ${READ_MAP}`,
    setup: renderer => {
      const { gl } = renderer;
      const texture = gl.createTexture();
      program = createSceneProgram(
        renderer,
        glsl`gl_Position = vec4(toShadowMap(worldPosition), 1);`,
        glsl`void main() {}`,
      );
      framebuffer = gl.createFramebuffer();
      gl.activeTexture(gl.TEXTURE1);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, MAP_SIZE, MAP_SIZE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture, 0);
    },
    bind: ({ gl }, uniform) => gl.uniform1i(uniform(glsl`shadowMap`), 1),
    oncePerFrame: true,
    before: renderer => {
      const { gl } = renderer;
      if (DEV)
        check(
          length(renderer.light.sunDirection),
          'Shadows need a sunDirection that is not zero. For no sun, zero its sunColor.',
        );
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.viewport(0, 0, MAP_SIZE, MAP_SIZE);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      drawNodes(renderer, program, shadowCasters(renderer));
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    },
  };
};
