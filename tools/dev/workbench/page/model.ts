// Anything with triangles, in one form: shapes, baked geometry, scene nodes and clips.

import {
  bake,
  type Clip,
  type Geometry,
  type Matrix,
  multiply,
  poseMatrix,
  type SceneNode,
  toArray,
  transformPoint,
  type Vec,
  vec,
} from '../../../../engine/index.ts';
import { formatCount, formatMs, formatNumber } from '../../../shared/figures.ts';
import { layersOf } from './images.ts';
import type { Facts, Subject } from './panel.ts';
import { isShape, type ListedStep, stepsOf, unpack } from './trace.ts';

export interface Bounds {
  low: Vec;
  high: Vec;
}

export interface Model {
  geometry: Geometry;
  clip?: Clip;
  /** Around every frame of a clip. */
  bounds: Bounds;
  layers: (HTMLCanvasElement | undefined)[];
  facts: Facts;
}

const isGeometry = (value: unknown): value is Geometry =>
  (['positions', 'normals', 'uvs', 'colors', 'indices'] as const).every(name =>
    ArrayBuffer.isView((value as Geometry | undefined)?.[name]),
  );

const isNode = (value: unknown, depth = 0): value is SceneNode => {
  const { position, geometry, children } = (value ?? {}) as SceneNode;
  const hasPart = (): boolean => Array.isArray(children) && children.some(child => isNode(child, depth + 1));
  return !!position && depth < 16 && (isGeometry(geometry) || hasPart());
};

export const isModel = (value: unknown): boolean => isShape(value) || isGeometry(value) || isNode(value);

export const isClip = (value: unknown): value is Clip => {
  const { frames, speed } = (value ?? {}) as Clip;
  return Array.isArray(frames) && isGeometry(frames[0]) && typeof speed === 'number';
};

export const pointAt = (numbers: ArrayLike<number>, index: number): Vec =>
  vec(numbers[index * 3], numbers[index * 3 + 1], numbers[index * 3 + 2]);

export const formatPoint = (point: Vec): string => toArray(point).map(formatNumber).join(', ');

/** A node and its children as one geometry, about the node's own origin. */
const flatten = (root: SceneNode): Geometry => {
  const all: Record<keyof Geometry, number[]> = { positions: [], normals: [], uvs: [], colors: [], indices: [] };
  const add = ({ geometry, children = [] }: SceneNode, matrix: Matrix): void => {
    const turn = matrix.map((cell, index) => (index < 12 ? cell / Math.hypot(...matrix.slice(0, 3)) : 0));
    for (const index of geometry?.indices ?? []) all.indices.push(index + all.positions.length / 3);
    for (let index = 0; geometry && index * 3 < geometry.positions.length; index++) {
      all.positions.push(...toArray(transformPoint(matrix, pointAt(geometry.positions, index))));
      all.normals.push(...toArray(transformPoint(turn, pointAt(geometry.normals, index))));
      all.uvs.push(...toArray(pointAt(geometry.uvs, index)));
      all.colors.push(...toArray(pointAt(geometry.colors, index)));
    }
    for (const child of children) add(child, multiply(matrix, poseMatrix(child)));
  };
  add(root, poseMatrix({ position: vec(0, 0, 0), scale: root.scale }));
  const [positions, normals, uvs, colors] = Object.values(all).map(numbers => new Float32Array(numbers));
  return { positions, normals, uvs, colors, indices: new Uint32Array(all.indices) };
};

export const boundsOf = (geometries: Geometry[]): Bounds => {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (const { positions } of geometries) {
    for (let at = 0; at < positions.length; at++) {
      low[at % 3] = Math.min(low[at % 3], positions[at]);
      high[at % 3] = Math.max(high[at % 3], positions[at]);
    }
  }
  const finite = (corner: number[]): Vec => (Number.isFinite(corner[0]) ? pointAt(corner, 0) : vec(0, 0, 0));
  return { low: finite(low), high: finite(high) };
};

/** What the GPU shows `phase` frames into a clip. */
export const blendFrames = ({ frames }: Clip, phase: number): Geometry => {
  const [from, to] = [0, 1].map(ahead => frames[(Math.floor(phase) + ahead) % frames.length]);
  const blend = (name: 'positions' | 'normals'): Float32Array =>
    Float32Array.from(from[name], (value, at) => value + (to[name][at] - value) * (phase % 1));
  return { ...frames[0], positions: blend('positions'), normals: blend('normals') };
};

/** The shape as a step left it, and where its selected vertices are. Nothing is marked when all are selected. */
export const modelAtStep = ({ copy }: ListedStep) => {
  if (!copy) return;
  const shape = unpack(copy);
  const selected = shape.vertices.filter(vertex => vertex.selected);
  const isAll = selected.length === shape.vertices.length;
  return {
    geometry: bake(shape),
    selection: new Float32Array(isAll ? [] : selected.flatMap(toArray)),
    note: `${isAll ? 'all' : `${formatCount(selected.length)} of`} ${formatCount(shape.vertices.length)} selected`,
  };
};

export const loadModel = async ({ value, project, ms }: Subject): Promise<Model> => {
  const clip = isClip(value) ? value : undefined;
  const frames = clip?.frames ?? [
    isShape(value) ? bake(value) : isGeometry(value) ? value : flatten(value as SceneNode),
  ];
  const [geometry] = frames;
  const odd = frames.findIndex(frame => frame?.positions?.length !== geometry.positions.length);
  if (odd >= 0) throw new Error(`Morph frames 0 and ${odd} differ in vertex count. Build each with the same segments.`);

  const used = new Set<number>();
  for (let at = 2; at < geometry.uvs.length; at += 3) if (geometry.uvs[at] >= 0) used.add(geometry.uvs[at]);
  const painted = [...used].sort((a, b) => a - b);
  // A step may show a layer that a later one paints over.
  for (const { text } of stepsOf(value as object)) {
    if (text.startsWith('paint(')) for (const [layer] of text.matchAll(/(?<!-)\d+/g)) used.add(Number(layer));
  }
  const layers = await layersOf(project, used);
  const bounds = boundsOf(frames);
  const span = (axis: keyof Vec): string => `${formatNumber(bounds.low[axis])} to ${formatNumber(bounds.high[axis])}`;
  const facts: Facts = {
    ...(clip && { Frames: `${frames.length} at ${formatNumber(clip.speed)} a second` }),
    Triangles: formatCount(geometry.indices.length / 3),
    Vertices: formatCount(geometry.positions.length / 3),
    X: span('x'),
    Y: span('y'),
    Z: span('z'),
  };
  if (painted.length) facts.Layers = painted.map(layer => (layers[layer] ? layer : `${layer} (not found)`)).join(' ');
  if (ms !== undefined) facts.Built = formatMs(ms);
  return { geometry, clip, bounds, layers, facts };
};
