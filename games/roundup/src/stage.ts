// The renderer, and helpers for putting crowds and particles on it.

import {
  bake,
  cameraShake,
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
  rimLight,
  type SceneNode,
  type Shape,
  setInstance,
  shadeImages,
  shadows,
  textures,
  ZERO,
} from 'pinch3d';
import { countryside, heavens } from './look.ts';
import { gravel, puff, roof, starDoor, TEXTURE_SIZE, turf, windscreen } from './materials.ts';

export const time = clock();
export const sprays = particles(time);
export const shake = cameraShake();
export const water = flood(0);
export const renderer = createRenderer(document.querySelector('canvas')!, [
  time,
  textures([
    ...(await shadeImages([turf, gravel], TEXTURE_SIZE)),
    ...(await rasterize([starDoor, roof, windscreen, puff], TEXTURE_SIZE)),
  ]),
  instancing(),
  countryside,
  rimLight(),
  shadows(70),
  emissive(),
  heavens,
  water,
  fog(520),
  sprays,
  shake,
]);

/** For looks only. The rules have no chance in them. */
export const random = createRandom(1);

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
