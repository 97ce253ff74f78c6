// One lamp that casts shadows all around it, from a cube of depth maps on texture unit 7.
// That is six more passes a frame, so it is for the lamp that matters most: the one that the hero carries.
// A pass skips the nodes that lie wholly outside its face.

import { check, DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { transformPoint } from '../math/matrix.ts';
import { scale, toArray, type Vec, ZERO } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { reachOf } from './culling.ts';
import { drawNodes } from './draw.ts';
import { shadowCasters } from './held-item.ts';
import { createSceneProgram } from './program.ts';
import { frameMatrix, growthOf } from './scene.ts';
import type { Feature, SceneNode } from './types.ts';

/** A node that gives light of a linear `color`. */
export interface CarriedLamp extends SceneNode {
  color: Vec;
}

/** Nothing nearer to the lamp than this casts a shadow, in metres: its own flame and handle do not. */
const NEAR = 0.3;
/** How far morphing or a vertex piece may move a vertex, before the node's scale. */
const MARGIN = 1;

/** Lights the scene from `lamp`, which must be in it, with shadows from six maps of `size` pixels a side. */
export const carriedLamp = (lamp: CarriedLamp, size = 512): Feature => {
  let program: WebGLProgram;
  let framebuffer: WebGLFramebuffer;
  let texture: WebGLTexture;
  let face = 0;
  const reaches = new WeakMap<Geometry, number>();
  return {
    declarations: glsl`
    uniform highp samplerCubeShadow carriedMap;
    uniform vec3 carriedPlace, carriedColor;
    uniform highp int carriedFace;`,
    light: glsl`
    vec3 toCarried = carriedPlace - worldPosition + 1e-12;
    // Looking up a point a few texels off the surface keeps the surface from striping itself.
    vec3 fromCarried = normalize(worldNormal) * length(toCarried) * 6.0 / float(${size}) - toCarried;
    for (float tap = 0.0; tap < 6.0; tap++) {
      vec3 ray = fromCarried + sin(tap * vec3(1, 2, 4) + 1.0) * length(toCarried) * 2.0 / float(${size});
      light += texture(carriedMap, vec4(ray, 1.0 - ${NEAR} / max(abs(ray.x), max(abs(ray.y), abs(ray.z))))) / 6.0 *
        carriedColor * max(dot(normal, normalize(toCarried)) * 0.8 + 0.2, 0.0) / (dot(toCarried, toCarried) + 1.0);
    }`,
    setup: renderer => {
      const { gl } = renderer;
      program = createSceneProgram(
        renderer,
        // Each face looks along its axis, turned the way that cube maps are read.
        glsl`
        position = worldPosition - carriedPlace;
        float side = carriedFace % 2 < 1 ? 1.0 : -1.0;
        gl_Position = (carriedFace < 2 ? position.zyx * vec3(-side, -1, side) :
          carriedFace < 4 ? position.xzy * vec3(1, side, side) : position * vec3(side, -1, side)).xyzz;
        gl_Position.z -= ${NEAR * 2};`,
        glsl`void main() {}`,
      );
      framebuffer = gl.createFramebuffer();
      gl.activeTexture(gl.TEXTURE7);
      gl.bindTexture(gl.TEXTURE_CUBE_MAP, (texture = gl.createTexture()));
      gl.texStorage2D(gl.TEXTURE_CUBE_MAP, 1, gl.DEPTH_COMPONENT24, size, size);
      gl.texParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    },
    bind: (renderer, uniform) => {
      const { gl } = renderer;
      if (DEV) check(renderer.current.has(lamp), 'The carried lamp is not in the scene. Make it a child of the hero.');
      gl.uniform1i(uniform(glsl`carriedMap`), 7);
      gl.uniform1i(uniform(glsl`carriedFace`), face);
      gl.uniform3fv(uniform(glsl`carriedPlace`), toArray(transformPoint(frameMatrix(renderer, lamp), ZERO)));
      gl.uniform3fv(uniform(glsl`carriedColor`), toArray(lamp.color));
    },
    oncePerFrame: true,
    before: renderer => {
      const { gl } = renderer;
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.viewport(0, 0, size, size);
      const origin = frameMatrix(renderer, lamp);
      const balls = shadowCasters(renderer).map(node => {
        const matrix = frameMatrix(renderer, node);
        if (!reaches.has(node.geometry)) reaches.set(node.geometry, reachOf(node.geometry) + MARGIN);
        const radius = reaches.get(node.geometry)! * growthOf(renderer, node, matrix);
        const offset = [12, 13, 14].map(cell => matrix[cell] - origin[cell]);
        // A point is in the face whose axis it is furthest along. This is how far along the ball's centre must be.
        return { offset, least: Math.max(...offset.map(Math.abs)) - radius * 2 };
      });
      const isInFace = (node: SceneNode, index: number): unknown =>
        node.instances || balls[index].offset[face >> 1] * (face % 2 ? -1 : 1) > balls[index].least;
      for (face = 0; face < 6; face++) {
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_CUBE_MAP_POSITIVE_X + face, texture, 0);
        gl.clear(gl.DEPTH_BUFFER_BIT);
        drawNodes(renderer, program, shadowCasters(renderer).filter(isInFace));
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    },
  };
};

/** A flame's `color` at a moment: within a fifth of it either way. Lamps with different `seed`s are out of step. */
export const flicker = (color: Vec, seconds: number, seed = 0): Vec =>
  scale(color, 1 + (Math.sin(seconds * 13 + seed) * Math.sin(seconds * 5.3 + seed * 7)) / 5);
