// The player of three's games_fps example: a Capsule pushed out of an Octree, in five substeps a frame.

import { Triangle, Vector3 } from 'three';
import { Capsule } from 'three/addons/math/Capsule.js';
import { Octree } from 'three/addons/math/Octree.js';
import { TICK, type Vec } from '../../engine/math/index.ts';
import type { Level } from './level.ts';

const SUBSTEPS = 5;
const GRAVITY = 25;

export const buildOctree = ({ positions, indices }: Level): Octree => {
  const octree = new Octree();
  const corner = (at: number): Vector3 => new Vector3().fromArray(positions, indices[at] * 3);
  for (let at = 0; at < indices.length; at += 3)
    octree.addTriangle(new Triangle(corner(at), corner(at + 1), corner(at + 2)));
  return octree.build();
};

/** Gives a function that runs one tick and says whether the player is on the ground. */
export const createThreeWalker = (octree: Octree, { x, y, z }: Vec): ((wish: Vec) => boolean) => {
  const capsule = new Capsule(new Vector3(x, y + 0.4, z), new Vector3(x, y + 1.4, z), 0.4);
  const velocity = new Vector3();
  const move = new Vector3();
  let onFloor = false;
  return wish => {
    let touched = false;
    for (let substep = 0; substep < SUBSTEPS; substep++) {
      velocity.set(wish.x, velocity.y - (onFloor ? 0 : (GRAVITY * TICK) / SUBSTEPS), wish.z);
      capsule.translate(move.copy(velocity).multiplyScalar(TICK / SUBSTEPS));
      const hit = octree.capsuleIntersect(capsule);
      onFloor = !!hit && hit.normal.y > 0;
      touched ||= onFloor;
      if (!hit) continue;
      if (!onFloor) velocity.addScaledVector(hit.normal, -hit.normal.dot(velocity));
      capsule.translate(hit.normal.multiplyScalar(hit.depth));
    }
    return touched;
  };
};
