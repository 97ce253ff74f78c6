import { check, DEV } from '../dev.ts';
import { times } from '../math/scalar.ts';
import { triangleNormal, type Vec, vec } from '../math/vec.ts';
import { shapeFrom } from './cube.ts';
import type { Shape } from './shape.ts';

const MOST_POINTS = 500;

/** Positive where a, b, c turn left. */
const turn = (a: Vec, b: Vec, c: Vec): number => triangleNormal(a, b, c).z;

const crossesItself = (points: Vec[]): boolean => {
  const edges = points.map((point, index) => [point, points[(index + 1) % points.length]]);
  return edges.some(([a, b]) =>
    edges.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < -1e-18 && turn(c, d, a) * turn(c, d, b) < -1e-18),
  );
};

/**
 * A prism, `depth` thick and centred along Z. The outline is an x and a y for each point, either way round.
 * It may be concave, and may not cross itself. Give it a texture with `spreadUv`, and holes with `carve`.
 */
export const extrude = (outline: number[], depth: number): Shape => {
  if (DEV) {
    check(
      outline.length >= 6 && outline.length % 2 === 0 && outline.every(Number.isFinite),
      `extrude got ${outline.length} numbers. Give a finite x and y for each of at least three points.`,
    );
    check(outline.length <= MOST_POINTS * 2, `extrude takes up to ${MOST_POINTS} points. Split the outline.`);
    check(depth > 0, `extrude got a depth of ${depth}. Give a thickness above zero.`);
  }
  const points = times(outline.length / 2, index => vec(outline[index * 2], outline[index * 2 + 1], 0));
  if (DEV) check(!crossesItself(points), "extrude's outline crosses itself. List its points in order around it.");
  const around = (index: number): Vec[] => times(3, step => points[(index + step) % points.length]);
  if (points.reduce((area, point, index) => area + turn(points[0], point, around(index)[1]), 0) < 0) points.reverse();

  const positions: number[] = [];
  const addTriangle = (corners: Vec[], ...sides: number[]): number =>
    positions.push(...corners.flatMap(({ x, y }, corner) => [x, y, (sides[corner] * depth) / 2]));
  points.forEach((_, index) => {
    const [from, to] = around(index);
    addTriangle([from, from, to], 1, -1, -1);
    addTriangle([from, to, to], 1, -1, 1);
  });
  // The ends are made by snipping off, again and again, a corner that has no other point in it.
  while (points.length > 2) {
    const ear = points.findIndex((_, index) => {
      const [a, b, c] = around(index);
      const isClear = (point: Vec): boolean =>
        [a, b, c].includes(point) || Math.min(turn(a, b, point), turn(b, c, point), turn(c, a, point)) < 0;
      return !turn(a, b, c) || (turn(a, b, c) > 0 && points.every(isClear));
    });
    if (DEV) check(ear >= 0, "extrude's outline touches itself. Part the points that meet.");
    addTriangle(around(ear), 1, 1, 1);
    addTriangle(around(ear).reverse(), -1, -1, -1);
    points.splice((ear + 1) % points.length, 1);
  }
  return shapeFrom(
    positions,
    times(positions.length / 3, index => index),
  );
};
