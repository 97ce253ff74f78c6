// Eels circle a beacon until the submarine comes near. They turn slowly, so they attack in passes that can be dodged.
// The last is a leviathan, which follows through solid rock once its beacon is taken.

import { add, distance, normalize, probeDensity, scale, subtract, TICK, times, UP, type Vec, vec } from 'pinch3d';
import { BEACONS, chambers, rockNear } from './caves.ts';
import { ROAR, STING } from './events.ts';
import type { Game } from './game.ts';

export interface Segment {
  position: Vec;
  yaw: number;
  pitch: number;
  scale: number;
}

export interface Eel {
  /** From the head back. */
  body: Segment[];
  heading: Vec;
  home: Vec;
  health: number;
  /** Seconds until it hunts again. */
  resting: number;
  isHunting?: boolean;
}

export const LEVIATHAN_HEALTH = 12;

/** The beacon that each guards. */
const POSTS = [1, 2, 3, 4, 4, 5, 5, 5, 6];

export const pointAlong = (pose: { yaw: number; pitch: number }, { x, y, z }: Vec): void => {
  pose.yaw = Math.atan2(-x, -z);
  pose.pitch = Math.atan2(y, Math.hypot(x, z));
};

export const createEels = (): Eel[] =>
  POSTS.map((post, index) => {
    const size = post < 6 ? 1 : 2.6;
    const home = add(chambers[post].position, vec(Math.sin(index * 2), 0.3, Math.cos(index * 2)), 17);
    return {
      body: times(20, link => ({ position: home, yaw: 0, pitch: 0, scale: size * (1.2 - link / 19) })),
      heading: UP,
      home,
      health: post < 6 ? 1 : LEVIATHAN_HEALTH,
      resting: 0,
    };
  });

export const stepEel = (eel: Eel, game: Game): void => {
  const { sub, events } = game;
  const [head] = eel.body;
  const gap = distance(head.position, sub.position);
  const isEnraged = head.scale > 2 && game.found === BEACONS;
  // Far from the player, it sleeps.
  if (gap > 110 && !isEnraged) {
    eel.isHunting = false;
    return;
  }
  eel.resting -= TICK;
  const isHunting = eel.resting < 0 && (gap < 45 || isEnraged);
  if (isHunting && !eel.isHunting) events.push([ROAR, head.position]);
  eel.isHunting = isHunting;

  const wall = probeDensity(rockNear(game.hollows, head.position), head.position);
  const wish = add(
    normalize(subtract(isHunting ? sub.position : eel.home, head.position)),
    wall.normal,
    wall.depth > -4 && !isEnraged ? 2 : 0,
  );
  const wriggle = vec(Math.sin(game.age * 5), 0, Math.cos(game.age * 5));
  eel.heading = normalize(add(add(eel.heading, wish, 0.03), wriggle, 0.03));
  head.position = add(head.position, eel.heading, (isEnraged ? 9 + gap / 6 : isHunting ? 12 : 6) * TICK);
  eel.body.forEach((segment, link) => {
    const leader = eel.body[link - 1];
    const along = leader ? normalize(subtract(leader.position, segment.position)) : eel.heading;
    if (leader) segment.position = add(leader.position, along, -segment.scale);
    pointAlong(segment, along);
  });

  if (isHunting && gap < 1.5 + head.scale * 1.5) {
    eel.resting = 4;
    game.hull -= 0.15;
    sub.velocity = scale(eel.heading, 12);
    events.push([STING, sub.position]);
  }
};
