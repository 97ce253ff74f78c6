// Morph animation. The GPU blends four keyframes: two of the clip that is playing, and two of the one fading out.
// Only positions and normals move. Texture and colour come from the node's own geometry.

import { check, DEV } from '../dev.ts';
import { TICK } from '../math/scalar.ts';
import { glsl } from '../tags.ts';
import { bindAttribute } from './draw.ts';
import type { Clip, Feature, SceneNode } from './types.ts';

/** How much of the old clip is left after each tick: about a fifth of a second in all. */
const FADE_PER_TICK = 0.8;

/** Call each tick with the clip that the node should be playing. A change of clip cross-fades. `rate` scales its speed. */
export const animate = (node: SceneNode, clip: Clip, rate = 1): void => {
  if (DEV) {
    check(node.geometry && clip.frames.length, 'animate needs a node with geometry, and a clip with a frame.');
    check(
      clip.frames.every(frame => frame.positions.length === node.geometry!.positions.length),
      'Morph frames differ in vertex count. Build each with the same segments, and spreadUv before posing.',
    );
    check(clip.speed * rate >= 0, `A clip's speed is ${clip.speed * rate}. To play backward, reverse its frames.`);
  }
  if (node.animation?.clip !== clip) {
    // Only two clips can blend, so of the two that were showing, the stronger stays.
    const fading = node.animation && node.animation.fade > 0.5 ? node.animation.fading : node.animation;
    node.animation = { clip, phase: 0, fading: fading && { ...fading, fading: undefined }, fade: 1 };
  }
  node.animation.phase += clip.speed * rate * TICK;
  node.animation.fade *= FADE_PER_TICK;
};

/** Shows what `animate` sets, in shadows too. */
export const morphing = (): Feature => ({
  attributes: glsl`
  layout(location = 4) in mat4 framePositions;
  layout(location = 8) in mat4 frameNormals;
  uniform vec4 frameWeights;`,
  // The weights add up to 1 on an animated node and to 0 on any other, and that sum arrives in w.
  vertex: glsl`
  position = mix(position, (framePositions * frameWeights).xyz, (framePositions * frameWeights).w);
  normal = mix(normal, (frameNormals * frameWeights).xyz, (framePositions * frameWeights).w);`,
  bindNode: (renderer, uniform, { animation }) =>
    renderer.gl.uniform4fv(
      uniform(glsl`frameWeights`),
      [0, 1, 2, 3].map(slot => {
        if (!animation) return 0;
        const { clip, phase } = (slot > 1 && animation.fading) || animation;
        const frame = clip.frames[((phase | 0) + (slot % 2)) % clip.frames.length];
        bindAttribute(renderer, 4 + slot, frame.positions);
        bindAttribute(renderer, 8 + slot, frame.normals);
        return (slot % 2 ? phase % 1 : 1 - (phase % 1)) * (slot > 1 ? animation.fade : 1 - animation.fade);
      }),
    ),
});
