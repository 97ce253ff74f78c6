import { dot, triangleNormal, vec } from '../math/vec.ts';

export const triples = array =>
  Array.from({ length: array.length / 3 }, (_, at) => vec(array[at * 3], array[at * 3 + 1], array[at * 3 + 2]));

export const trianglesOf = ({ positions, indices }) => {
  const points = triples(positions);
  return triples(indices).map(({ x, y, z }) => [points[x], points[y], points[z]]);
};

/** Positive for a closed surface that faces outward. */
export const volumeOf = geometry =>
  trianglesOf(geometry).reduce((sum, [a, b, c]) => sum + dot(a, triangleNormal(a, b, c)) / 6, 0);
