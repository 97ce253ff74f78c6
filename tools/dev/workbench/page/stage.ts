// A model on a grid, drawn by the engine's own renderer. The scene is scaled so that the camera is always the same
// distance away: a ring and an island then get the same depth precision and the same shadows.

import {
  add,
  type Clip,
  createRenderer,
  dot,
  type Geometry,
  mixVec,
  morphing,
  normalize,
  poseMatrix,
  render,
  rotateY,
  scale,
  setScene,
  shadows,
  subtract,
  textures,
  times,
  toArray,
  transformPoint,
  type Vec,
  vec,
  ZERO,
} from '../../../../engine/index.ts';
import { element } from '../../../shared/dom.ts';
import { createMarker, edgesOf, type Marks } from './lines.ts';
import { type Bounds, blendFrames, type Model } from './model.ts';

/** Yaw 0 looks at the model's front, from -Z. Positive pitch looks down on it. */
export interface Orbit {
  target: Vec;
  yaw: number;
  pitch: number;
  distance: number;
}

export interface Scene {
  geometry: Geometry;
  layers: Model['layers'];
  clip?: Clip;
  phase?: number;
  wireframe?: boolean;
  normals?: boolean;
  /** Points to mark. */
  selection?: Float32Array;
  hasGrid?: boolean;
}

export type DrawStage = (scene: Scene, orbit: Orbit) => void;

export const FOV = 0.5;
export const USUAL_ANGLE = { yaw: -0.6, pitch: 0.35 };
const DISTANCE = 2;
const GRID_CELLS = 20;

/** Where the camera stands, in the model's own metres. */
export const eyeOf = ({ target, yaw, pitch, distance }: Orbit) => {
  const turn = { yaw: yaw + Math.PI, pitch: -pitch };
  return { ...turn, position: transformPoint(poseMatrix({ position: target, ...turn }), vec(0, 0, distance)) };
};

/** An orbit from which the box just fits a view `aspect` times as wide as it is tall. */
export const frameBounds = ({ low, high }: Bounds, angle: Pick<Orbit, 'yaw' | 'pitch'>, aspect: number): Orbit => {
  const target = mixVec(low, high, 0.5);
  const turn = poseMatrix({ ...eyeOf({ ...angle, target, distance: 0 }), position: ZERO });
  const [right, up, back] = [vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)].map(axis => transformPoint(turn, axis));
  const needs = [0, 1, 2, 3, 4, 5, 6, 7].map(bits => {
    const corner = subtract(
      vec((bits & 1 ? low : high).x, (bits & 2 ? low : high).y, (bits & 4 ? low : high).z),
      target,
    );
    const reach = Math.max(Math.abs(dot(corner, right)) / aspect, Math.abs(dot(corner, up))) * Math.min(aspect, 1);
    return dot(corner, back) + (reach * 1.15) / Math.tan(FOV / 2);
  });
  return { target, yaw: angle.yaw, pitch: angle.pitch, distance: Math.max(...needs) || 1 };
};

/** The side of a grid square, in metres: a power of ten. */
export const gridSpacing = ({ distance }: Orbit): number => 10 ** Math.round(Math.log10(distance / 10));

const grid = (orbit: Orbit): Marks[] => {
  const spacing = gridSpacing(orbit);
  // One square at a time, since software renderers lose a line that passes behind the camera.
  const line = (from: Vec, direction: Vec, squares: number): number[] =>
    times(squares * 2, end => toArray(add(from, direction, ((end + 1) >> 1) * spacing))).flat();
  const [x, z] = [orbit.target.x, orbit.target.z].map(along => (Math.round(along / spacing) - GRID_CELLS) * spacing);
  const lines = times(GRID_CELLS * 2 + 1, index => [
    ...line(vec(x + index * spacing, 0, z), vec(0, 0, 1), GRID_CELLS * 2),
    ...line(vec(x, 0, z + index * spacing), vec(1, 0, 0), GRID_CELLS * 2),
  ]);
  const axis = (direction: Vec, color: number[]): Marks => ({
    points: new Float32Array(line(ZERO, direction, GRID_CELLS)),
    color,
  });
  return [
    { points: new Float32Array(lines.flat()), color: [1, 1, 1, 0.08] },
    axis(vec(1, 0, 0), [1, 0.4, 0.4, 0.8]),
    axis(vec(0, 1, 0), [0.5, 0.9, 0.4, 0.4]),
    axis(vec(0, 0, 1), [0.4, 0.6, 1, 0.8]),
  ];
};

const normalLines = ({ positions, normals }: Geometry, length: number): Float32Array =>
  new Float32Array(positions.length * 2).map((_, at) => {
    const from = Math.floor(at / 6) * 3 + (at % 3);
    return positions[from] + (at % 6 > 2 ? normals[from] * length : 0);
  });

/** Layers of one size, with white for each that is missing and one more for any number past the end. */
const evenLayers = (layers: Model['layers']): HTMLCanvasElement[] => {
  const { width, height } = layers.find(Boolean) ?? { width: 1, height: 1 };
  const blank = element('canvas', { width, height });
  const context = blank.getContext('2d')!;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  return [...layers, undefined].map(layer => (layer?.width === width && layer.height === height ? layer : blank));
};

/** The canvas takes its size from CSS. */
export const createStage = (canvas: HTMLCanvasElement): DrawStage => {
  const renderer = createRenderer(canvas, [textures(evenLayers([])), morphing(), shadows(DISTANCE * 0.8)]);
  renderer.maxDensity = Infinity;
  const drawMarks = createMarker(renderer.gl);
  renderer.light.background = vec(0.2, 0.225, 0.275);
  let uploaded: Model['layers'] = [];

  return ({ geometry, layers, clip, phase = 0, wireframe, normals, selection, hasGrid = true }, orbit) => {
    if (layers.length !== uploaded.length || layers.some((layer, index) => layer !== uploaded[index])) {
      textures(evenLayers(layers)).setup!(renderer);
      uploaded = layers;
    }
    const zoom = DISTANCE / orbit.distance;
    const eye = eyeOf(orbit);
    const camera = { ...eye, position: scale(subtract(eye.position, orbit.target), zoom), fov: FOV };
    const pose = { position: scale(orbit.target, -zoom), scale: zoom };
    // The sun stays over the viewer's shoulder, so every side can be seen.
    const sun = add(rotateY(vec(0.45, orbit.pitch < -0.3 ? -0.3 : 0.8, 0.2), eye.yaw), normalize(camera.position), 0.6);
    renderer.light.sunDirection = sun;
    setScene(renderer, camera, [{ ...pose, geometry, animation: clip && { clip, phase, fade: 0 } }]);
    render(renderer);

    const shown = clip && (wireframe || normals) ? blendFrames(clip, phase) : geometry;
    const marks = hasGrid ? grid(orbit) : [];
    if (wireframe) marks.push({ points: edgesOf(shown), color: [0.02, 0.04, 0.1, 0.45] });
    if (normals) marks.push({ points: normalLines(shown, orbit.distance / 70), color: [0.3, 0.85, 1, 0.9] });
    if (selection) {
      marks.push({ points: selection, color: [0.1, 0.05, 0, 1], dotSize: 9 * devicePixelRatio });
      marks.push({ points: selection, color: [1, 0.6, 0.1, 1], dotSize: 6 * devicePixelRatio, through: 0.4 });
    }
    const matrix = poseMatrix(pose);
    const placed = marks.map(each => ({ ...each, matrix }));
    drawMarks(poseMatrix(camera), camera, placed);
  };
};
