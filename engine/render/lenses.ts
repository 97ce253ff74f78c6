// Lets the renderer draw through a camera's `lens`. Shaders project as they always do, and the pieces here then correct
// the result, so a game without lenses holds none of this.
// Parallel rays have no one eye. Each pixel gets a `camera` of its own, at the start of its ray, so that whatever
// looks toward `camera[3]`, built in or not, finds the right direction and distance.

import { check, DEV } from '../dev.ts';
import { lensShapeOf, NEAR_PLANE, PARALLEL_FAR_PLANE } from '../math/view.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

/** Draws through `camera.lens`, which may change or be absent at any time. List it first. */
export const lenses = (): Feature => {
  const project = glsl`
  gl_Position.xy += lensShape.xy * gl_Position.w;
  // The last factor moves nothing. It tells outlines, through w, how fast depth changes.
  if (lensShape.z > 0.0)
    gl_Position = vec4(gl_Position.xy, (gl_Position.z + ${NEAR_PLANE}) / float(${PARALLEL_FAR_PLANE / 2}) - 1.0, 1) * float(${PARALLEL_FAR_PLANE * NEAR_PLANE});`;
  return {
    kind: 'lenses',
    declarations: glsl`
    uniform vec4 lensShape;
    mat4 cameraFacing(vec3 point) {
      mat4 moved = camera;
      moved[3].xyz += mat3(camera) * ((point - camera[3].xyz) * mat3(camera) * vec3(lensShape.zz, 0));
      return moved;
    }`,
    project,
    surface: glsl`mat4 camera = cameraFacing(worldPosition);`,
    lensProject: project,
    lensRay: glsl`ray = mat3(camera) * vec3((gl_Position.xy - lensShape.xy) / lens.xy * (1.0 - lensShape.z), -1);`,
    bind: ({ gl, camera, features }, uniform) => {
      if (DEV) check(features[0].kind, "lenses() must be the first of the renderer's features. Move it to the front.");
      gl.uniform4fv(uniform(glsl`lensShape`), lensShapeOf(camera));
    },
  };
};
