// Draw calls. A geometry goes to the GPU the first time it is drawn, and leaves when the game lets go of it.

import { check, DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { normalize, toArray } from '../math/vec.ts';
import { lensOf } from '../math/view.ts';
import { glsl } from '../tags.ts';
import { noteDrawn } from './member-checks.ts';
import { frameMatrix } from './scene.ts';
import type { MeshNode, Renderer, Uniform } from './types.ts';

/** Binds the GPU's copy of `data`, which is made on first use. */
const bindData = ({ gl, uploads }: Renderer, target: number, data: Float32Array | Uint32Array): void => {
  if (!uploads.get(data)) {
    uploads.set(data, gl.createBuffer());
    gl.bindBuffer(target, uploads.get(data)!);
    gl.bufferData(target, data, gl.STATIC_DRAW);
  }
  gl.bindBuffer(target, uploads.get(data)!);
};

/** Feeds the attribute at `location` of the mesh being drawn from `data`, three numbers to a vertex. */
export const bindAttribute = (renderer: Renderer, location: number, data: Float32Array): void => {
  const { gl } = renderer;
  bindData(renderer, gl.ARRAY_BUFFER, data);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 0, 0);
};

/** Only a warning, since a level may be tried out before it has textures. */
const warnOfUnseenPaint = ({ features }: Renderer, { uvs }: Geometry): void => {
  const readsLayers = features.some(({ vertex, surface, shine, finish }) =>
    /\buv\b/.test([vertex, surface, shine, finish].join()),
  );
  if (!readsLayers && uvs.some((value, at) => at % 3 === 2 && value >= 0))
    console.warn('A shape is painted, but the renderer has no textures. Add textures(images) to its features.');
};

const bindMesh = (renderer: Renderer, geometry: Geometry): void => {
  const { gl, uploads } = renderer;
  if (!uploads.get(geometry)) {
    if (DEV) warnOfUnseenPaint(renderer, geometry);
    uploads.set(geometry, gl.createVertexArray());
    gl.bindVertexArray(uploads.get(geometry)!);
    bindData(renderer, gl.ELEMENT_ARRAY_BUFFER, geometry.indices);
    [geometry.positions, geometry.normals, geometry.uvs, geometry.colors].forEach((data, location) =>
      bindAttribute(renderer, location, data),
    );
  }
  gl.bindVertexArray(uploads.get(geometry)!);
};

/** Starts a pass: switches to `program`, and sets the core uniforms and every feature's. */
export const useProgram = (renderer: Renderer, program: WebGLProgram): Uniform => {
  const { gl, canvas, camera, light, eye } = renderer;
  const uniform: Uniform = name => gl.getUniformLocation(program, name);
  gl.useProgram(program);
  gl.uniformMatrix4fv(uniform(glsl`camera`), false, eye ? eye.matrix : frameMatrix(renderer, camera));
  gl.uniform3fv(uniform(glsl`lens`), eye ? eye.lens : lensOf(camera, canvas));
  gl.uniform3fv(uniform(glsl`sunDirection`), toArray(normalize(light.sunDirection)));
  gl.uniform3fv(uniform(glsl`sunColor`), toArray(light.sunColor));
  gl.uniform3fv(uniform(glsl`skyColor`), toArray(light.skyColor));
  gl.uniform3fv(uniform(glsl`groundColor`), toArray(light.groundColor));
  for (const feature of renderer.features) feature.bind?.(renderer, uniform);
  return uniform;
};

/** Draws nodes of the current scene with a program from `createSceneProgram`, one call each. */
export const drawNodes = (renderer: Renderer, program: WebGLProgram, nodes: MeshNode[]): void => {
  const { gl } = renderer;
  const lookUp = useProgram(renderer, program);
  const model = lookUp(glsl`model`);
  // Features ask again for each node, and the browser's look-up is slow.
  const found: Record<string, WebGLUniformLocation | null> = {};
  const uniform: Uniform = name => (found[name] ??= lookUp(name));
  for (const node of nodes) {
    if (DEV) noteDrawn(renderer, node);
    bindMesh(renderer, node.geometry);
    gl.uniformMatrix4fv(model, false, frameMatrix(renderer, node));
    for (const feature of renderer.features) feature.bindNode?.(renderer, uniform, node);
    if (node.instances) {
      if (DEV)
        check(
          renderer.features.some(feature => feature.attributes?.includes('instance;')),
          'A node has instances, but the renderer cannot place them. Add instancing() to its features.',
        );
      gl.drawElementsInstanced(gl.TRIANGLES, node.geometry.indices.length, gl.UNSIGNED_INT, 0, node.instances.count);
    } else gl.drawElements(gl.TRIANGLES, node.geometry.indices.length, gl.UNSIGNED_INT, 0);
  }
};
