// Any node can be a lamp. The few nearest the camera light each pixel, and fade out before they lose their place.

import { check, DEV } from '../dev.ts';
import { transformPoint } from '../math/matrix.ts';
import { times } from '../math/scalar.ts';
import { scale, toArray, type Vec, vec, ZERO } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { cameraDistance, frameMatrix, nearestFirst } from './scene.ts';
import type { Feature, Renderer, SceneNode } from './types.ts';

const FADE_METRES = 5;
/** Each takes two of the 224 uniform vectors that WebGL2 promises, which leaves room for the other features. */
const MOST_LAMPS = 96;

/** Where lamps matter most, in the camera's space. */
const subjectOf = ({ camera }: Renderer): Vec | undefined => camera.lens && vec(0, 0, -camera.lens.focus);

/** Lights the scene from nodes that have a `lamp`, without shadows. `most` of them shine at once. */
export const pointLights = (most = 8): Feature => {
  if (DEV)
    check(
      Number.isInteger(most) && most > 0 && most <= MOST_LAMPS,
      `pointLights got ${most}. Give it a whole number from 1 to ${MOST_LAMPS}: some devices hold only 224 uniform vectors.`,
    );
  let lamps: SceneNode[];
  return {
    declarations: glsl`uniform vec3 lamps[${most * 2}];`,
    light: glsl`
    for (int lamp = 0; lamp < ${most * 2}; lamp += 2) {
      vec3 toLamp = lamps[lamp] - worldPosition + 1e-12;
      light += lamps[lamp + 1] * max(dot(normal, normalize(toLamp)) * 0.8 + 0.2, 0.0) / (dot(toLamp, toLamp) + 1.0);
    }`,
    tick: renderer => {
      lamps = nearestFirst(
        renderer,
        [...renderer.current.keys()].filter(node => node.lamp),
        subjectOf(renderer),
      );
    },
    bind: (renderer, uniform) => {
      const reach = lamps[most] ? cameraDistance(renderer, lamps[most], subjectOf(renderer)) : Infinity;
      const placeAndColor = (node?: SceneNode) =>
        node?.lamp
          ? [
              transformPoint(frameMatrix(renderer, node), ZERO),
              scale(
                node.lamp,
                Math.min((reach - cameraDistance(renderer, node, subjectOf(renderer))) / FADE_METRES, 1),
              ),
            ]
          : [ZERO, ZERO];
      renderer.gl.uniform3fv(
        uniform(glsl`lamps`),
        times(most, index => placeAndColor(lamps[index]))
          .flat()
          .flatMap(toArray),
      );
    },
  };
};
