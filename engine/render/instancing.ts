// One node draws its geometry many times in one call, each copy posed relative to the node and with its own tint.
// Poses go to the GPU as they are, and the shader makes the matrices, so moving a copy is three writes to an array.
// Copies are not culled, and only the node's own motion is smoothed between ticks.

import { check, DEV } from '../dev.ts';
import type { Pose } from '../math/matrix.ts';
import { checkTurnAndStretch } from '../math/pose-checks.ts';
import type { Rotation } from '../math/rotation.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec } from '../math/vec.ts';
import { glsl } from '../tags.ts';
import type { Feature, Instances } from './types.ts';

/** One copy. `tint` multiplies the geometry's colours. */
export type Instance = Pose & { tint?: Vec };

/** x, y, z, scale; yaw, pitch, roll, 0; red, green, blue, 0. */
const STRIDE = 12;

const checkCopy = ({ data }: Instances, index: number, sum: number): void => {
  if (!(index >= 0 && index * STRIDE < data.length && index % 1 === 0))
    check(
      false,
      `There is no instance ${index} among ${data.length / STRIDE}. Give createInstances all you will need.`,
    );
  if (!Number.isFinite(sum)) check(false, `Instance ${index} has a NaN or infinite number. Look at what set it.`);
};

/** Yaw, pitch and roll. Found by way of the sum and difference of yaw and roll, they stay exact facing up or down. */
const writeAngles = (data: Float32Array, at: number, { x, y, z, w }: Rotation): void => {
  const halfSum = Math.atan2(y + z, w - x);
  const halfDifference = Math.atan2(y - z, w + x);
  data[at] = halfSum + halfDifference;
  data[at + 1] = Math.asin(clamp((w * x - y * z) * 2, -1, 1));
  data[at + 2] = halfSum - halfDifference;
};

/** Replaces the pose and tint of one copy. A scale of 0 hides it. An `axisScale` needs the `stretching` feature. */
export const setInstance = (instances: Instances, index: number, copy: Instance): void => {
  const { position, scale = 1, yaw = 0, pitch = 0, roll = 0, orientation, axisScale, tint } = copy;
  const { data } = instances;
  if (DEV) {
    checkCopy(instances, index, scale + yaw + pitch + roll + (tint ? tint.x + tint.y + tint.z : 0));
    checkTurnAndStretch('An instance', copy);
  }
  moveInstance(instances, index, position.x, position.y, position.z);
  data[index * STRIDE + 3] = scale;
  data[index * STRIDE + 4] = yaw;
  data[index * STRIDE + 5] = pitch;
  data[index * STRIDE + 6] = roll;
  data[index * STRIDE + 8] = tint ? tint.x : 1;
  data[index * STRIDE + 9] = tint ? tint.y : 1;
  data[index * STRIDE + 10] = tint ? tint.z : 1;
  if (orientation) writeAngles(data, index * STRIDE + 4, orientation);
  if (axisScale || instances.stretches) {
    const stretches = (instances.stretches ??= new Float32Array((data.length / STRIDE) * 3));
    stretches[index * 3] = axisScale ? axisScale.x - 1 : 0;
    stretches[index * 3 + 1] = axisScale ? axisScale.y - 1 : 0;
    stretches[index * 3 + 2] = axisScale ? axisScale.z - 1 : 0;
    instances.restretched = true;
  }
};

/** Changes only where one copy is, with no object made. */
export const moveInstance = (instances: Instances, index: number, x: number, y: number, z: number): void => {
  const { data } = instances;
  if (DEV) checkCopy(instances, index, x + y + z);
  data[index * STRIDE] = x;
  data[index * STRIDE + 1] = y;
  data[index * STRIDE + 2] = z;
  instances.changed = true;
};

/** For a node's `instances`. Later changes to `copies` are not seen: use `setInstance`. */
export const createInstances = (copies: Instance[]): Instances => {
  const instances = { data: new Float32Array(copies.length * STRIDE), count: copies.length, changed: true };
  copies.forEach((copy, index) => setInstance(instances, index, copy));
  return instances;
};

/** Draws each node's `instances`, in shadows too. Vertex pieces listed after it see the copy in `transform`. */
export const instancing = (): Feature => ({
  attributes: glsl`layout(location = 12) in mat3x4 instance;`,
  // A plain node reads 0, 0, 0, 1 in each column, which changes nothing.
  vertex: glsl`
  vec4 sines = sin(instance[1]), cosines = cos(instance[1]);
  mat4 placed = mat4(
    mat3(cosines.x, 0, -sines.x, 0, 1, 0, sines.x, 0, cosines.x) *
    mat3(1, 0, 0, 0, cosines.y, sines.y, 0, -sines.y, cosines.y) *
    mat3(cosines.z, sines.z, 0, -sines.z, cosines.z, 0, 0, 0, 1) * instance[0].w
  );
  placed[3].xyz = instance[0].xyz;
  transform *= placed;
  tint *= instance[2].xyz + instance[2].w;`,
  bindNode: ({ gl, uploads }, _uniform, { instances }) => {
    if (instances) {
      if (DEV)
        check(
          instances.count >= 0 && instances.count * STRIDE <= instances.data.length,
          `A node draws ${instances.count} instances, but has ${instances.data.length / STRIDE}. Lower its count.`,
        );
      if (!uploads.get(instances)) {
        uploads.set(instances, gl.createBuffer());
        instances.changed = true;
      }
      gl.bindBuffer(gl.ARRAY_BUFFER, uploads.get(instances)!);
      if (instances.changed) gl.bufferData(gl.ARRAY_BUFFER, instances.data, gl.DYNAMIC_DRAW);
      instances.changed = false;
    }
    // Plain and instanced nodes may share a geometry, and so its attributes.
    for (let column = 0; column < 3; column++) {
      if (instances) {
        gl.enableVertexAttribArray(12 + column);
        gl.vertexAttribPointer(12 + column, 4, gl.FLOAT, false, STRIDE * 4, column * 16);
        gl.vertexAttribDivisor(12 + column, 1);
      } else gl.disableVertexAttribArray(12 + column);
    }
  },
});
