// One side of the race, in a process of its own, so that neither pays for collecting the other's heap.
// It runs whichever task it is sent, and answers with a `Lap`.

import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import type { Octree } from 'three/addons/math/Octree.js';
import { MeshBVH } from 'three-mesh-bvh';
import { type Inputs, makeInputs } from './inputs.ts';
import { buildOctree, createThreeWalker } from './three-walker.ts';

export type Side = 'ours' | 'three';
export type Task = 'index' | 'rays' | 'walk';
export interface Lap {
  /** For one triangle, ray or tick. */
  microseconds: number;
  /** Triangles, hits or ticks on the ground, to show that both sides did the same work. */
  found: number;
}
type Tasks = Record<Task, () => number> & { beforeWalking?: () => void };

const ourTasks = async ({ level, rays, routes }: Inputs): Promise<Tasks> => {
  const { addCollider, createWalker, createWorld, raycast, stepWalker } = (await import('./engine.ts')).engine;
  let world = createWorld();
  return {
    index: () => addCollider((world = createWorld()), level).mesh.indices.length / 3,
    rays: () => rays.filter(ray => raycast(world, ray.origin, ray.direction, 1000)).length,
    walk: () =>
      routes.flatMap(({ feet, wishes }) => {
        const walker = createWalker(feet);
        return wishes.filter(wish => {
          stepWalker(walker, world, wish);
          return walker.grounded;
        });
      }).length,
  };
};

const threeTasks = ({ level, rays, routes }: Inputs): Tasks => {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(level.positions, 3));
  const threeRays = rays.map(ray => new Ray(new Vector3().copy(ray.origin), new Vector3().copy(ray.direction)));
  let bvh: MeshBVH;
  let octree: Octree;
  return {
    index: () => {
      // It reorders the indices in place, so each round gets a fresh copy.
      bvh = new MeshBVH(geometry.setIndex(new BufferAttribute(level.indices.slice(), 1)));
      return geometry.index!.count / 3;
    },
    rays: () => threeRays.filter(ray => bvh.raycastFirst(ray, DoubleSide, 0, 1000)).length,
    beforeWalking: () => (octree ??= buildOctree(level)),
    walk: () => routes.flatMap(({ feet, wishes }) => wishes.filter(createThreeWalker(octree, feet))).length,
  };
};

const [side, triangles] = process.argv.slice(2);
const inputs = makeInputs(Number(triangles));
const tasks = side === 'ours' ? await ourTasks(inputs) : threeTasks(inputs);
const units: Record<Task, number> = {
  index: inputs.level.indices.length / 3,
  rays: inputs.rays.length,
  walk: inputs.routes.flatMap(route => route.wishes).length,
};

process.on('message', (task: Task) => {
  if (task === 'walk') tasks.beforeWalking?.();
  const start = performance.now();
  const found = tasks[task]();
  process.send!({ microseconds: ((performance.now() - start) * 1000) / units[task], found } satisfies Lap);
});
process.send!('ready');
