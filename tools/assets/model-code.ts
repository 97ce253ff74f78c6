// Writes triangles as a module that builds a Shape, in the form that packs smallest.
// Corners snap to a grid, and each place is listed once, in order of first use, as a step from the one before.
// A triangle's corner is then "the next new place" (0) or "so many places back", which stays small along a surface.
// Normals are not stored: corners that shared one in the file get the same smoothing group, and `bake` works it out.

import { clamp } from '../../engine/math/scalar.ts';
import { dot, length, normalize, toArray, triangleNormal, type Vec, vec } from '../../engine/math/vec.ts';
import { UserError } from '../shared/errors.ts';
import type { Triangle } from './model-mesh.ts';

/** Normals within about 2 degrees are one. */
const SAME_NORMAL = 0.9995;

interface GridCorner {
  place: string;
  cell: number[];
  /** Red, green and blue in hundredths, and metalness in tenths. */
  paint: string;
  /** Absent on a flat triangle. */
  normal?: Vec;
}

/** Drops triangles that the grid leaves with no area. */
const snap = (triangles: Triangle[], step: number): GridCorner[][] =>
  triangles.flatMap(({ corners, metalness }) => {
    const face = normalize(triangleNormal(corners[0].position, corners[1].position, corners[2].position));
    const isFlat = corners.every(({ normal }) => !normal || dot(normal, face) > SAME_NORMAL);
    const snapped = corners.map(({ position, normal, color }): GridCorner => {
      const cell = toArray(position).map(value => Math.sign(value) * Math.round(Math.abs(value) / step) + 0);
      const paint = [
        ...color.map(value => Math.round(clamp(value, 0, 1) * 100)),
        Math.round(clamp(metalness, 0, 1) * 10),
      ];
      return { cell, place: `${cell}`, paint: `${paint}`, normal: isFlat ? undefined : (normal ?? face) };
    });
    return new Set(snapped.map(corner => corner.place)).size === 3 ? [snapped] : [];
  });

/** Each triangle follows one that it shares an edge with, wherever it can, and starts at that edge. */
const walkSurface = (triangles: GridCorner[][]): GridCorner[][] => {
  const turned = (corners: GridCorner[], by: number): GridCorner[] => [0, 1, 2].map(at => corners[(at + by) % 3]);
  const byEdge = new Map<string, [index: number, by: number]>();
  triangles.forEach((corners, index) => {
    for (let by = 0; by < 3; by++) byEdge.set(`${corners[by].place} ${corners[(by + 1) % 3].place}`, [index, by]);
  });
  const walked = new Map<number, GridCorner[]>();
  triangles.forEach((_, start) => {
    const waiting: [number, number][] = [[start, 0]];
    for (const [index, by] of waiting) {
      if (walked.has(index)) continue;
      const corners = turned(triangles[index], by);
      walked.set(index, corners);
      for (let edge = 0; edge < 3; edge++) {
        const across = byEdge.get(`${corners[(edge + 1) % 3].place} ${corners[edge].place}`);
        if (across) waiting.push(across);
      }
    }
  });
  return [...walked.values()];
};

/** The index of `key`, which is added if it is new. */
const numberOf = (numbers: Map<string, number>, key: string): number => {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key)!;
};

/** `grid` is how many steps span the model's longest side. */
export const modelCode = (triangles: Triangle[], grid: number): string => {
  const [low, high] = [Math.min, Math.max].map(pick =>
    triangles
      .flatMap(({ corners }) => corners)
      .reduce(
        (bound, { position }) => toArray(position).map((value, axis) => pick(value, bound[axis] ?? value)),
        [] as number[],
      ),
  );
  if (triangles.length && !Number.isFinite(length(vec(high[0] - low[0], high[1] - low[1], high[2] - low[2]))))
    throw new UserError('it has a position that is not a finite number.');
  const step = Number((Math.max(...high.map((value, axis) => value - low[axis])) / grid).toPrecision(2));
  const corners = step > 0 ? walkSurface(snap(triangles, step)).flat() : [];
  if (!corners.length) throw new UserError('it has no triangles. Export a mesh, with its faces.');

  const places = new Map<string, number>();
  const paints = new Map<string, number>();
  const normalsAt: Vec[][] = [];
  const steps: number[][] = [[], [], []];
  const [links, paintLinks, groups]: number[][] = [[], [], []];
  const placePaints: number[] = [];
  let last = [0, 0, 0];
  for (const { place, cell, paint, normal } of corners) {
    const known = places.size;
    const index = numberOf(places, place);
    links.push(known - index);
    if (index === known) {
      cell.forEach((value, axis) => steps[axis].push(value - last[axis]));
      last = cell;
    }
    // 0 repeats the colour that this place last had.
    const paintNumber = numberOf(paints, paint) + 1;
    paintLinks.push(paintNumber === placePaints[index] ? 0 : paintNumber);
    placePaints[index] = paintNumber;
    // Group 0 is flat.
    const normals = (normalsAt[index] ??= []);
    groups.push(normal ? normals.findIndex(other => dot(other, normal) > SAME_NORMAL) + 1 || normals.push(normal) : 0);
  }

  const isOneColor = paints.size === 1;
  const hasMetal = [...paints.keys()].some(paint => !paint.endsWith(',0'));
  const palette = [...paints.keys()].map(paint => `[${hasMetal ? paint : paint.slice(0, -2)}]`);
  return `import { shapeFrom, vec } from 'pinch3d';
const build = () => {
  const places = [], paints = [], slots = {};
  let x = 0, y = 0, z = 0;
  const stepsX = [${steps[0]}], stepsY = [${steps[1]}], stepsZ = [${steps[2]}];
  const links = [${links}].map(back => {
    if (back) return places.length - back;
    const at = places.length;
    return places.push([(x += stepsX[at]) * ${step}, (y += stepsY[at]) * ${step}, (z += stepsZ[at]) * ${step}]) - 1;
  });
  const shape = shapeFrom(links.flatMap(place => places[place]), links.map((_, corner) => corner));
  const palette = [${palette}], paintLinks = [${isOneColor ? '' : paintLinks}], groups = [${groups.some(Boolean) ? groups : ''}];
  shape.vertices.forEach((vertex, corner) => {
    const place = links[corner];
    const paint = palette[${isOneColor ? 0 : '(paints[place] = paintLinks[corner] || paints[place]) - 1'}];
    vertex.color = vec(paint[0] / 100, paint[1] / 100, paint[2] / 100);
    ${hasMetal ? 'vertex.layer = -1 - paint[3] / 10;' : ''}
    ${groups.some(Boolean) ? 'if (groups[corner]) vertex.normalSlot = slots[place + groups[corner] * links.length] ??= corner;' : ''}
  });
  return shape;
};
export default /* @__PURE__ */ build();
`;
};
