// A seeded random player, and a judge of where it goes that is built on three-mesh-bvh rather than on the engine.

import { Box3, BufferAttribute, BufferGeometry, DoubleSide, Line3, Ray } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { engine } from '../../bench/physics/engine.ts';
import { three } from '../physics/scenes.fixture.ts';

// Bundled, the engine runs several times faster than through the test runner's module proxies.
const { add, addCollider, createRandom, createWalker, createWorld, distance, jumpWalker } = engine;
const { rotateY, stepWalker, TAU, UP, vec, ZERO } = engine;

export const bvhOf = ({ positions, indices }) =>
  new MeshBVH(
    new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setIndex(new BufferAttribute(Uint32Array.from(indices), 1)),
  );

const overlap = (bvh, { position, radius, height }) => {
  const core = new Line3(three(add(position, UP, radius)), three(add(position, UP, height - radius)));
  const bounds = new Box3().setFromPoints([core.start, core.end]).expandByScalar(radius);
  let depth = 0;
  bvh.shapecast({
    intersectsBounds: box => box.intersectsBox(bounds),
    intersectsTriangle: triangle => {
      if (triangle.getArea() > 1e-7) depth = Math.max(depth, radius - triangle.closestPointToSegment(core));
    },
  });
  return depth;
};

export const isBlocked = (bvh, from, to) => {
  const ray = new Ray(three(from), three(to).sub(three(from)).normalize());
  return distance(from, to) > 1e-9 && !!bvh.raycastFirst(ray, DoubleSide, 0, distance(from, to));
};

/**
 * Walks, sprints and jumps at random, starting afresh from `spawn` every 1,000 ticks. `faults` lists each tick that
 * ended over 1 mm inside a surface or beyond one, and each time that the walker hung in the air.
 */
export const soak = (geometry, spawn, ticks, seed, options) => {
  const random = createRandom(seed);
  const world = createWorld();
  addCollider(world, geometry);
  const bvh = bvhOf(geometry);
  const result = { faults: [], travelled: 0, groundedTicks: 0, blockedTicks: 0 };
  let walker;
  let wish = ZERO;
  let held = false;
  let hanging = 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 1000 === 0)
      do walker = createWalker(spawn(random), options);
      while (overlap(bvh, walker) > 0);
    // The start is known to be clear, so the walker has no excuse to leave a solid through its side.
    walker.reached ??= walker.position;
    if (random() < 0.03) wish = rotateY(vec([0, 2, 5, 5, 8, 12][Math.floor(random(0, 6))], 0, 0), random(0, TAU));
    if (random() < 0.02) held = !held;
    const before = walker.position;
    jumpWalker(walker, held);
    stepWalker(walker, world, wish);
    const { position, height, grounded } = walker;
    const fault = kind => result.faults.push({ kind, tick, before, position, wish });
    if (overlap(bvh, walker) > 1e-3) fault('inside');
    if (isBlocked(bvh, add(before, UP, height / 2), add(position, UP, height / 2))) fault('beyond');
    hanging = grounded || distance(before, position) > 1e-4 ? 0 : hanging + 1;
    if (hanging === 30) fault('hanging');
    result.travelled += distance(before, position);
    result.groundedTicks += grounded;
    result.blockedTicks += distance(vec(walker.velocity.x, 0, walker.velocity.z), wish) > 0.5;
  }
  return result;
};
