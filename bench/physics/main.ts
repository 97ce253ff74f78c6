// Times the index, rays and the walker against three and three-mesh-bvh, on the same level and inputs.
// The two sides take turns, and each figure is the fastest of seven rounds. Development checks stay on. Exits 1 on a missed target.
// `npm run bench:physics -- 100000` runs one size. At a million triangles, three's Octree needs over 4 GB.

import { cpus } from 'node:os';
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { engine } from './engine.ts';
import { groundHeight, makeLevel } from './level.ts';
import { buildOctree, createThreeWalker } from './three-walker.ts';

const { addCollider, createRandom, createWalker, createWorld, raycast, stepWalker } = engine;
const { normalize, rotateY, TAU, times, vec } = engine;

const ROUNDS = 7;
const RAYS = 20_000;
const WALKERS = 20;
const TICKS = 300;
const CELL_SIZE = 0.7;

/** Each contender returns a count of what it found, printed to show that both did the same work. */
const race = (name: string, target: number, units: number, ours: () => number, theirs: () => number): void => {
  const found = [0, 0];
  const rounds = times(ROUNDS, () =>
    [ours, theirs].map((run, side) => {
      const start = performance.now();
      found[side] = run();
      return ((performance.now() - start) * 1000) / units;
    }),
  );
  const [ourTime, theirTime] = [0, 1].map(side => Math.min(...rounds.map(round => round[side])));
  const ratio = theirTime / ourTime;
  if (ratio < target) process.exitCode = 1;
  console.log(
    `  ${name.padEnd(44)} ${ourTime.toFixed(2).padStart(7)} us against ${theirTime.toFixed(2).padStart(7)}:`,
    `${ratio.toFixed(2)}x as fast, target ${target}x${ratio < target ? ', MISSED' : ''} (counts ${found.join(', ')})`,
  );
};

const measure = (triangles: number): void => {
  const random = createRandom(1);
  const level = makeLevel(triangles, Math.sqrt(triangles / 2) * CELL_SIZE, random);
  const count = level.indices.length / 3;
  console.log(`${count.toLocaleString('en')} triangles over ${level.size.toFixed(0)} m square`);
  const somewhere = (above: number) => {
    const x = (0.2 + random() * 0.6) * level.size;
    const z = (0.2 + random() * 0.6) * level.size;
    return vec(x, groundHeight(x, z) + above, z);
  };

  let world = createWorld();
  let bvh!: MeshBVH;
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(level.positions, 3));
  race(
    'Index, per triangle (three-mesh-bvh)',
    1,
    count,
    () => addCollider((world = createWorld()), level).mesh.indices.length / 3,
    () => {
      // It reorders the indices in place, so each round gets a fresh copy.
      bvh = new MeshBVH(geometry.setIndex(new BufferAttribute(level.indices.slice(), 1)));
      return geometry.index!.count / 3;
    },
  );

  const rays = times(RAYS, () => ({
    origin: somewhere(0.5 + random() * 10),
    direction: normalize(vec(random() - 0.5, random() * 0.6 - 0.5, random() - 0.5)),
  }));
  const threeRays = rays.map(ray => new Ray(new Vector3().copy(ray.origin), new Vector3().copy(ray.direction)));
  race(
    'Ray (three-mesh-bvh raycastFirst)',
    0.5,
    RAYS,
    () => rays.filter(ray => raycast(world, ray.origin, ray.direction, 1000)).length,
    () => threeRays.filter(ray => bvh.raycastFirst(ray, DoubleSide, 0, 1000)).length,
  );

  const octree = buildOctree(level);
  const routes = times(WALKERS, () => {
    const heading = random() * TAU;
    return { feet: somewhere(3), wishes: times(TICKS, tick => rotateY(vec(5, 0, 0), heading + Math.sin(tick / 40))) };
  });
  const groundedTicks = (start: (route: (typeof routes)[0]) => number) => (): number =>
    routes.reduce((sum, route) => sum + start(route), 0);
  race(
    'Walker tick (Octree and Capsule, 5 substeps)',
    2,
    WALKERS * TICKS,
    groundedTicks(({ feet, wishes }) => {
      const walker = createWalker(feet);
      return wishes.filter(wish => {
        stepWalker(walker, world, wish);
        return walker.grounded;
      }).length;
    }),
    groundedTicks(({ feet, wishes }) => wishes.filter(createThreeWalker(octree, feet)).length),
  );
};

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
const sizes = process.argv.slice(2).map(Number);
for (const triangles of sizes.length ? sizes : [100_000, 1_000_000]) measure(triangles);
