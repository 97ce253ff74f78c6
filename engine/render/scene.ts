// The game describes the scene once a tick. Frames fall between ticks, so the last two descriptions are blended.

import { check, DEV } from '../dev.ts';
import { type Matrix, multiply, poseMatrix, transformPoint } from '../math/matrix.ts';
import { checkTurnAndStretch } from '../math/pose-checks.ts';
import { mixRotation, rotationOf } from '../math/rotation.ts';
import { mix, mixAngle } from '../math/scalar.ts';
import { add, distance, mixVec, type Vec, vec, ZERO } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import { immersion } from '../xr/immersion.ts';
import { endWatch, startWatch } from './member-checks.ts';
import { checkStretching } from './stretch-checks.ts';
import type { MeshNode, Placement, Renderer, SceneNode } from './types.ts';

/** Call at the end of each tick with everything to show. To ride on a node, the camera is also one of its children. */
export const setScene = (
  renderer: Renderer,
  camera: Camera & Pick<SceneNode, 'children'>,
  nodes: SceneNode[],
): void => {
  const place = (node: SceneNode, parent?: Placement): void => {
    const { position, yaw = 0, pitch = 0, roll = 0, scale = 1, orientation, axisScale } = node;
    // A copy, since the game goes on changing its own.
    const placement = {
      position: add(ZERO, position),
      yaw,
      pitch,
      roll,
      scale,
      orientation: orientation && { ...orientation },
      axisScale: axisScale && add(ZERO, axisScale),
      stretched: axisScale ?? parent?.stretched,
      parent,
      follows: immersion.session && node.follows,
    };
    if (DEV) {
      checkTurnAndStretch('A node', node);
      check(
        poseMatrix(placement).every(Number.isFinite),
        "A node's position, angles or scale is NaN or infinite. Look at what last set them.",
      );
      check(
        node === camera || !renderer.current.has(node),
        'A node is in the scene twice. Make a second node with the same geometry.',
      );
    }
    renderer.current.set(node, placement);
    if (node.geometry) renderer.nodes.push(node as MeshNode);
    for (const child of node.children ?? []) place(child, placement);
  };
  renderer.camera = camera;
  renderer.previous = renderer.current;
  renderer.current = new Map();
  renderer.nodes = [];
  for (const node of [camera, ...nodes]) place(node);
  if (DEV) checkStretching(renderer);
  if (DEV) startWatch(renderer);
  for (const feature of renderer.features) feature.tick?.(renderer);
  if (DEV) endWatch(renderer, false);
};

/** Blends poses, from the top parent down. Blending the matrices would cut corners, and so shrink whatever turns. */
const blendPlacements = (before: Placement | undefined, to: Placement, amount: number): Matrix => {
  if (immersion.drawn && to.follows && immersion.drawn[to.follows]) return immersion.drawn[to.follows]!;
  // A node that has just gained or lost its parent was posed in another space.
  const from = (!before?.parent === !to.parent && before) || to;
  // Facing up or down, yaw and roll turn about one axis, and may both leap. It is their sum that takes the short way.
  const facing = Math.round(Math.sin(to.pitch));
  // The two tests let the compiler drop what a game that never rolls, or never scales, does not need.
  const matrix = poseMatrix({
    position: mixVec(from.position, to.position, amount),
    yaw: mixAngle(from.yaw, to.yaw, amount),
    pitch: mixAngle(from.pitch, to.pitch, amount),
    roll:
      (from.roll || to.roll) &&
      mixAngle(from.roll - from.yaw * facing, to.roll - to.yaw * facing, amount) +
        mixAngle(from.yaw, to.yaw, amount) * facing,
    scale: from.scale - to.scale ? mix(from.scale, to.scale, amount) : to.scale,
    axisScale:
      (from.axisScale || to.axisScale) && mixVec(from.axisScale ?? vec(1, 1, 1), to.axisScale ?? vec(1, 1, 1), amount),
    orientation: (from.orientation || to.orientation) && mixRotation(rotationOf(from), rotationOf(to), amount),
  });
  return to.parent ? multiply(blendPlacements(from.parent, to.parent, amount), matrix) : matrix;
};

/** A node's world matrix in the frame being drawn. */
export const frameMatrix = (renderer: Renderer, node: SceneNode): Matrix =>
  blendPlacements(renderer.previous.get(node), renderer.current.get(node)!, renderer.blend);

/** No less than the most that `matrix`, the node's `frameMatrix`, lengthens anything. */
export const growthOf = (renderer: Renderer, node: SceneNode, matrix: Matrix): number =>
  renderer.current.get(node)!.stretched || renderer.previous.get(node)?.stretched
    ? Math.hypot(...matrix.slice(0, 12))
    : Math.hypot(matrix[0], matrix[1], matrix[2]);

/** Takes a point from a placement's own space into the world. */
export const toWorld = (placement: Placement | undefined, point: Vec): Vec =>
  immersion.drawn && placement?.follows && immersion.drawn[placement.follows]
    ? transformPoint(immersion.drawn[placement.follows]!, point)
    : placement
      ? toWorld(placement.parent, transformPoint(poseMatrix(placement), point))
      : point;

/** How far a node of the latest scene is from its camera, or `from` a point of the camera's space. In a headset, from the head. */
export const cameraDistance = (renderer: Renderer, node: SceneNode, from?: Vec): number =>
  distance(
    toWorld(renderer.current.get(node), ZERO),
    immersion.drawn
      ? transformPoint(immersion.drawn.head!, ZERO)
      : toWorld(renderer.current.get(renderer.camera), from ?? ZERO),
  );

/** Sorts `nodes` in place. */
export const nearestFirst = <Node extends SceneNode>(renderer: Renderer, nodes: Node[], from?: Vec): Node[] =>
  nodes.sort((a, b) => cameraDistance(renderer, a, from) - cameraDistance(renderer, b, from));
