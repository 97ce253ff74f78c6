// Solid subtraction. Each face is split where the other solid crosses it, and each piece then looks along its normal
// and counts the surfaces that it would leave by, less those that it would enter by. That is how deep inside it is.
// Both solids must be closed and face outward. The shape's parts may overlap; a tool's parts must stand apart.

import { check, DEV } from '../dev.ts';
import { mix, times } from '../math/scalar.ts';
import {
  add,
  cross,
  dot,
  length,
  mixVec,
  normalize,
  scale,
  subtract,
  triangleNormal,
  type Vec,
  vec,
  ZERO,
} from '../math/vec.ts';
import type { Shape, Vertex } from './shape.ts';

/** Convex. Its pieces keep its normal, since that of a sliver is not to be trusted. */
interface Polygon {
  corners: Vertex[];
  normal: Vec;
}

/** A point within this many metres of a plane is on it. */
const ON_PLANE = 1e-6;
/** Every triangle of one solid is compared with every triangle of the other. */
const MOST_PAIRS = 1e8;

const heightOver = (plane: Polygon, point: Vec): number =>
  dot(point, plane.normal) - dot(plane.corners[0], plane.normal);

/** Whether `polygon` comes within `margin` of `plane` from both sides. Below 0, it must reach that far through. */
const meets = ({ corners }: Polygon, plane: Polygon, margin: number): boolean =>
  corners.some(corner => heightOver(plane, corner) < margin) &&
  corners.some(corner => heightOver(plane, corner) > -margin);

/** The part of `polygon` on one `side` of a plane that crosses it: 1 for its front, or -1. */
const clip = (polygon: Polygon, plane: Polygon, side: number): Polygon => {
  const heights = polygon.corners.map(corner => heightOver(plane, corner) * side);
  const corners: Vertex[] = [];
  polygon.corners.forEach((from, index) => {
    const next = (index + 1) % heights.length;
    const to = polygon.corners[next];
    const amount = heights[index] / (heights[index] - heights[next]);
    if (heights[index] > -ON_PLANE) corners.push(from);
    if (Math.min(heights[index], heights[next]) < -ON_PLANE && Math.max(heights[index], heights[next]) > ON_PLANE)
      corners.push({
        ...(amount < 0.5 ? from : to),
        ...mixVec(from, to, amount),
        u: mix(from.u, to.u, amount),
        v: mix(from.v, to.v, amount),
        color: mixVec(from.color, to.color, amount),
      });
  });
  return { corners, normal: polygon.normal };
};

/**
 * The pieces of a face that remain, among `others`, which are triangles. A tool's face comes back once for each part of
 * the shape that it lies in.
 */
const sift = (polygon: Polygon, others: Polygon[], isTool: number): Polygon[] => {
  const { corners, normal } = polygon;
  // The odd weight keeps this point off the lines of a model that was built on a grid.
  const inner = corners.reduce((point: Vec, corner) => mixVec(point, corner, 1 / Math.PI), corners[1]);
  // Only what lies straight over or under the polygon matters.
  corners.forEach((from, index) => {
    const rim = cross(subtract(corners[(index + 1) % corners.length], from), normal);
    const limit = dot(from, rim) + ON_PLANE;
    if (dot(inner, rim) < limit - ON_PLANE * 2)
      others = others.filter(other => other.corners.some(corner => dot(corner, rim) < limit));
  });
  for (const other of others) {
    if (meets(polygon, other, -ON_PLANE) && meets(other, polygon, ON_PLANE)) {
      const halves = [1, -1].map(side => clip(polygon, other, side));
      const kept = halves.flatMap(half => sift(half, others, isTool));
      // A cut that changed nothing is healed.
      return kept.length === 2 && halves.every(half => kept.includes(half)) ? [polygon] : kept;
    }
  }
  let depth = 0;
  for (const other of others) {
    const facing = dot(other.normal, normal);
    const ahead = -heightOver(other, inner) / facing;
    // Where faces coincide, the shape's own face stands in for the tool's, unless the tool is behind it.
    if (Math.abs(facing) > 1e-9 && ahead > (isTool && facing > 0 ? ON_PLANE : -ON_PLANE)) {
      // The line goes through a triangle if it passes all three edges on one side.
      let sides = 0;
      other.corners.forEach((from, index) => {
        sides += Math.sign(dot(triangleNormal(inner, from, other.corners[(index + 1) % 3]), normal));
      });
      depth += (sides / 3) | 0;
    }
  }
  return times(isTool ? depth : +!depth, () => polygon);
};

/** Gives the pieces of a face that are outside one tool. */
type Sieve = (face: Polygon) => Polygon[];

const createSieve = (hole: Polygon[]): Sieve => {
  // Most faces are wholly beyond one side of the tool's box.
  const sides = [vec(1, 0, 0), vec(-1, 0, 0), vec(0, 1, 0), vec(0, -1, 0), vec(0, 0, 1), vec(0, 0, -1)].map(outward => {
    const limit = hole.reduce(
      (most, { corners }) => Math.max(most, ...corners.map(corner => dot(corner, outward))),
      -1e9,
    );
    return (corner: Vec): boolean => dot(corner, outward) > limit + ON_PLANE;
  });
  return face => (sides.some(isBeyond => face.corners.every(isBeyond)) ? [face] : sift(face, hole, 0));
};

/** The faces of a closed surface balance each other. Gaps that happen to balance too are not noticed. */
const isClosed = ({ vertices, indices }: Shape): boolean => {
  const faces = times(indices.length / 3, face =>
    triangleNormal(...(times(3, corner => vertices[indices[face * 3 + corner]]) as [Vertex, Vertex, Vertex])),
  );
  return length(faces.reduce((sum, face) => add(sum, face), ZERO)) < 0.01;
};

/**
 * Takes each tool out of `shape` in turn, and selects all. New faces have their tool's paint, and tools are left as
 * they were. Tools may overlap each other, and giving them in one call makes far fewer triangles.
 */
export const carve = (shape: Shape, ...tools: Shape[]): Shape => {
  if (DEV) {
    const own = shape.indices.length / 3;
    const theirs = tools.reduce((sum, { indices }) => sum + indices.length / 3, 0);
    check(
      own * theirs <= MOST_PAIRS,
      `carve would compare ${own} triangles with ${theirs}. Use fewer segments, or carve before merging.`,
    );
    [shape, ...tools].forEach((solid, index) =>
      check(
        isClosed(solid),
        `carve's ${index ? `tool ${index}` : 'shape'} has a gap. Close it: a lathe must start and end at radius 0.`,
      ),
    );
  }
  const counts = [shape, ...tools].map(({ indices }) => indices.length / 3);
  const { vertices, indices } = shape.merge(...tools);
  const facings: Vec[] = [];
  let next = 0;
  const [solid, ...holes] = counts.map(count =>
    times(count, () => {
      const corners = times(3, () => vertices[indices[next++]]);
      return { corners, normal: triangleNormal(corners[0], corners[1], corners[2]) };
    })
      .filter(({ normal }) => length(normal) > 1e-9)
      .sort((a, b) => length(b.normal) - length(a.normal))
      // `cylindrify` folds slivers of a cap over. Each counts as facing the way of the larger faces that it lies among.
      .map(face => {
        let normal = normalize(face.normal);
        if (face.corners.some(corner => length(add(normal, facings[corner.normalSlot] ?? ZERO)) < ON_PLANE))
          normal = scale(normal, -1);
        for (const corner of face.corners) facings[corner.normalSlot] ??= normal;
        return { corners: face.corners, normal };
      }),
  );
  const sieves = holes.map(createSieve);
  const outside = (faces: Polygon[], sieves: Sieve[]): Polygon[] =>
    sieves.reduce((faces, sieve) => faces.flatMap(sieve), faces);
  const kept = [
    ...outside(solid, sieves),
    // Where two tools share a face, the earlier one keeps it.
    ...holes.flatMap((hole, index) =>
      outside(
        outside(
          hole.flatMap(face => sift(face, solid, 1)),
          sieves.slice(0, index),
        ).map(({ corners, normal }) => ({ corners: [...corners].reverse(), normal: scale(normal, -1) })),
        sieves.filter((_, other) => other !== index),
      ),
    ),
  ];

  /** For each vertex, one more than its new index. */
  const places = new Map<Vertex, number>();
  const slots: number[] = [];
  shape.vertices = [];
  shape.indices = kept
    .flatMap(({ corners }) => corners.slice(2).flatMap((corner, index) => [corners[0], corners[index + 1], corner]))
    .map(vertex => {
      if (!places.get(vertex)) {
        vertex.normalSlot = slots[vertex.normalSlot] ??= shape.vertices.length;
        places.set(vertex, shape.vertices.push(vertex));
      }
      return places.get(vertex)! - 1;
    });
  return shape;
};
