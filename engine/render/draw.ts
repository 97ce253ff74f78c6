// Draw calls. A geometry goes to the GPU the first time it is drawn, and leaves when the game lets go of it.

import type { Geometry } from '../math/geometry.ts';
import { normalize, toArray } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { frameMatrix } from './scene.ts';
import type { Renderer, SceneNode, Uniform } from './types.ts';

/** Feeds the attribute at `location` from `data`, three numbers to a vertex. */
export const uploadAttribute = (gl: WebGL2RenderingContext, location: number, data: Float32Array): void => {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 0, 0);
};

const bindMesh = ({ gl, meshes }: Renderer, geometry: Geometry): void => {
  const uploaded = meshes.get(geometry);
  const mesh = uploaded ?? gl.createVertexArray();
  gl.bindVertexArray(mesh);
  if (uploaded) return;
  meshes.set(geometry, mesh);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, geometry.indices, gl.STATIC_DRAW);
  [geometry.positions, geometry.normals, geometry.uvs, geometry.colors].forEach((data, location) =>
    uploadAttribute(gl, location, data),
  );
};

/** Starts a pass: switches to `program`, and sets the core uniforms and every feature's. */
export const useProgram = (renderer: Renderer, program: WebGLProgram): Uniform => {
  const { gl, canvas, camera, light } = renderer;
  const uniform: Uniform = name => gl.getUniformLocation(program, name);
  const focalLength = 1 / Math.tan((camera.fov ?? 1) / 2);
  gl.useProgram(program);
  gl.uniformMatrix4fv(uniform(glsl`camera`), false, frameMatrix(renderer, camera));
  gl.uniform3fv(uniform(glsl`lens`), [(focalLength * canvas.height) / canvas.width, focalLength, -1]);
  gl.uniform3fv(uniform(glsl`sunDirection`), toArray(normalize(light.sunDirection)));
  gl.uniform3fv(uniform(glsl`sunColor`), toArray(light.sunColor));
  gl.uniform3fv(uniform(glsl`skyColor`), toArray(light.skyColor));
  gl.uniform3fv(uniform(glsl`groundColor`), toArray(light.groundColor));
  for (const feature of renderer.features) feature.bind?.(renderer, uniform);
  return uniform;
};

/** Draws nodes of the current scene with a program from `createSceneProgram`, one call each. */
export const drawNodes = (renderer: Renderer, program: WebGLProgram, nodes: Iterable<SceneNode>): void => {
  const { gl } = renderer;
  const uniform = useProgram(renderer, program);
  const model = uniform(glsl`model`);
  for (const node of nodes) {
    if (!node.geometry) continue;
    bindMesh(renderer, node.geometry);
    gl.uniformMatrix4fv(model, false, frameMatrix(renderer, node));
    for (const feature of renderer.features) feature.bindNode?.(renderer, uniform, node);
    gl.drawElements(gl.TRIANGLES, node.geometry.indices.length, gl.UNSIGNED_INT, 0);
  }
};
