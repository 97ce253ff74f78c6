import { expect, test } from 'vitest';
import { multiply, poseMatrix } from '../math/matrix.ts';
import { createRandom } from '../math/random.ts';
import { vec, ZERO } from '../math/vec.ts';
import { cameraDistance, frameMatrix, setScene } from './scene.ts';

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
