// The main program: a sun and sky-and-ground ambient, summed in linear space, then tone mapped.
// Squaring and a square root stand in for the sRGB curve, which is close, and smaller.

import { NEAR_PLANE } from '../math/view.ts';
import { glsl } from '../tags.ts';
import { createSceneProgram, hasLenses } from './program.ts';
import type { Renderer } from './types.ts';

/** A program that draws the scene's meshes as the camera sees them. */
export const createViewProgram = (renderer: Renderer, fragmentSource: string): WebGLProgram =>
  createSceneProgram(
    renderer,
    // Multiplying from the left undoes the camera's turn. `lens` holds the two focal lengths, then -1.
    glsl`
    gl_Position = ((worldPosition - camera[3].xyz) * mat3(camera) * lens).xyzz;
    gl_Position.z -= ${NEAR_PLANE * 2};
    ${renderer.features.map(feature => feature.project).join('')}`,
    fragmentSource,
  );

const lightPiecesOf = (renderer: Renderer): string =>
  hasLenses(renderer)
    ? renderer.features.map(feature => feature.lensLight ?? feature.light).join('')
    : renderer.features.map(feature => feature.light).join('');

export const createLitProgram = (renderer: Renderer): WebGLProgram =>
  createViewProgram(
    renderer,
    glsl`
    in vec3 worldPosition, worldNormal, uv, tint;
    out vec4 pixel;
    void main() {
      vec4 albedo = vec4(tint, 1);
      vec3 normal = normalize(worldNormal);
      ${renderer.features.map(feature => feature.surface).join('')}
      vec3 light = mix(groundColor, skyColor, normal.y * 0.5 + 0.5);
      float sunlight = max(dot(normal, sunDirection), 0.0);
      ${lightPiecesOf(renderer)}
      vec3 color = albedo.xyz * albedo.xyz * (light + sunColor * sunlight);
      ${renderer.features.map(feature => feature.shine).join('')}
      pixel = vec4(sqrt(max(color, 0.0) / sqrt(color * color + 1.0)), 1);
      ${renderer.features.map(feature => feature.finish).join('')}
    }`,
  );
