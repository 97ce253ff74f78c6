// How platforms move. Those between the isles lie sunk in the clouds until the lantern before them is lit.

import {
  addCollider,
  ahead,
  type Collider,
  clamp,
  distance,
  movePlatform,
  type SceneNode,
  TICK,
  type World,
} from 'pinch3d';
import type { Game } from './game.ts';
import { isIsle, type Place, route } from './route.ts';
import { models } from './ruins.ts';

export interface Platform extends Place, SceneNode {
  collider: Collider;
  /** From 0, in its place, to 1, out of reach. */
  sunk: number;
  /** Seconds since the fox cracked it, or 0. */
  cracked: number;
}

const SUNK_DEPTH = 25;
/** Farther than this, a collider need not keep up with what is drawn. */
const IN_REACH = 20;

export const createPlatforms = (world: World): Platform[] =>
  route.map((place, index) => {
    const { geometry, ground, props } = models[index];
    const pose = { position: place.home, yaw: place.heading };
    if (props) movePlatform(addCollider(world, props, { surface: index }), pose);
    return {
      ...place,
      ...pose,
      geometry,
      collider: addCollider(world, ground, { surface: index }),
      sunk: 0,
      cracked: 0,
    };
  });

export const stepPlatform = (game: Game, platform: Platform, index: number): void => {
  const { fox } = game;
  const { kind, collider, heading, sunk } = platform;
  const stoodOn = fox.ground?.surface === index;
  // Neighbours swing against each other.
  const swing = Math.sin(game.age * 0.9 + index * Math.PI);
  const hidden = (!isIsle(platform) && platform.stretch > game.lit) || platform.cracked > 0.8;
  if ((kind === 'crumble' || kind === 'shard') && (stoodOn || platform.cracked > 0)) {
    if (platform.cracked === 0) game.events.push(['crack', fox.position]);
    platform.cracked = platform.cracked > 3 ? 0 : platform.cracked + TICK;
  }
  platform.sunk = clamp(sunk + (hidden ? TICK : -TICK) / (game.age ? 1.5 : TICK), 0, 1);
  platform.position = ahead(
    platform.home,
    heading,
    kind === 'ferry' ? swing * 4.5 : 0,
    (kind === 'lift' ? swing * 3.5 : 0) - platform.sunk ** 2 * SUNK_DEPTH,
  );
  if (kind === 'swing') platform.position = ahead(platform.position, heading + Math.PI / 2, swing * 4, swing ** 2);
  platform.yaw = heading + (kind === 'beam' ? game.age * 0.6 : Math.sin(platform.cracked * 40) * 0.05);
  if (
    !game.age ||
    platform.sunk !== sunk ||
    (!isIsle(platform) && distance(platform.position, fox.position) < IN_REACH)
  ) {
    movePlatform(collider, platform, fox);
  }
  if (!stoodOn) return;
  if (isIsle(platform)) game.refuge = platform;
  if (kind === 'mushroom') {
    fox.velocity.y = 16;
    game.events.push(['bounce', fox.position]);
  }
};
