import { check, DEV } from '../dev.ts';
import { toArray, type Vec } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import { frameMatrix } from './scene.ts';
import type { Feature, SceneNode } from './types.ts';

/**
 * One cone of light, without shadows, down the -Z of `node`, which must be in every scene. `color` is linear, and may
 * be changed in place. The light fades to nothing `angle` radians off its axis, and to half at `reach` metres.
 * It declares `vec3 spotAt(vec3 place)`, the light that arrives there, for beams in mist.
 */
export const spotlight = (node: SceneNode, color: Vec, angle = 0.5, reach = 20): Feature => ({
  declarations: glsl`
  uniform mat4 spot;
  uniform vec3 spotColor;
  vec3 spotAt(vec3 place) {
    place = (place - spot[3].xyz) / float(${reach}) + 1e-12;
    return spotColor * smoothstep(cos(float(${angle})), 1.0, -dot(normalize(place), normalize(spot[2].xyz + 1e-12))) / (dot(place, place) + 1.0);
  }`,
  light: glsl`light += spotAt(worldPosition) * max(dot(normal, normalize(spot[3].xyz - worldPosition + 1e-12)), 0.0);`,
  bind: (renderer, uniform) => {
    if (DEV) {
      check(renderer.current.has(node), "The spotlight's node is not in the scene. Pass it to setScene.");
      check(Math.fround(Math.cos(angle)) < 1, `A spotlight's angle is ${angle}. Give it 0.001 radians or more.`);
    }
    renderer.gl.uniformMatrix4fv(uniform(glsl`spot`), false, frameMatrix(renderer, node));
    renderer.gl.uniform3fv(uniform(glsl`spotColor`), toArray(color));
  },
});
