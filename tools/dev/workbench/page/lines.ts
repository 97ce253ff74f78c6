// Draws lines and dots into a frame that the engine has just rendered, against its depth. The workbench and the
// overlay both use it, so it leaves the context's state as it found it.

import type { Matrix } from '../../../../engine/math/matrix.ts';
import { type Camera, lensOf, lensShapeOf, NEAR_PLANE, PARALLEL_FAR_PLANE } from '../../../../engine/math/view.ts';

export interface Marks {
  /** x, y, z triples: two to a line, or one to a dot. */
  points: Float32Array;
  /** Red, green, blue and opacity. */
  color: number[];
  /** In pixels. Without it, the points are joined into lines. */
  dotSize?: number;
  /** How much of it shows through what is in front, from 0 to 1. */
  through?: number;
  /** It shows through whatever is up to this many metres in front of it. */
  lift?: number;
  matrix?: Matrix;
}

export type DrawMarks = (camera: Matrix, optics: Pick<Camera, 'fov' | 'lens'>, marks: Marks[]) => void;

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

const UNIFORMS = ['camera', 'model', 'lens', 'lensShape', 'dotSize', 'lift', 'color'];

const VERTEX = `#version 300 es
  uniform mat4 camera, model;
  uniform vec3 lens;
  uniform vec4 lensShape;
  uniform float dotSize, lift;
  layout(location = 0) in vec4 point;
  void main() {
    // A little nearer along the line of sight, so that an edge shows over its own triangles.
    vec3 offset = (model * point).xyz - camera[3].xyz;
    float nearer = max(1.0 - lift / max(length(offset), 1e-6), 0.5) * (dotSize > 0.0 ? 0.99 : 0.998);
    gl_Position = (offset * mat3(camera) * lens).xyzz * nearer;
    gl_Position.z -= ${NEAR_PLANE * 2};
    gl_Position.xy += lensShape.xy * gl_Position.w;
    if (lensShape.z > 0.0) {
      vec3 seen = offset * mat3(camera) * lens;
      float depth = seen.z - lift - (dotSize > 0.0 ? 0.04 : 0.02) / lens.y - ${NEAR_PLANE};
      gl_Position = vec4(seen.xy + lensShape.xy, max(depth, min(seen.z, 0.0)) / float(${PARALLEL_FAR_PLANE / 2}) - 1.0, 1);
    }
    gl_PointSize = dotSize;
  }`;

const FRAGMENT = `#version 300 es
  precision highp float;
  uniform vec4 color;
  uniform float dotSize;
  out vec4 pixel;
  void main() {
    if (dotSize > 0.0 && length(gl_PointCoord - 0.5) > 0.5) discard;
    pixel = vec4(color.xyz, 1) * color.w;
  }`;

export const createMarker = (gl: WebGL2RenderingContext): DrawMarks => {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, VERTEX] as const, [gl.FRAGMENT_SHADER, FRAGMENT] as const]) {
    const shader = gl.createShader(stage)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const [cameraAt, modelAt, lensAt, lensShapeAt, dotSizeAt, liftAt, colorAt] = UNIFORMS.map(name =>
    gl.getUniformLocation(program, name),
  );
  const vertexArray = gl.createVertexArray();
  const buffers = new WeakMap<Float32Array, WebGLBuffer>();

  const draw = ({ points, color, dotSize = 0, through = 0, lift = 0, matrix = IDENTITY }: Marks): void => {
    const isNew = !buffers.has(points);
    if (isNew) buffers.set(points, gl.createBuffer());
    gl.bindBuffer(gl.ARRAY_BUFFER, buffers.get(points)!);
    if (isNew) gl.bufferData(gl.ARRAY_BUFFER, points, gl.STATIC_DRAW);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    gl.uniformMatrix4fv(modelAt, false, matrix);
    gl.uniform1f(dotSizeAt, dotSize);
    gl.uniform1f(liftAt, lift);
    const pass = (depthTest: number, strength: number): void => {
      gl.depthFunc(depthTest);
      gl.uniform4f(colorAt, color[0], color[1], color[2], color[3] * strength);
      gl.drawArrays(dotSize ? gl.POINTS : gl.LINES, 0, points.length / 3);
    };
    if (through) pass(gl.GREATER, through);
    pass(gl.LEQUAL, 1);
  };

  const read = (...names: number[]) => names.map(name => gl.getParameter(name));
  // Asking for these waits for the GPU, so they are taken to be the same after every frame.
  const [writesDepth, depthTest] = read(gl.DEPTH_WRITEMASK, gl.DEPTH_FUNC);
  const factors = read(gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA);

  return (camera, optics, marks) => {
    const [oldProgram, oldArray, oldBuffer] = read(
      gl.CURRENT_PROGRAM,
      gl.VERTEX_ARRAY_BINDING,
      gl.ARRAY_BUFFER_BINDING,
    );
    const blends = gl.isEnabled(gl.BLEND);
    gl.useProgram(program);
    gl.bindVertexArray(vertexArray);
    gl.enableVertexAttribArray(0);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    gl.uniformMatrix4fv(cameraAt, false, camera);
    gl.uniform3fv(lensAt, lensOf(optics, gl.canvas));
    gl.uniform4fv(lensShapeAt, lensShapeOf(optics));
    for (const each of marks) if (each.points.length) draw(each);
    gl.useProgram(oldProgram);
    gl.bindVertexArray(oldArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, oldBuffer);
    if (!blends) gl.disable(gl.BLEND);
    gl.blendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    gl.depthMask(writesDepth);
    gl.depthFunc(depthTest);
  };
};

const edges = new WeakMap<object, Float32Array>();

/** The three edges of every triangle. */
export const edgesOf = ({ positions, indices }: Record<'positions' | 'indices', ArrayLike<number>>): Float32Array => {
  let points = edges.get(positions);
  if (points) return points;
  edges.set(positions, (points = new Float32Array(indices.length * 6)));
  for (let end = 0; end < indices.length * 2; end++) {
    const vertex = indices[Math.floor(end / 6) * 3 + ((((end % 6) + 1) >> 1) % 3)];
    for (let axis = 0; axis < 3; axis++) points[end * 3 + axis] = positions[vertex * 3 + axis];
  }
  return points;
};
