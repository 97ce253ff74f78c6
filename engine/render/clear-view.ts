// Whatever hides the hero thins out, by dropping a share of its pixels in a fine pattern. That needs no sorting, works
// on part of a merged level, and leaves shadows whole. It is measured along each pixel's own ray, so any lens suits it.

import { check, DEV } from '../dev.ts';
import { toArray, type Vec, ZERO } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

export interface ClearView extends Feature {
  /** Where the hero's feet are. Set it on each tick. */
  subject: Vec;
}

/**
 * Fades things between the camera and its `subject`, whose middle is `size` metres above its feet. The floor stays, and
 * so does all that is less than `size` in front of that middle. List it after every feature that reads a texture.
 */
export const clearView = (size = 1): ClearView => {
  if (DEV) check(size > 0, `clearView got a size of ${size}. Give half the hero's height, in metres.`);
  const feature: ClearView = {
    subject: ZERO,
    declarations: glsl`uniform vec3 viewSubject;`,
    finish: glsl`
    vec3 toSubject = (viewSubject - worldPosition) / float(${size}) + vec3(0, 1, 0);
    vec3 sightLine = normalize(worldPosition - camera[3].xyz);
    // It fades if it is near the line of sight, in front of the hero, and above the floor. A fifth always stays.
    if (
      min(min(3.0 - length(cross(toSubject, sightLine)), dot(toSubject, sightLine) - 1.0), min(1.6 - toSubject.y * 2.0, 0.8)) >
      fract(dot(gl_FragCoord.xy, vec2(0.755, 0.57)))
    ) discard;`,
    bind: ({ gl }, uniform) => gl.uniform3fv(uniform(glsl`viewSubject`), toArray(feature.subject)),
  };
  return feature;
};
