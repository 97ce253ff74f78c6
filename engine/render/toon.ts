// A drawn look: light in flat bands, and lines of ink.
// Outlines come from one more pass, which draws the scene's depth into a texture on unit 4. Across a flat face, depth
// changes evenly from pixel to pixel under any lens, so a pixel is inked where it is out of line with those either side.
// That needs no normals, so hard corners close, and whatever moves vertices moves the lines too.

import { check, DEV } from '../dev.ts';
import { NEAR_PLANE } from '../math/view.ts';
import { glsl } from '../tags.ts';
import { drawNodes } from './draw.ts';
import { createViewProgram } from './lit.ts';
import type { Feature } from './types.ts';

/** Sunlight comes in `bands` flat steps above none. List it after `shadows`, which then get crisp edges too. */
export const bandedLight = (bands = 2): Feature => {
  if (DEV) check(bands >= 1, `bandedLight got ${bands}. Give it 1 band or more.`);
  return {
    light: glsl`sunlight = ceil(sunlight * float(${bands}) - 0.2) / float(${bands});`,
  };
};

/** Inks the silhouettes and sharp folds of solid nodes, `width` CSS pixels wide. A `strength` of 1 is black. */
export const outlines = (width = 2, strength = 1): Feature => {
  if (DEV) check(width > 0, `outlines got a width of ${width}. Give it one above 0, in CSS pixels.`);
  let program: WebGLProgram;
  let framebuffer: WebGLFramebuffer;
  let density = 1;
  return {
    declarations: glsl`
    uniform highp sampler2D depthMap;
    uniform float inkWidth;`,
    shine: glsl`
    float ink = 0.0, slope = fwidth(gl_FragCoord.z) + 2e-7;
    // Antialiasing shades a surface off the pixel's centre, and also where another surface covers that centre.
    float middle = gl_FragCoord.z + clamp(texelFetch(depthMap, ivec2(gl_FragCoord), 0).x - gl_FragCoord.z, -slope, slope);
    // The change in depth across the line, on a slope of 1 in 2. Every projection scales w so that this holds.
    float leastBend = 5e-7 + inkWidth / lens.y / float(textureSize(depthMap, 0).y) * gl_FragCoord.w * ${NEAR_PLANE};
    for (float tap = 0.0; tap < 6.0; tap++) {
      vec2 aside = round(vec2(cos(tap * 0.52), sin(tap * 0.52)) * inkWidth);
      float ahead = texelFetch(depthMap, ivec2(gl_FragCoord.xy + aside), 0).x - middle;
      float behind = texelFetch(depthMap, ivec2(gl_FragCoord.xy - aside), 0).x - middle;
      // A gentle bend is small beside the slope that it is on. The far side of a gap leaves the line to the near side.
      if (abs(ahead + behind) > abs(ahead - behind) * 0.2 + leastBend && ahead + behind > -slope * inkWidth * 1.2 - leastBend * 3.0) ink += 0.5;
    }
    if (inkWidth > 0.0) color *= 1.0 - min(ink, 1.0) * float(${strength});`,
    setup: renderer => {
      const { gl } = renderer;
      const texture = gl.createTexture();
      program = createViewProgram(renderer, glsl`void main() {}`);
      framebuffer = gl.createFramebuffer();
      gl.activeTexture(gl.TEXTURE4);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture, 0);
    },
    bind: ({ gl }, uniform) => gl.uniform1i(uniform(glsl`depthMap`), 4),
    // See-through nodes are not in the depth map, so they would stand proud of it everywhere.
    bindNode: ({ gl }, uniform, node) =>
      gl.uniform1f(uniform(glsl`inkWidth`), node.opacity === undefined ? width * density : 0),
    before: renderer => {
      const { gl, eye } = renderer;
      density = eye ? 1 : gl.drawingBufferWidth / renderer.canvas.clientWidth;
      gl.activeTexture(gl.TEXTURE4);
      // An eye is drawn where it lies in the headset's framebuffer, since the map is read by `gl_FragCoord`.
      // biome-ignore format: the arguments are too many for a line each
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT24, eye ? eye.scissor[0] + eye.scissor[2] : gl.drawingBufferWidth, eye ? eye.scissor[1] + eye.scissor[3] : gl.drawingBufferHeight, 0, gl.DEPTH_COMPONENT, gl.UNSIGNED_INT, null);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      if (eye) {
        // Beside the eye the map must read 0, as it does beyond its edge, or the picture would get a border of ink.
        gl.clearBufferfv(gl.DEPTH, 0, [0]);
        gl.viewport(...eye.viewport);
        gl.scissor(...eye.scissor);
        gl.enable(gl.SCISSOR_TEST);
      } else gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      drawNodes(renderer, program, renderer.nodes);
      if (eye) gl.disable(gl.SCISSOR_TEST);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    },
  };
};
