// Eels circle a beacon until the submarine comes near. They turn slowly, so they attack in passes that can be dodged.
// The leviathan swims through solid rock, and can be hurt only while its jaws are open. It never dies: blinded, it drops
// the beacon that is its lure, and follows the submarine to the surface.

import {
  add,
  ahead,
  distance,
  mix,
  normalize,
  probeDensity,
  scale,
  subtract,
  TICK,
  times,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { BEACONS, chambers, rockNear } from './caves.ts';
import { type Game, hurt } from './game.ts';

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
  /** The beacon that it guards. */
  post: number;
  /** A thief carries its beacon, and never hunts. */
  kind: 'guard' | 'thief' | 'leviathan';
  health: number;
  /** Seconds until it hunts again. */
  resting: number;
  /** How far its jaws are open, from 0 to 1. */
  gape: number;
  isHunting?: boolean;
}

export const LEVIATHAN_EYES = 6;

export const pointAlong = (pose: { yaw: number; pitch: number }, { x, y, z }: Vec): void => {
  pose.yaw = Math.atan2(-x, -z);
  pose.pitch = Math.atan2(y, Math.hypot(x, z));
};

const createEel = (kind: Eel['kind'], post: number, health: number, size: number): Eel => ({
  body: times(20, link => ({
    position: add(chambers[post].position, UP, 17),
    yaw: 0,
    pitch: 0,
    scale: size * (1.2 - link / 19),
  })),
  heading: UP,
  post,
  kind,
  health,
  resting: 0,
  gape: 0,
});

/** The leviathan comes first. */
export const createEels = (): Eel[] => [
  createEel('leviathan', 6, LEVIATHAN_EYES, 3.2),
  createEel('thief', 2, 2, 1.3),
  ...[1, 2, 3, 4, 4, 4, 5, 5, 5].map(post => createEel('guard', post, 1, 0.8 + post / 10)),
];

/** Moves the head along `heading`, and draws the body after it. */
export const slither = ({ body, heading }: Eel, metres: number): void =>
  body.forEach((segment, link) => {
    const leader = body[link - 1];
    const along = leader ? normalize(subtract(leader.position, segment.position)) : heading;
    segment.position = leader ? add(leader.position, along, -segment.scale) : add(segment.position, along, metres);
    pointAlong(segment, along);
  });

export const stepEel = (eel: Eel, index: number, game: Game): void => {
  const { sub, events } = game;
  const [head] = eel.body;
  const gap = distance(head.position, sub.position);
  const isLeviathan = eel.kind === 'leviathan';
  const isEnraged = isLeviathan && game.found === BEACONS;
  eel.resting -= TICK;
  const isHunting = eel.resting < 0 && eel.kind !== 'thief' && gap < 45;
  if (isHunting && !eel.isHunting) events.push(['roar', head.position]);
  eel.isHunting = isHunting;
  // Far from the player, it sleeps.
  if (gap > 110 && !isEnraged) return;
  eel.gape = mix(eel.gape, isHunting && gap < 26 ? 1 : 0, 0.1);

  // Enraged, it circles overhead, between the submarine and the air.
  const home = isEnraged ? add(sub.position, UP, 20) : chambers[eel.post].position;
  const target = isHunting ? sub.position : ahead(home, game.age / 2 + index * 2, isLeviathan ? 38 : 19, 5);
  const wall = probeDensity(rockNear(game.hollows, head.position), head.position);
  const wish = add(normalize(subtract(target, head.position)), wall.normal, wall.depth > -4 && !isLeviathan ? 2 : 0);
  const wriggle = vec(Math.sin(game.age * 5), 0, Math.cos(game.age * 5));
  eel.heading = normalize(add(add(eel.heading, wish, 0.03), wriggle, 0.03));
  // Every beacon taken makes them faster.
  slither(eel, (isEnraged ? 11 + gap / 5 : 9 + game.found) * TICK);

  if (isHunting && gap < 1.5 + head.scale * 1.5) {
    eel.resting = 4;
    hurt(game, isLeviathan ? 0.25 : 0.1);
    sub.velocity = scale(eel.heading, 12);
  }
};
