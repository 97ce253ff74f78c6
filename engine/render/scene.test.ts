import { expect, test } from 'vitest';
import { multiply, poseMatrix, transformPoint } from '../math/matrix.ts';
import { createRandom } from '../math/random.ts';
import { rotationOf, turn } from '../math/rotation.ts';
import { length, normalize, vec, ZERO } from '../math/vec.ts';
import { createInstances } from './instancing.ts';
import { cameraDistance, frameMatrix, growthOf, setScene } from './scene.ts';

/** The matrix of `node` part of the way through a tick in which `change` happens. */
const between = (nodes, change, node, blend, camera = { position: ZERO }) => {
  const renderer = { features: [], current: new Map(), blend };
  setScene(renderer, camera, nodes);
  change();
  setScene(renderer, camera, nodes);
  return frameMatrix(renderer, node);
};

const near = (matrix, digits = 9) => matrix.map(cell => expect.closeTo(cell, digits));

test.each([1, 2.5, -1, 0])('a spinning node of scale %d and all that rides on it keep their shape', scale => {
  const random = createRandom(3);
  for (let trial = 0; trial < 50; trial++) {
    const start = { position: vec(1, 2, 3), yaw: random(-9, 9), pitch: random(-9, 9), roll: random(-9, 9), scale };
    const turns = { yaw: random(-1.5, 1.5), pitch: random(-3, 3), roll: random(-1.5, 1.5) };
    const turned = share => ({
      ...start,
      ...Object.fromEntries(Object.entries(turns).map(([angle, turn]) => [angle, start[angle] + turn * share])),
    });
    const camera = { position: vec(0, 1, 4), pitch: -0.2 };
    const arm = { position: vec(3, 0, 1), roll: 1, scale: 2, children: [camera] };
    const hub = { ...start, children: [arm] };
    const blend = random(0, 1);
    expect(between([hub], () => Object.assign(hub, turned(1)), camera, blend, camera)).toEqual(
      near([turned(blend), arm, camera].map(poseMatrix).reduce(multiply)),
    );
  }
});

test('a node grows evenly from nothing, and moves when its position is changed in place', () => {
  const node = { position: vec(0, 0, 0), scale: 0, yaw: 0 };
  const change = () => {
    node.position.x = 8;
    node.scale = 4;
    node.yaw = 2;
  };
  expect(between([node], change, node, 0.25)).toEqual(near(poseMatrix({ position: vec(2, 0, 0), scale: 1, yaw: 0.5 })));
});

test.each(['yaw', 'pitch', 'roll'])('a %s that wraps turns the short way', angle => {
  const node = { position: ZERO, [angle]: 3 };
  expect(between([node], () => (node[angle] = -3), node, 0.5)).toEqual(
    near(poseMatrix({ position: ZERO, [angle]: Math.PI })),
  );
});

test.each([
  [1.55, 3.1, 3.2],
  [1.55, 3.2, 3.1],
  [-1.55, 3.1, -3.2],
  [-1.55, -3.2, 3.1],
])('a tumble over the pole at pitch %d, where yaw leaps by %d and roll by %d, adds no spin', (pitch, yaw, roll) => {
  const node = { position: ZERO, pitch };
  const start = poseMatrix(node);
  expect(between([node], () => Object.assign(node, { yaw, roll }), node, 0.5)).toEqual(near(start, 0.7));
});

test('a node that is picked up does not fly off, and one whose parent is made anew is still smoothed', () => {
  const item = { position: vec(100, 0, 0) };
  const hero = { position: vec(100, 0, 0), yaw: 2, children: [] };
  const nodes = [hero, item];
  const pickUp = () => {
    hero.children = [nodes.pop()];
    item.position = ZERO;
  };
  expect(between(nodes, pickUp, item, 0.5)[12]).toBeCloseTo(100);
  const moveOn = () => (nodes[0] = { position: vec(102, 0, 0), children: [item] });
  expect(between(nodes, moveOn, item, 0.5)[12]).toBeCloseTo(101);
});

test('the distance to the camera counts all that the node and the camera ride on', () => {
  const camera = { position: vec(0, 0, 1) };
  const lamp = { position: vec(1, 0, 0) };
  const arm = { position: vec(0, 2, 0), roll: Math.PI / 2, children: [lamp] };
  const nodes = [
    { position: vec(4, 0, 0), scale: 2, children: [arm] },
    { position: vec(0, 3, 0), yaw: Math.PI / 2, children: [camera] },
  ];
  const renderer = { features: [], current: new Map() };
  setScene(renderer, camera, nodes);
  expect(cameraDistance(renderer, lamp)).toBeCloseTo(Math.hypot(3, 3));
});

test.each([
  ['an orientation', { orientation: rotationOf({ yaw: 3 }) }, { orientation: rotationOf({ yaw: -3 }) }],
  ['angles, then an orientation', { yaw: 3 }, { yaw: 1, orientation: rotationOf({ yaw: -3 }) }],
  ['an orientation, then angles', { orientation: rotationOf({ yaw: 3 }) }, { yaw: -3, orientation: undefined }],
])('a node or a camera that holds %s turns the short way', (_, first, second) => {
  for (const isCamera of [false, true]) {
    const node = { position: ZERO, ...first };
    const change = () => Object.assign(node, second);
    expect(between(isCamera ? [] : [node], change, node, 0.5, isCamera ? node : undefined)).toEqual(
      near(poseMatrix({ position: ZERO, yaw: Math.PI })),
    );
  }
});

test('an orientation and an axisScale that change in place are smoothed, as is an axisScale that is new', () => {
  const node = { position: ZERO, orientation: rotationOf({}), axisScale: vec(1, 1, 1) };
  const change = () => {
    Object.assign(node.orientation, rotationOf({ roll: 2 }));
    node.axisScale.y = 5;
  };
  const expected = near(poseMatrix({ position: ZERO, roll: 0.5, axisScale: vec(1, 2, 1) }));
  expect(between([node], change, node, 0.25)).toEqual(expected);
  const plain = { position: ZERO, roll: 0.5 };
  expect(between([plain], () => (plain.axisScale = vec(1, 5, 1)), plain, 0.25)).toEqual(expected);
});

test('nothing under a stretched parent grows by more than culling allows for', () => {
  const random = createRandom(5);
  const any = (low, high) => vec(random(low, high), random(low, high), random(low, high));
  for (let trial = 0; trial < 200; trial++) {
    const child = { position: ZERO, yaw: random(0, 7), pitch: random(0, 7) };
    const renderer = { features: [], current: new Map(), blend: 1 };
    setScene(renderer, { position: ZERO }, [{ position: ZERO, axisScale: any(0.1, 9), children: [child] }]);
    const matrix = frameMatrix(renderer, child);
    expect(length(transformPoint(matrix, normalize(any(-1, 1))))).toBeLessThanOrEqual(
      growthOf(renderer, child, matrix),
    );
  }
});

test.each([
  [{ orientation: { x: 0, y: 1, z: 0, w: 1 } }, 'not 1. Make it with rotationOf'],
  [{ orientation: turn(rotationOf({}), vec(0, 1, 0), Number.NaN) }, 'orientation is not finite'],
  [{ axisScale: vec(1, -1, 1) }, 'Mirror the shape'],
  [{ axisScale: 2 }, 'Give a vec'],
])('%o is refused', (pose, fix) => {
  const node = { position: ZERO, ...pose };
  expect(() => between([node], () => {}, node, 1)).toThrow(fix);
  expect(() => createInstances([node])).toThrow(fix);
});

test('an instance with an orientation gets angles that turn it the same, facing up and down too', () => {
  const random = createRandom(8);
  for (let trial = 0; trial < 400; trial++) {
    const pitch = [random(-4, 4), Math.PI / 2, -Math.PI / 2, Math.PI / 2 - 1e-5][trial % 4];
    const orientation = rotationOf({ yaw: random(-7, 7), pitch, roll: random(-7, 7) });
    const { data } = createInstances([{ position: ZERO, orientation, yaw: 1 }]);
    expect(poseMatrix({ position: ZERO, yaw: data[4], pitch: data[5], roll: data[6] })).toEqual(
      near(poseMatrix({ position: ZERO, orientation }), 5),
    );
  }
});
