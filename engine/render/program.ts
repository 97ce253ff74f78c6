// Shader programs. Every program gets the core uniforms and the features' declarations, in both stages.

import { DEV } from '../dev.ts';
import { glsl } from '../tags.ts';
import { missingFeatureHint } from './feature-checks.ts';
import type { Renderer } from './types.ts';

/** A join, since that is a use of the list that the compiler can work out. */
export const hasLenses = (renderer: Renderer): string => renderer.features.map(feature => feature.kind).join('');

const hasHeadset = (renderer: Renderer): string => renderer.features.map(feature => feature.stereo).join('');

const declarationsOf = (renderer: Renderer): string =>
  hasLenses(renderer)
    ? renderer.features.map(feature => feature.lensDeclarations ?? feature.declarations).join('')
    : hasHeadset(renderer)
      ? renderer.features.map(feature => feature.stereoDeclarations ?? feature.declarations).join('')
      : renderer.features.map(feature => feature.declarations).join('');

const describeFailure = (gl: WebGL2RenderingContext, program: WebGLProgram): string => {
  const broken = gl.getAttachedShaders(program)?.find(shader => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
  const shaders = broken ? [broken] : (gl.getAttachedShaders(program) ?? []);
  const listings = shaders.map(shader =>
    gl
      .getShaderSource(shader)!
      .split('\n')
      .map((line, index) => `${String(index + 1).padStart(4)}  ${line}`)
      .join('\n'),
  );
  const cause = broken ? `compile:\n${gl.getShaderInfoLog(broken)}` : `link:\n${gl.getProgramInfoLog(program)}`;
  return `A shader did not ${cause.replaceAll('\0', '').trim()}${missingFeatureHint(cause)}\n\n${listings.join('\n\n')}`;
};

/** Links two shaders that both start with `declarations`. In development a failure throws with the numbered source. */
export const linkProgram = (
  gl: WebGL2RenderingContext,
  declarations: string,
  vertexSource: string,
  fragmentSource: string,
): WebGLProgram => {
  const program = gl.createProgram();
  [vertexSource, fragmentSource].forEach((source, stage) => {
    // FRAGMENT_SHADER is one less.
    const shader = gl.createShader(gl.VERTEX_SHADER - stage)!;
    gl.shaderSource(
      shader,
      glsl`#version 300 es
      precision highp float;
      ${declarations}
      ${source}`,
    );
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  if (DEV && !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(describeFailure(gl, program));
  }
  return program;
};

/** Links two shaders, each given without its `#version` line. */
export const createProgram = (renderer: Renderer, vertexSource: string, fragmentSource: string): WebGLProgram =>
  linkProgram(
    renderer.gl,
    glsl`
    uniform mat4 camera, model;
    uniform vec3 lens, sunDirection, sunColor, skyColor, groundColor;
    ${declarationsOf(renderer)}`,
    vertexSource,
    fragmentSource,
  );

/** A program that draws the scene's meshes with every feature's vertex piece. `project` sets `gl_Position` from `worldPosition`. */
export const createSceneProgram = (renderer: Renderer, project: string, fragmentSource: string): WebGLProgram =>
  createProgram(
    renderer,
    glsl`
    layout(location = 0) in mat4 corner;
    ${renderer.features.map(feature => feature.attributes).join('')}
    out vec3 worldPosition, worldNormal, uv, tint;
    void main() {
      mat4 transform = model;
      vec3 position = corner[0].xyz, normal = corner[1].xyz;
      uv = corner[2].xyz;
      tint = corner[3].xyz;
      ${renderer.features.map(feature => feature.vertex).join('')}
      worldPosition = (transform * vec4(position, 1)).xyz;
      // Back-to-back faces smooth to no normal at all, and normalizing zero is undefined.
      worldNormal = (transform * vec4(normal, 0)).xyz + 1e-12;
      ${project}
    }`,
    fragmentSource,
  );
