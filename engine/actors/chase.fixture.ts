// Scenes of boxes, and real walkers that chase through them.

import {
  addBox,
  addCollider,
  type Box,
  createFlow,
  createWalker,
  createWorld,
  distance,
  flowAt,
  scale,
  stepFlow,
  stepWalker,
  times,
  type Vec,
  vec,
  type World,
} from '../index.ts';

/** A box that stands on the height `base`. */
export const block = (x: number, z: number, width: number, depth: number, height = 3, base = 0): Box => ({
  position: vec(x, base + height / 2, z),
  size: vec(width, height, depth),
});

export const ground = (width: number): Box => block(0, 0, width, width, 1, -1);

export const worldOf = (boxes: Box[]): World => {
  const world = createWorld();
  const positions = boxes.flatMap(box => {
    const { mesh } = addBox([], box);
    return Array.from(mesh.indices).flatMap(index => [...mesh.positions.subarray(index * 3, index * 3 + 3)]);
  });
  addCollider(world, { positions: new Float32Array(positions), indices: times(positions.length / 3, index => index) });
  return world;
};

/** Sends a chaser from each start, and gives those that never came within a metre of the goal. */
export const strays = (world: World, starts: Vec[], goal: Vec, seconds: number, searchTicks = 40): Vec[] => {
  let chasers = starts.map(start => createWalker(start));
  const flow = createFlow(chasers[0]);
  for (let tick = 0; tick < seconds * 60 && chasers.length; tick++) {
    // Nothing here changes, so searching on would only find the same ways.
    stepFlow(flow, world, goal, tick < searchTicks ? undefined : 0);
    for (const chaser of chasers) stepWalker(chaser, world, scale(flowAt(flow, chaser.position), 5));
    chasers = chasers.filter(({ position }) => distance(position, goal) > 1);
  }
  return chasers.map(({ position }) => position);
};
