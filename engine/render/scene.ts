// The game describes the scene once a tick. Frames fall between ticks, so the last two descriptions are blended.

import { check, DEV } from '../dev.ts';
import { type Matrix, multiply, poseMatrix, transformPoint } from '../math/matrix.ts';
import { mix } from '../math/scalar.ts';
import { distance, ZERO } from '../math/vec.ts';
import type { Camera } from '../math/view.ts';
import type { MeshNode, Renderer, SceneNode } from './types.ts';

/** Call at the end of each tick with everything to show. To ride on a node, the camera is also one of its children. */
export const setScene = (renderer: Renderer, camera: Camera, nodes: SceneNode[]): void => {
  const place = (node: SceneNode, matrix: Matrix): void => {
    if (DEV) {
      check(
        matrix.every(Number.isFinite),
        "A node's position, angles or scale is NaN or infinite. Look at what last set them.",
      );
      check(
        node === camera || !renderer.current.has(node),
        'A node is in the scene twice. Make a second node with the same geometry.',
      );
    }
    renderer.current.set(node, matrix);
    if (node.geometry) renderer.nodes.push(node as MeshNode);
    for (const child of node.children ?? []) place(child, multiply(matrix, poseMatrix(child)));
  };
  renderer.camera = camera;
  renderer.previous = renderer.current;
  renderer.current = new Map();
  renderer.nodes = [];
  for (const node of [camera, ...nodes]) place(node, poseMatrix(node));
  for (const feature of renderer.features) feature.tick?.(renderer);
};

/** Writes a node's world matrix, in the frame being drawn, into `cells`. */
export const blendInto = <Cells extends Matrix | Float32Array>(
  cells: Cells,
  renderer: Renderer,
  node: SceneNode,
): Cells => {
  const matrix = renderer.current.get(node)!;
  const previous = renderer.previous.get(node) ?? matrix;
  for (let cell = 0; cell < 16; cell++) cells[cell] = mix(previous[cell], matrix[cell], renderer.blend);
  return cells;
};

/** A node's world matrix in the frame being drawn. */
export const frameMatrix = (renderer: Renderer, node: SceneNode): Matrix => blendInto([] as Matrix, renderer, node);

/** How far a node of the latest scene is from its camera. */
export const cameraDistance = (renderer: Renderer, node: SceneNode): number =>
  distance(
    transformPoint(renderer.current.get(node)!, ZERO),
    transformPoint(renderer.current.get(renderer.camera)!, ZERO),
  );

/** Sorts `nodes` in place. */
export const nearestFirst = <Node extends SceneNode>(renderer: Renderer, nodes: Node[]): Node[] =>
  nodes.sort((a, b) => cameraDistance(renderer, a) - cameraDistance(renderer, b));
