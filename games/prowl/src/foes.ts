// Beetles guard the lanterns and charge at the fox; a pounce or a dash squashes one. Bats circle, and can only be dodged
// or bounced off. Brambles roll to and fro, and hurt at any touch. The Night Bat guards the summit, swoops, and takes three pounces.

import {
  add,
  ahead,
  clamp,
  distance,
  faceAlong,
  length,
  mixVec,
  normalize,
  type SceneNode,
  scale,
  subtract,
  TAU,
  TICK,
  times,
  UP,
  vec,
} from 'pinch3d';
import { BOUNCE, SQUASH } from './events.ts';
import type { Game } from './game.ts';
import type { Platform } from './platforms.ts';
import { AQUEDUCT, LANTERN, SUMMIT } from './route.ts';

const BEETLE = 0;
const BAT = 1;
const BRAMBLE = 2;
const NIGHT_BAT = 3;

export interface Foe extends SceneNode {
  post: Platform;
  /** Its place in the circle around its post. */
  phase: number;
  breed: number;
  scale: number;
  /** Blows that it can still take. */
  lives: number;
}

export const createFoes = (platforms: Platform[]): Foe[] =>
  platforms.flatMap(post =>
    times(post.foes, index => {
      const guard = post.home === SUMMIT.home && !index ? NIGHT_BAT : BEETLE;
      const breed = post.kind === LANTERN ? guard : post.kind === AQUEDUCT ? BRAMBLE : BAT;
      const phase = (index * TAU) / post.foes;
      const lives = [1, Infinity, Infinity, 3][breed];
      return { post, position: ahead(post.home, phase, 3), phase, breed, scale: breed === NIGHT_BAT ? 2 : 1, lives };
    }),
  );

const move = ({ fox, refuge, age }: Game, foe: Foe): void => {
  const { post, phase, breed } = foe;
  const isBeetle = breed === BEETLE;
  const isBoss = breed === NIGHT_BAT;
  const charging = refuge === post && (isBeetle ? fox.grounded : isBoss && age % 6 > 3);
  const circling = ahead(post.position, phase + age * (isBeetle ? 0.5 : 1.3), post.radius / 2 + 0.5, isBoss ? 6 : 0);
  const rolling = ahead(post.position, post.heading, Math.sin(age + phase) * 6);
  // Each keeps a little to its own side, so that they do not pile up.
  const goal = charging
    ? ahead(fox.position, phase, 0.6, post.position.y - fox.position.y)
    : breed === BRAMBLE
      ? ahead(rolling, post.heading + Math.PI / 2, Math.cos(phase) * 0.8)
      : circling;
  faceAlong(foe, subtract(goal, foe.position), 0.06);
  if (!isBeetle) {
    foe.position = mixVec(foe.position, goal, isBoss ? 0.02 : 0.2);
    return;
  }
  // It keeps between the lantern and the rim.
  const outward = subtract(ahead(foe.position, foe.yaw ?? 0, (charging ? 3.5 + post.area / 2 : 2) * TICK), post.home);
  foe.position = add(post.home, normalize(outward), clamp(length(outward), 1.1, post.radius - 0.7));
};

export const stepFoe = (game: Game, foe: Foe, hurt: (game: Game) => void): void => {
  const { fox } = game;
  move(game, foe);
  const apart = subtract(fox.position, foe.position);
  const pounces = foe.breed !== BRAMBLE && fox.velocity.y < 0 && apart.y > 0.3;
  const strikes = pounces || (foe.breed === BEETLE && game.dashing > 0);
  if (distance(fox.position, foe.position) > (strikes ? 1.4 : 0.9) * foe.scale) return;
  if (strikes) {
    fox.velocity.y = 10;
    game.dashing = 0;
    game.canFlip = game.canDash = true;
    game.events.push([--foe.lives < Infinity ? SQUASH : BOUNCE, foe.position]);
    // The Night Bat is knocked out of reach, and has to come round again.
    if (foe.breed === NIGHT_BAT) foe.position = add(foe.position, UP, -12);
  } else if (!game.dazed) {
    fox.velocity = add(scale(normalize(apart), 7), vec(0, 6, 0));
    hurt(game);
  }
};
