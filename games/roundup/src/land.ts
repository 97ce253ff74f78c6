// Grows a region from its seed: hills, crags, trails, farms, and everything that stands on them.

import {
  add,
  clamp,
  createTerrain,
  distance,
  ease,
  type Field,
  layTrails,
  length,
  mix,
  noise2,
  type Pose,
  scatter,
  type Terrain,
  terrainHeight,
  terrainNormal,
  times,
  type Vec,
  vec,
  winding,
} from 'pinch3d';
import type { Region } from './regions.ts';

export interface Land {
  region: Region;
  terrain: Terrain;
  /** Forest is where this is high. */
  growth: Field;
  /** The middle of each kind of animal's yard. */
  farms: Vec[];
  landmarks: Vec[];
  trees: Pose[];
  grass: Pose[];
  rocks: Pose[];
  stars: Pose[];
  hideouts: Pose[];
  /** What the truck bounces off. */
  posts: [position: Vec, radius: number][];
}

/** Mountains rise from here. */
export const VALLEY_RADIUS = 200;
export const YARD_RADIUS = 13;
/** Trails cross every place that is a multiple of this from the middle, so farms and landmarks stand there. */
const BLOCK = 120;
const FARM_SITES = [vec(0, 0, -BLOCK), vec(BLOCK, 0, BLOCK), vec(-BLOCK, 0, 0)];
const LANDMARK_SITES = [vec(BLOCK, 0, 0), vec(0, 0, BLOCK), vec(-BLOCK, 0, -BLOCK), vec(BLOCK, 0, -BLOCK)];

const ramp = (value: number): number => ease(clamp(value, 0, 1));

export const createLand = (region: Region): Land => {
  const { seed } = region;
  const roads = winding(BLOCK, 8, seed);
  const hills: Field = (x, z) => noise2(x / 210, z / 210, 4, seed + 10) * 50 + 4;
  const growth: Field = (x, z) => noise2(x / 60, z / 60, 2, seed + 20);
  const cragginess: Field = (x, z) => noise2(x / 80, z / 80, 3, seed + 30);
  const fromFarms: Field = (x, z) => Math.min(...FARM_SITES.map(site => distance(site, vec(x, 0, z))));
  const beyond: Field = (x, z) => Math.max(length(vec(x, 0, z)) - VALLEY_RADIUS, 0);
  const trailEdge: Field = (x, z) => Math.min(roads(x, z) + beyond(x, z) / 4, fromFarms(x, z) - YARD_RADIUS);

  const height: Field = (x, z) => {
    const edge = trailEdge(x, z);
    // Trails cross water on causeways, and crags keep back from them.
    let y = Math.max(hills(x, z), 1 - Math.max(edge, 0) / 4);
    y += ramp(cragginess(x, z) * 12 - 1.5) * ramp(edge / 12 - 0.4) * region.crags;
    y += ramp(beyond(x, z) / 100) * (60 - Math.abs(cragginess(x, z)) * 110 + hills(z, x) * 1.5 + 20);
    for (const site of FARM_SITES) {
      y = mix(Math.max(hills(site.x, site.z), 1), y, ramp(distance(site, vec(x, 0, z)) / 30 - 0.9));
    }
    return y;
  };
  const terrain = layTrails(createTerrain(200, 3, height, 0), trailEdge);
  const onGround = ({ x, z }: Vec): Vec => vec(x, terrainHeight(terrain, x, z), z);
  const isOpen = ({ position: { x, z } }: Pose): boolean =>
    terrainNormal(terrain, x, z).y > 0.85 && fromFarms(x, z) > 28;
  const isInReach = (pose: Pose): boolean =>
    isOpen(pose) && !beyond(pose.position.x, pose.position.z) && cragginess(pose.position.x, pose.position.z) < 0.1;

  const farms = FARM_SITES.map(onGround);
  const landmarks = LANDMARK_SITES.map(onGround);
  const trees = scatter(terrain, growth, [[0.1, 1]], region.spacing, 1).filter(isOpen);
  const rocks = scatter(terrain, growth, [[-1, -0.2]], 13, 2).filter(isOpen);
  const meadows = scatter(terrain, growth, [[-0.15, 0]], 20, 3).filter(isInReach);
  return {
    region,
    terrain,
    growth,
    farms,
    landmarks,
    trees,
    rocks,
    grass: scatter(terrain, growth, [[-0.1, 0.12]], 2.4, 4).filter(isInReach),
    // biome-ignore format: three narrow bands
    stars: scatter(terrain, growth, [[-0.19, -0.17], [-0.09, -0.07], [0.01, 0.03]], 11, 5).filter(isInReach),
    hideouts: times(region.strays, index => meadows[(((index + 0.5) * meadows.length) / region.strays) | 0]),
    posts: [
      ...trees.map(({ position }): [Vec, number] => [position, 1.3]),
      ...rocks.map(({ position, scale }): [Vec, number] => [position, 1 + scale]),
      ...farms.flatMap(farm => [-13, 0, 13].map((x): [Vec, number] => [add(farm, vec(x, 0, -20)), x ? 4 : 8])),
      ...landmarks.flatMap(site => [-17, 17].map((x): [Vec, number] => [add(site, vec(x, 0, 0)), 5])),
    ],
  };
};
