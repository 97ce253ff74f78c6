// Where a glTF vertex goes: by its node's transform, or in a skinned mesh by its joints alone, as they stand at rest.

import type { Node, Primitive } from '@gltf-transform/core';
import { type Matrix, multiply } from '../../engine/math/matrix.ts';
import { times } from '../../engine/math/scalar.ts';
import { add, cross, dot, normalize, scale, type Vec, vec } from '../../engine/math/vec.ts';
import { UserError } from '../shared/errors.ts';

const axesOf = (matrix: Matrix): Vec[] => [0, 4, 8].map(at => vec(matrix[at], matrix[at + 1], matrix[at + 2]));

/** Negative for a transform that mirrors. */
export const handednessOf = (matrix: Matrix): number => {
  const [across, up, back] = axesOf(matrix);
  return Math.sign(dot(across, cross(up, back)));
};

/** Keeps a normal square to its surface under an uneven scale. */
export const turnNormal = (matrix: Matrix, { x, y, z }: Vec): Vec => {
  const [across, up, back] = axesOf(matrix);
  const turned = add(add(scale(cross(up, back), x), cross(back, across), y), cross(across, up), z);
  return normalize(scale(turned, handednessOf(matrix)));
};

/** Gives the matrix for a vertex of `primitive`, by its index. */
export const placementOf = (node: Node, primitive: Primitive): ((vertex: number) => Matrix) => {
  const skin = node.getSkin();
  const world = node.getWorldMatrix();
  const sets = primitive.listSemantics().filter(name => name.startsWith('JOINTS_'));
  if (!skin || !sets.length) return () => world;

  const inverseBinds = skin.getInverseBindMatrices();
  if (inverseBinds && inverseBinds.getCount() < skin.listJoints().length)
    throw new UserError('it is damaged: a skin has fewer inverse bind matrices than joints.');
  const joints = skin.listJoints().map((joint, index): Matrix => {
    const posed = joint.getWorldMatrix();
    return inverseBinds ? multiply(posed, inverseBinds.getElement(index, [] as number[])) : posed;
  });

  return vertex => {
    const read = (name: string): number[] => {
      const values = primitive.getAttribute(name);
      if (!values || vertex >= values.getCount()) throw new UserError(`it is damaged: a vertex has no ${name}.`);
      return values.getElement(vertex, []);
    };
    const pulls = sets.flatMap(name => {
      const weights = read(name.replace('JOINTS', 'WEIGHTS'));
      return read(name).flatMap((joint, at) => (weights[at] ? [{ matrix: joints[joint], weight: weights[at] }] : []));
    });
    if (pulls.some(({ matrix }) => !matrix)) throw new UserError('it is damaged: a vertex names a missing joint.');
    // Rounded weights do not quite add up to one, and exporters give none at all to a vertex that nobody painted.
    const total = pulls.reduce((sum, { weight }) => sum + weight, 0);
    if (!total) return joints[read(sets[0])[0]] ?? world;
    return times(16, cell => pulls.reduce((sum, { matrix, weight }) => sum + matrix[cell] * weight, 0) / total);
  };
};
