// The renderer, and helpers for putting crowds and particles on it.

import {
  bake,
  clock,
  createInstances,
  createRandom,
  createRenderer,
  emissive,
  flood,
  fog,
  type Geometry,
  type Instance,
  type Instances,
  instancing,
  particles,
  rasterize,
  type SceneNode,
  type Shape,
  type Spray,
  setInstance,
  shadeImages,
  shadows,
  textures,
  times,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { countryside, heavens } from './look.ts';
import { gravel, numberDoor, puff, rearWindow, roof, starDoor, TEXTURE_SIZE, turf, windscreen } from './materials.ts';

export const time = clock();
export const sprays = particles(time);
export const water = flood(0);
export const renderer = createRenderer(document.querySelector('canvas')!, [
  time,
  textures([
    ...(await shadeImages([turf, gravel], TEXTURE_SIZE)),
    ...(await rasterize([starDoor, numberDoor, roof, rearWindow, windscreen, puff], TEXTURE_SIZE)),
  ]),
  instancing(),
  countryside,
  shadows(70),
  emissive(),
  heavens,
  water,
  fog(520),
  sprays,
]);

/** For looks only. The rules have no chance in them. */
export const random = createRandom(1);

export const jitter = (reach: number): Vec => vec(random(-reach, reach), random(-reach, reach), random(-reach, reach));

export const burst = (spray: Spray, position: Vec, count: number, speed: number): void =>
  void times(count, () => sprays.emit(spray, position, jitter(speed)));

/** Many copies of one shape, in one draw call. */
export interface Crowd extends SceneNode {
  geometry: Geometry;
  instances: Instances;
}

export const crowd = (shape: Shape, copies: Instance[]): Crowd => ({
  geometry: bake(shape),
  position: ZERO,
  instances: createInstances(copies),
});

/** Replaces a crowd's copies, with no more than it began with. */
export const show = ({ instances }: Crowd, copies: Instance[]): void => {
  instances.count = copies.length;
  copies.forEach((copy, index) => setInstance(instances, index, copy));
};
