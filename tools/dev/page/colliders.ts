// Draws what the physics saw in the latest tick: the colliders of every world that was asked a question, the capsule
// of each walker and body, and each contact with its normal.

import type { Body, Collider, Contact, Renderer, Walker } from '../../../engine/index.ts';
import { TAU, times } from '../../../engine/math/scalar.ts';
import { add, toArray, UP, type Vec, vec, ZERO } from '../../../engine/math/vec.ts';
import { frameMatrix } from '../../../engine/render/scene.ts';
import { createMarker, type DrawMarks, edgesOf, type Marks } from '../../workbench/page/lines.ts';
import { around } from './hooks.ts';
import { type Loop, uncounted } from './loop.ts';

const RING_SIDES = 16;
const NORMAL_LENGTH = 0.6;
const MOST_CONTACTS = 2000;

export interface ColliderView {
  isOn: boolean;
  colliders: Set<Collider>;
  contacts: Contact[];
}

/** Pairs of points: three rings at each end, and four lines between. */
const capsuleLines = (start: Vec, end: Vec, radius: number): Vec[] => {
  const onRing = (axis: number, corner: number): Vec => {
    const [a, b] = [Math.cos, Math.sin].map(wave => wave((corner * TAU) / RING_SIDES) * radius);
    return [vec(a, 0, b), vec(a, b, 0), vec(0, a, b)][axis];
  };
  const rings = times(3 * RING_SIDES, at => [at, at + 1].map(corner => onRing(Math.floor(at / RING_SIDES), corner)));
  return [
    ...[start, end].flatMap(centre => rings.flat().map(offset => add(centre, offset))),
    ...times(4, side => [start, end].map(centre => add(centre, onRing(0, (side * RING_SIDES) / 4)))).flat(),
  ];
};

const toPoints = (points: Vec[]): Float32Array => new Float32Array(points.flatMap(toArray));

/** Call before `createFreeCamera`, so that this draws from whichever camera is in use. */
export const watchColliders = (loop: Loop): ColliderView => {
  const view: ColliderView = { isOn: false, colliders: new Set(), contacts: [] };
  const markers = new WeakMap<WebGL2RenderingContext, DrawMarks>();
  // Gathered also while hidden, so that they are there when a paused game shows them.
  const worlds = new Set<Collider[]>();
  let capsules: [Vec, Vec, number][] = [];
  let isStale = false;
  // A game that is on its own pause screen asks nothing, and keeps what it last saw.
  const beginTick = (): void => {
    if (!isStale) return;
    isStale = false;
    worlds.clear();
    capsules = [];
    view.contacts = [];
  };
  loop.beforeTick.push(() => (isStale = true));

  around(/^eachTriangleNear$/, (query, args) => {
    beginTick();
    worlds.add(args[0]);
    return query(...args);
  });
  around(/^capsuleContacts$/, (query, args) => {
    const found: Contact[] = query(...args);
    if (view.contacts.length < MOST_CONTACTS) view.contacts.push(...found.slice(0, MOST_CONTACTS));
    return found;
  });
  around(/^step(Walker|Body)$/, (step, args) => {
    const result = step(...args);
    const { position, radius, height, axis = ZERO, ground }: Walker & Body = args[0];
    if (height) capsules.push([add(position, UP, radius), add(position, UP, height - radius), radius]);
    else capsules.push([add(position, axis, -1), add(position, axis), radius]);
    if (ground && !view.contacts.includes(ground)) view.contacts.push(ground);
    return result;
  });

  around(/^render$/, (render, args) => {
    const result = render(...args);
    if (!view.isOn) return result;
    const renderer: Renderer = args[0];
    view.colliders = new Set([...worlds].flat());
    const normals = view.contacts.flatMap(({ point, normal }) => [point, add(point, normal, NORMAL_LENGTH)]);
    const red = { color: [1, 0.15, 0.2, 1], through: 1 };
    const marks: Marks[] = [
      ...[...view.colliders].map(({ mesh }) => ({ points: edgesOf(mesh), color: [0, 0.55, 1, 0.6] })),
      { points: toPoints(capsules.flatMap(each => capsuleLines(...each))), color: [1, 0.9, 0.1, 1], through: 0.4 },
      { points: toPoints(normals), ...red },
      { points: toPoints(view.contacts.map(({ point }) => point)), ...red, dotSize: 8 * devicePixelRatio },
    ];
    const { gl, camera } = renderer;
    if (!markers.has(gl)) markers.set(gl, createMarker(gl));
    uncounted(() => markers.get(gl)!(frameMatrix(renderer, camera), camera.fov ?? 1, marks));
    return result;
  });
  return view;
};
