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
import type { Game } from './game.ts';
import type { Platform } from './platforms.ts';
import { SUMMIT } from './route.ts';

type Breed = 'beetle' | 'bat' | 'bramble' | 'nightBat';

export interface Foe extends SceneNode {
  post: Platform;
  /** Its place in the circle around its post. */
  phase: number;
  breed: Breed;
  scale: number;
  /** Blows that it can still take. */
  lives: number;
  /** Seconds since it was last struck. */
  unharmedFor: number;
}

export const createFoes = (platforms: Platform[]): Foe[] =>
  platforms.flatMap(post =>
    times(post.foes, (index): Foe => {
      const isBoss = post.home === SUMMIT.home && index === 0;
      const isGuard = post.kind === 'lantern';
      const phase = (index * TAU) / post.foes;
      return {
        post,
        position: ahead(post.home, phase, 3),
        phase,
        breed: isBoss ? 'nightBat' : isGuard ? 'beetle' : post.kind === 'aqueduct' ? 'bramble' : 'bat',
        scale: isBoss ? 2.5 : 1,
        lives: isBoss ? 3 : isGuard ? 1 : Infinity,
        unharmedFor: 0,
      };
    }),
  );

const move = ({ fox, refuge, age }: Game, foe: Foe): void => {
  const { post, phase, breed } = foe;
  const isBeetle = breed === 'beetle';
  const isBoss = breed === 'nightBat';
  const charging = refuge === post && (isBeetle ? fox.grounded : isBoss && foe.unharmedFor % 6 > 3);
  const circling = ahead(post.position, phase + age * (isBeetle ? 0.5 : 1.3), post.radius / 2 + 0.5, isBoss ? 5 : 0);
  const rolling = ahead(post.position, post.heading, Math.sin(age + phase) * 6);
  // Each keeps a little to its own side, so that they do not pile up.
  const goal = charging
    ? ahead(fox.position, phase, 0.6, post.position.y - fox.position.y)
    : breed === 'bramble'
      ? ahead(rolling, post.heading + Math.PI / 2, Math.cos(phase) * 0.8)
      : circling;
  faceAlong(foe, subtract(goal, foe.position), 0.06);
  if (!isBeetle) {
    foe.position = mixVec(foe.position, goal, isBoss ? 0.02 : 0.2);
    return;
  }
  // It keeps between the lantern and the rim.
  const outward = subtract(ahead(foe.position, foe.yaw ?? 0, (charging ? post.area.beetleSpeed : 2) * TICK), post.home);
  foe.position = add(post.home, normalize(outward), clamp(length(outward), 1.1, post.radius - 0.7));
};

export const stepFoe = (game: Game, foe: Foe, hurt: (game: Game) => void): void => {
  const { fox } = game;
  foe.unharmedFor += TICK;
  move(game, foe);
  const apart = subtract(fox.position, foe.position);
  const pounces = foe.breed !== 'bramble' && fox.velocity.y < 0 && apart.y > 0.3;
  const strikes = pounces || (foe.breed === 'beetle' && game.dashing > 0);
  if (distance(fox.position, foe.position) > (strikes ? 1.4 : 0.9) * foe.scale) return;
  if (strikes) {
    fox.velocity.y = 10;
    game.dashing = 0;
    game.canFlip = game.canDash = true;
    game.events.push([--foe.lives < Infinity ? 'squash' : 'bounce', foe.position]);
    // The Night Bat flees to the top of the gate, a size smaller.
    if (foe.breed === 'nightBat') {
      foe.position = add(foe.post.home, UP, 7);
      foe.scale -= 0.4;
      foe.unharmedFor = 0;
    }
  } else if (game.dazed === 0) {
    fox.velocity = add(scale(normalize(apart), 7), vec(0, 6, 0));
    hurt(game);
  }
};
