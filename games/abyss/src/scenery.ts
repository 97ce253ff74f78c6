// What is in one chunk of the caves: coloured rock, the plants that grow on it, and perhaps a school of fish.

import {
  add,
  bake,
  clamp,
  createInstances,
  createRandom,
  type Instance,
  marchingCubes,
  mixVec,
  noise3,
  rotateY,
  type SceneNode,
  scale,
  times,
  toArray,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { type Hollow, rockNear, zoneAt } from './caves.ts';
import { anemone, coral, crystal, fish, kelp, lanternWeed, manta, mushroom, sponge } from './wildlife.ts';

export interface Scenery {
  center: Vec;
  school: SceneNode & { yaw: number };
  rock: SceneNode[];
  life: SceneNode[];
}

const CELLS = 12;
const CELL_SIZE = 2;
export const CHUNK_SIZE = vec(CELLS * CELL_SIZE, CELLS * CELL_SIZE, CELLS * CELL_SIZE);

const anemones = bake(anemone());
const sponges = bake(sponge());
const fishes = bake(fish());
const mantas = bake(manta());

/** The colours of walls and floors, the plants, and the two ends of the range of colours that they come in. */
const ZONES = [
  {
    wall: vec(0.85, 0.5, 0.4),
    floor: vec(0.95, 0.8, 0.5),
    plants: [bake(kelp()), bake(coral()), anemones, sponges],
    hues: [vec(1, 0.8, 0.2), vec(1, 0.25, 0.6)],
  },
  {
    wall: vec(0.5, 0.45, 0.75),
    floor: vec(0.25, 0.7, 0.75),
    plants: [bake(lanternWeed()), bake(mushroom()), anemones],
    hues: [vec(0, 1.2, 0.9), vec(0.9, 0.1, 1.4)],
  },
  {
    wall: vec(0.5, 0.38, 0.38),
    floor: vec(0.3, 0.25, 0.3),
    plants: [bake(crystal()), sponges],
    hues: [vec(1.3, 0.5, 0.1), vec(1.3, 0.1, 0.2)],
  },
];

export const createScenery = (hollows: Hollow[], origin: Vec): Scenery => {
  const center = add(origin, CHUNK_SIZE, 0.5);
  const rock = rockNear(hollows, center);
  const geometry = marchingCubes(rock, origin, vec(CELLS, CELLS, CELLS), CELL_SIZE);
  const { plants, hues } = ZONES[zoneAt(Math.min(center.y, 0))];
  const beds = plants.map((): Instance[] => []);

  for (let at = 0; at < geometry.positions.length; at += 3) {
    const read = (data: Float32Array): Vec => vec(data[at], data[at + 1], data[at + 2]);
    const position = read(geometry.positions);
    const normal = read(geometry.normals);
    const patch = noise3(position.x / 11, position.y / 11, position.z / 11);
    const { wall, floor } = ZONES[zoneAt(Math.min(position.y + patch * 30, 0))];
    // Where more rock stands just in front, less light gets in.
    const { x, y, z } = add(position, normal, 4);
    const openness = clamp(0.55 - rock(x, y, z) / 9, 0.3, 1);
    geometry.colors.set(toArray(scale(mixVec(wall, floor, clamp(normal.y * 3 - 1.2 + patch * 3, 0, 1)), openness)), at);

    // Seeded by place, so that a plant is still there when its chunk is made again.
    const random = createRandom(position.x * 999 + position.y * 99 + position.z * 9);
    if (random() < (normal.y + 0.3) * (patch + 0.15) * 0.7) {
      beds[random(0, beds.length) | 0].push({
        position,
        yaw: Math.atan2(normal.x, normal.z),
        pitch: Math.acos(normal.y * 0.99) / 2,
        scale: 0.7 + random() ** 6 * 1.8,
        tint: mixVec(hues[0], hues[1], random()),
      });
    }
  }

  const random = createRandom(center.x * 999 + center.y * 99 + center.z * 9);
  const hasFish = center.y < 0 && rock(center.x, center.y, center.z) < -7 && random() < 0.5;
  const tint = mixVec(hues[0], vec(1, 1.2, 1.4), random());
  const isManta = random() < 0.25;
  const swimmers = times(hasFish ? (isManta ? 2 : 60) : 0, index => {
    const yaw = isManta ? index * 2 : random(0, 2) + random(0, 2);
    return { position: rotateY(vec(random(4, 8), random(-2, 2), 0), yaw), yaw, roll: 0.3, tint };
  });
  const school = {
    geometry: isManta ? mantas : fishes,
    position: center,
    yaw: 0,
    instances: createInstances(swimmers),
  };
  const growth = beds.map((bed, kind) => ({ geometry: plants[kind], position: ZERO, instances: createInstances(bed) }));
  return {
    center,
    school,
    rock: geometry.indices.length ? [{ geometry, position: ZERO }] : [],
    life: [...growth, school].filter(node => node.instances.count),
  };
};
