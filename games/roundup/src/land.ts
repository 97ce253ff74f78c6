// Grows a region from its seed: hills, crags, trails, farms, and everything that stands on them.

import {
  add,
  ahead,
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
  rotateY,
  scatter,
  subtract,
  type Terrain,
  terrainHeight,
  terrainNormal,
  times,
  trailAt,
  type Vec,
  vec,
  winding,
  ZERO,
} from 'pinch3d';
import { KINDS } from './kinds.ts';
import type { Region } from './regions.ts';

type Placed = Pose & { yaw: number };

export interface Land {
  region: Region;
  seed: number;
  terrain: Terrain;
  /** Forest is where this is high. */
  growth: Field;
  /** The middle of each yard, in the order of `KINDS`. */
  farms: Vec[];
  /** The way from the start that keeps driest, and nearest to a trail. */
  heading: number;
  landmarks: Placed[];
  ramps: Placed[];
  props: Placed[];
  trees: Pose[];
  grass: Pose[];
  rocks: Pose[];
  cottages: Pose[];
  boats: Pose[];
  stars: Pose[];
  hideouts: Pose[];
  /** What the truck bounces off. */
  posts: [position: Vec, radius: number][];
}

/** Mountains rise from here. */
export const VALLEY_RADIUS = 200;
/** The truck may drive this far up them. */
export const FOOTHILLS = 50;
export const YARD_RADIUS = 13;
const STRAYS = 6;
/** Trails cross every place that is a multiple of this from the middle, so farms and landmarks stand there. */
const BLOCK = 120;
const FARM_SITES = KINDS.map(kind => kind.site);
const LANDMARK_SITES = [vec(BLOCK, 0, 0), vec(0, 0, BLOCK), vec(-BLOCK, 0, -BLOCK), vec(BLOCK, 0, -BLOCK)];

const rise = (value: number): number => ease(clamp(value, 0, 1));

/** The truck drives over ice, and wades through water. */
export const onGround = ({ terrain, region }: Pick<Land, 'terrain' | 'region'>, { x, z }: Vec): Vec =>
  vec(x, Math.max(terrainHeight(terrain, x, z), region.frozen ? 0 : -0.7), z);

/** A ramp is a ridge, so it can be taken from either end. */
export const rampHeight = ({ x, z }: Vec): number => Math.min(2.4 - Math.abs(z) * 0.3, 9 - Math.abs(x) * 2);

export const driveHeight = (land: Land, place: Vec): number =>
  onGround(land, place).y +
  Math.max(0, ...land.ramps.map(({ position, yaw }) => rampHeight(rotateY(subtract(place, position), -yaw))));

export const createLand = (region: Region, seed: number): Land => {
  const roads = winding(BLOCK, 8, seed);
  const hills: Field = (x, z) => noise2(x / 210, z / 210, 4, seed + 10) * 50 + 4;
  const growth: Field = (x, z) => noise2(x / 60, z / 60, 2, seed + 20);
  // Crags keep to the outskirts, so that the straight way between farms is open.
  const cragginess: Field = (x, z) =>
    noise2(x / 80, z / 80, 3, seed + 30) + Math.min(length(vec(x, 0, z)) - 150, 0) / 150;
  const fromFarms: Field = (x, z) => Math.min(...FARM_SITES.map(site => distance(site, vec(x, 0, z))));
  const beyond: Field = (x, z) => Math.max(length(vec(x, 0, z)) - VALLEY_RADIUS, 0);
  const trailEdge: Field = (x, z) => Math.min(roads(x, z) + beyond(x, z) / 4, fromFarms(x, z) - YARD_RADIUS);

  const height: Field = (x, z) => {
    const edge = trailEdge(x, z);
    // Trails cross water on causeways, and crags keep back from them.
    let y = Math.max(hills(x, z), 1 - Math.max(edge, 0) / 4);
    y += rise(cragginess(x, z) * 12 - 1.5) * rise(edge / 12 - 0.4) * region.crags;
    y += rise(beyond(x, z) / 130) * (80 - Math.abs(cragginess(x, z)) * 150 + hills(z, x) * 4);
    for (const site of FARM_SITES) {
      y = mix(Math.max(hills(site.x, site.z), 1), y, rise(distance(site, vec(x, 0, z)) / 30 - 0.9));
    }
    return y;
  };
  const terrain = layTrails(createTerrain(200, 3, height, 0), trailEdge);
  const alongTrail = (site: Vec): Placed => {
    const offTrail = (yaw: number): number => {
      const { x, z } = rotateY(vec(0, 0, 9), yaw);
      return roads(site.x + x, site.z + z) + roads(site.x - x, site.z - z);
    };
    const [yaw] = times(31, step => step / 10 - 1.5).sort((a, b) => offTrail(a) - offTrail(b));
    return { position: onGround({ terrain, region }, site), yaw };
  };
  const isOpen = ({ position: { x, z } }: Pose): boolean =>
    beyond(x, z) < FOOTHILLS && terrainNormal(terrain, x, z).y > 0.82 && fromFarms(x, z) > 28;
  const isInReach = (pose: Pose): boolean =>
    isOpen(pose) && !beyond(pose.position.x, pose.position.z) && cragginess(pose.position.x, pose.position.z) < 0.1;

  const farms = FARM_SITES.map(site => alongTrail(site).position);
  const landmarks = LANDMARK_SITES.map(alongTrail);
  const ramps = [...landmarks];
  for (const point of terrain.points) {
    const { x, z } = point;
    if (beyond(x, z) || roads(x, z) > -3.5) continue;
    const taken = [...farms, ZERO, ...ramps.map(ramp => ramp.position)];
    if (taken.every(other => distance(other, point) > 60)) ramps.push(alongTrail(point));
  }
  const trees = scatter(terrain, growth, [[0.06, 1]], region.spacing, 1).filter(isOpen);
  const rocks = scatter(terrain, growth, [[-1, -0.1]], 12, 2).filter(isOpen);
  const cottages = scatter(terrain, growth, [[-0.1, 0]], 45, 7)
    .filter(isOpen)
    .filter(({ position: { x, z } }) => roads(x, z) > 6);
  const boats = terrain.points
    .filter(({ y }, index) => y < -3 && index % 131 === 0)
    .map(({ x, z }) => ({ position: vec(x, 0, z), yaw: x }));
  const meadows = scatter(terrain, growth, [[-0.15, 0]], 20, 3).filter(isInReach);
  const roughness = (yaw: number): number =>
    times(16, step => ahead(ZERO, yaw, step * 5)).reduce(
      (sum, { x, z }) => sum + roads(x, z) + (terrainHeight(terrain, x, z) < 0 ? 200 : 0),
      0,
    );
  return {
    region,
    seed,
    terrain,
    growth,
    farms,
    heading: times(63, step => step / 10).sort((a, b) => roughness(a) - roughness(b))[0],
    landmarks,
    ramps,
    props: scatter(terrain, (x, z) => trailAt(terrain, x, z), [[0.2, 1]], 6, 6).filter(isInReach),
    trees,
    rocks,
    cottages,
    boats,
    grass: scatter(terrain, growth, [[-0.15, 0.08]], 2.1, 4).filter(isInReach),
    // biome-ignore format: three narrow bands
    stars: scatter(terrain, growth, [[-0.19, -0.17], [-0.09, -0.07], [0.01, 0.03]], 11, 5).filter(isInReach),
    hideouts: times(STRAYS, index => meadows[(((index + 0.5) * meadows.length) / STRAYS) | 0]),
    posts: [
      ...trees.map(({ position }): [Vec, number] => [position, 1.1]),
      ...cottages.map(({ position, scale }): [Vec, number] => [position, 1 + scale * 3.3]),
      ...boats.map(({ position }): [Vec, number] => [position, 2.5]),
      ...rocks.map(({ position, scale }): [Vec, number] => [position, 1 + scale]),
      ...farms.flatMap(farm => [-13, 0, 13].map((x): [Vec, number] => [add(farm, vec(x, 0, -20)), x ? 4 : 8])),
      ...landmarks.flatMap(({ position, yaw }) =>
        [-17, 17].map((x): [Vec, number] => [add(position, rotateY(vec(x, 0, 0), yaw)), 4]),
      ),
    ],
  };
};
