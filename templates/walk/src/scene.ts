// What the game looks like on each tick. It only reads the game.

import { bake, type Feature, glsl, length, type SceneNode, vec, ZERO } from 'pinch3d';
import { type Game, islandGeometry } from './game.ts';
import { backdrop, gem, limbs, penguin } from './models.ts';

/** A render feature of our own: whatever lies past the fog turns a deeper blue the higher it is. */
export const blueSky: Feature = {
  finish: glsl`
  vec3 sight = worldPosition - camera[3].xyz;
  if (length(sight) > 500.0) pixel.xyz = mix(pixel.xyz, vec3(0.1, 0.4, 0.9), max(normalize(sight).y, 0.0) * 1.2);`,
};

const gemGeometry = bake(gem());

// The renderer smooths the motion of a node that it saw on the last tick, so these are made once.
const land = { geometry: islandGeometry, position: ZERO };
const sea = { geometry: bake(backdrop()), position: ZERO, yaw: 0 };
const sides = [1, -1].map(side => ({ geometry: bake(limbs(side)), position: vec(0, 0.9, 0), pitch: 0 }));
const hero: SceneNode = { geometry: bake(penguin()), position: ZERO, children: sides };

export const describeScene = (game: Game): SceneNode[] => {
  const { position, velocity, yaw } = game.hero;
  const waddle = (Math.sin(game.seconds * 16) * length(velocity)) / 12;
  hero.position = position;
  hero.yaw = yaw;
  hero.roll = waddle / 5;
  sides[0].pitch = waddle;
  sides[1].pitch = -waddle;
  sea.yaw = game.seconds / 150;
  return [
    hero,
    land,
    sea,
    ...game.gems.map(position => ({ geometry: gemGeometry, position, yaw: game.seconds * 2, roll: 0.3 })),
  ];
};
