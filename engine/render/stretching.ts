// `axisScale` stretches a node with no help, but it drags the normals along, when they should lean the other way.
// This feature puts them right, and applies the `axisScale` of instances, which has no room in their twelve numbers.

import { glsl } from '../tags.ts';
import { bindAttribute } from './draw.ts';
import type { Feature } from './types.ts';

/** Lights stretched things rightly, and stretches instances. List it after `instancing` and `morphing`. */
export const stretching = (): Feature => ({
  attributes: glsl`layout(location = 15) in vec3 stretch;`,
  // The core multiplies the normal by the transform. Together with this, that makes the inverse transpose.
  vertex: glsl`
  for (int axis = 0; axis < 3; axis++) transform[axis] *= stretch[axis] + 1.0;
  normal *= inverse(transpose(mat3(transform)) * mat3(transform) + mat3(1e-12));`,
  bindNode: (renderer, _uniform, { instances }) => {
    const { gl } = renderer;
    if (instances?.stretches) {
      bindAttribute(renderer, 15, instances.stretches);
      gl.vertexAttribDivisor(15, 1);
      if (instances.restretched) gl.bufferData(gl.ARRAY_BUFFER, instances.stretches, gl.DYNAMIC_DRAW);
      instances.restretched = false;
    } else gl.disableVertexAttribArray(15);
  },
});
