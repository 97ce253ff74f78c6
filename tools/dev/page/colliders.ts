// Draws what the physics saw, over the game's picture: solids in blue, movers in yellow, and contacts in red.
// A rigid body counts as a solid while it sleeps.

import type { Collider, Renderer } from '../../../engine/index.ts';
import { transformPoint } from '../../../engine/math/matrix.ts';
import { add, distance, type Vec, ZERO } from '../../../engine/math/vec.ts';
import { frameMatrix } from '../../../engine/render/scene.ts';
import { real } from '../../browser/page/patch.ts';
import { createMarker, type DrawMarks, edgesOf, type Marks } from '../workbench/page/lines.ts';
import { around } from './hooks.ts';
import { type Loop, uncounted } from './loop.ts';
import { capsuleLines, densityLines, gridLines, groundLines, thingLines, toPoints, uprightLines } from './outlines.ts';
import { type Sightings, watchPhysics } from './sightings.ts';

const NORMAL_LENGTH = 0.6;
const MOST_DENSITIES = 3;
/** Meshing a density takes too long for every frame. */
const REMESH_MS = 300;
const BLUE = [0, 0.55, 1, 0.6];
const YELLOW = [1, 0.9, 0.1, 1];

export interface ColliderView {
  isOn: boolean;
  colliders: number;
  contacts: number;
}

/** The densities that were asked nearest to `eye`, each around that place. */
const meshDensities = ({ densities }: Sightings, eye: Vec): Float32Array[] => {
  // A game may make its density anew for each question, so the casts of a camera count only when no capsule asks.
  const byCapsules = densities.filter(({ radius }) => radius);
  const sorted = (byCapsules.length ? byCapsules : densities).toSorted(
    (a, b) => distance(a.point, eye) - distance(b.point, eye),
  );
  return [...new Set(sorted.map(({ density }) => density))].slice(0, MOST_DENSITIES).map(density => {
    const { point, radius = 1 } = sorted.find(each => each.density === density)!;
    return densityLines(density, point, radius * 1.5);
  });
};

/** Call before `createFreeCamera`, so that this draws from whichever camera is in use. */
export const watchColliders = (loop: Loop): ColliderView => {
  const view: ColliderView = { isOn: false, colliders: 0, contacts: 0 };
  const markers = new WeakMap<WebGL2RenderingContext, DrawMarks>();
  const latest = watchPhysics(loop);
  let meshed = { from: latest(), time: -Infinity, patches: [] as Float32Array[] };

  // A screen effect is drawn in front of everything, and its depth would hide every line.
  around(/^createScreenPass$/, (create, args) => {
    const draw: () => void = create(...args);
    const { gl }: Renderer = args[0];
    return () => {
      if (!view.isOn || args[1] > -1) return draw();
      const writesDepth = gl.getParameter(gl.DEPTH_WRITEMASK);
      gl.depthMask(false);
      draw();
      gl.depthMask(writesDepth);
    };
  });
  around(/^render$/, (render, args) => {
    const result = render(...args);
    if (!view.isOn) return result;
    const renderer: Renderer = args[0];
    const { gl, camera } = renderer;
    const matrix = frameMatrix(renderer, camera);
    const seen = latest();
    if (meshed.from !== seen && real.now() - meshed.time > REMESH_MS)
      meshed = { from: seen, patches: meshDensities(seen, transformPoint(matrix, ZERO)), time: real.now() };

    const colliders = new Set<Collider>();
    for (const world of seen.worlds) for (const collider of world) colliders.add(collider);
    const meshes = [...colliders].map(({ mesh, body }) => (body ? thingLines(body) : edgesOf(mesh)));
    // What is drawn for these is only near to what collides, and would hide half of the lines.
    const others = [
      ...[...seen.grids].map(grid => ({ points: gridLines(grid), lift: grid.cellSize / 2, color: [0, 0.55, 1, 1] })),
      ...meshed.patches.map(points => ({ points, lift: 2 })),
      ...[...seen.grounds].map(([ground, place]) => ({ points: groundLines(ground, place), lift: 1 })),
    ];
    const movers = [
      ...seen.capsules.flatMap(each => capsuleLines(...each)),
      ...seen.circles.flatMap(([centre, radius]) => uprightLines(centre, centre, radius, [0.05, 1])),
    ];
    const normals = seen.contacts.flatMap(({ point, normal }) => [point, add(point, normal, NORMAL_LENGTH)]);
    const red = { color: [1, 0.15, 0.2, 1], through: 1 };
    const marks: Marks[] = [
      ...[...meshes.map(points => ({ points })), ...others].map(solid => ({ color: BLUE, ...solid })),
      { points: toPoints(movers), color: YELLOW, through: 0.4 },
      ...[...seen.rigids].map(rigid => ({
        points: thingLines(rigid),
        color: rigid.asleep ? BLUE : YELLOW,
        through: 0.4,
      })),
      { points: toPoints(normals), ...red },
      { points: toPoints(seen.contacts.map(({ point }) => point)), ...red, dotSize: 8 * devicePixelRatio },
    ];
    view.colliders = meshes.length + others.length;
    view.contacts = seen.contacts.length;
    if (!markers.has(gl)) markers.set(gl, createMarker(gl));
    uncounted(() => markers.get(gl)!(matrix, camera, marks));
    return result;
  });
  return view;
};
