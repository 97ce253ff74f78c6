// Particles are written to the GPU once, at birth. The shader works out the rest from their age, so the living cost no
// JavaScript. The newest 16,384 are kept, and drawn in one call, unsorted, unlit and without fog.

import { check, DEV } from '../dev.ts';
import { toArray, type Vec } from '../math/vec.ts';
import { NEAR_PLANE } from '../math/view.ts';
import { glsl } from '../tags.ts';
import { drawBlended } from './blend.ts';
import type { Clock } from './clock.ts';
import { useProgram } from './draw.ts';
import { createProgram } from './program.ts';
import type { Feature } from './types.ts';

const CAPACITY = 16384;
/** Two triangles, each corner with its own copy of the particle. Instances this small draw many times slower in software. */
const CORNERS = 6;
const CORNER_BYTES = 64;
const PARTICLE_BYTES = CORNERS * CORNER_BYTES;

/** A kind of particle. It fades evenly over its life. */
export interface Spray {
  /** As on screen. Above 1 it glows. */
  color: Vec;
  /** Across, in metres. */
  size: number;
  seconds: number;
  /** Downward, in metres a second squared. Less than 0 rises. */
  gravity: number;
  /** A layer of the renderer's textures. Without one, the particle is a soft dot. */
  layer?: number;
}

export interface Particles extends Feature {
  emit: (spray: Spray, position: Vec, velocity: Vec) => void;
}

/** Needs `textures` and the given clock in the renderer. List it after the sky. */
export const particles = (clock: Clock): Particles => {
  let program: WebGLProgram;
  let vertices: WebGLVertexArrayObject;
  let write: (cells: number[]) => void;
  let born = 0;
  return {
    emit: ({ color, size, seconds, gravity, layer = -1 }, position, velocity) => {
      if (DEV) check(write, 'These particles belong to no renderer. Pass them to createRenderer as a feature.');
      // biome-ignore format: one column of the shader's matrix to a line
      write([
        ...toArray(position), clock.seconds,
        ...toArray(velocity), seconds,
        ...toArray(color), layer,
        size, gravity, 0, 0,
      ]);
    },
    setup: renderer => {
      if (DEV) check(renderer.features.includes(clock), 'particles need their clock among the features too.');
      const { gl } = renderer;
      const buffer = gl.createBuffer();
      program = createProgram(
        renderer,
        glsl`
        layout(location = 0) in mat4 particle;
        out vec2 spriteUv;
        out vec4 colorAndLayer;
        out float life;
        void main() {
          float age = time - particle[0].w;
          vec3 position = particle[0].xyz + particle[1].xyz * age;
          position.y -= particle[3].y * age * age / 2.0;
          colorAndLayer = particle[2];
          life = 1.0 - age / particle[1].w;
          // A square that faces the camera. Points would be less code, but some GPUs draw none wider than 64 pixels.
          spriteUv = vec2((gl_VertexID + 1) / 3 % 2, gl_VertexID % 2);
          position = ((position - camera[3].xyz) * mat3(camera) + vec3(spriteUv.x - 0.5, 0.5 - spriteUv.y, 0) * particle[3].x) * lens;
          gl_Position = position.xyzz;
          // The dead go behind the camera.
          gl_Position.z -= life > 0.0 ? ${NEAR_PLANE * 2} : 1e9;
          ${renderer.features.map(feature => feature.lensProject).join('')}
          // One that passes right by the camera would fill the screen.
          life *= smoothstep(0.5, 2.0, position.z);
        }`,
        glsl`
        in vec2 spriteUv;
        in vec4 colorAndLayer;
        in float life;
        out vec4 pixel;
        void main() {
          vec4 sprite = mix(
            vec4(1, 1, 1, smoothstep(0.0, 0.5, 0.5 - length(spriteUv - 0.5))),
            texture(layers, vec3(spriteUv, colorAndLayer.w)),
            step(0.0, colorAndLayer.w)
          );
          pixel = vec4(sprite.xyz * colorAndLayer.xyz, 1) * sprite.w * life;
        }`,
      );
      gl.bindVertexArray((vertices = gl.createVertexArray()));
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, CAPACITY * PARTICLE_BYTES, gl.DYNAMIC_DRAW);
      for (let location = 0; location < 4; location++) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, 4, gl.FLOAT, false, CORNER_BYTES, location * 16);
      }
      write = cells => {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferSubData(
          gl.ARRAY_BUFFER,
          (born++ % CAPACITY) * PARTICLE_BYTES,
          new Float32Array(CORNERS * 16).map((_, cell) => cells[cell % 16]),
        );
      };
    },
    after: renderer => {
      const { gl } = renderer;
      useProgram(renderer, program);
      gl.bindVertexArray(vertices);
      drawBlended(gl, () => gl.drawArrays(gl.TRIANGLES, 0, Math.min(born, CAPACITY) * CORNERS));
    },
  };
};
