// Beetles guard the lanterns and charge at the fox; landing on one squashes it. Bats circle, and can only be dodged or
// bounced off.

import { add, distance, faceAlong, normalize, type SceneNode, scale, subtract, TAU, TICK, times, vec } from 'pinch3d';
import { BOUNCE, SQUASH } from './events.ts';
import type { Game } from './game.ts';
import type { Platform } from './platforms.ts';
import { ahead, LANTERN } from './route.ts';

export interface Foe extends SceneNode {
  post: Platform;
  /** Its place in the circle around its post. */
  phase: number;
  isBeetle: boolean;
}

export const createFoes = (platforms: Platform[]): Foe[] =>
  platforms.flatMap(post =>
    times(post.foes, index => ({
      post,
      position: post.home,
      phase: (index * TAU) / post.foes,
      isBeetle: post.kind === LANTERN,
    })),
  );

/** Gives whether the foe lives on. */
export const stepFoe = (game: Game, foe: Foe, hurt: (game: Game) => void): boolean => {
  const { fox } = game;
  const { post } = foe;
  const charging = foe.isBeetle && game.refuge === post && fox.grounded;
  const angle = foe.phase + game.age * (foe.isBeetle ? 0.5 : 1.3);
  // Each keeps a little to its own side, so that they do not pile up.
  const goal = charging ? ahead(fox.position, foe.phase, 0.6) : ahead(post.position, angle, post.radius / 2 + 0.5);
  const way = subtract(goal, foe.position);
  faceAlong(foe, way, 0.06);
  foe.position = foe.isBeetle ? ahead(foe.position, foe.yaw ?? 0, (charging ? 3.5 + post.area / 2 : 2) * TICK) : goal;
  // A beetle that reaches the rim is held there.
  const outward = subtract(foe.position, post.position);
  foe.position = add(post.position, outward, Math.min((post.radius - 0.7) / distance(foe.position, post.position), 1));

  const apart = subtract(fox.position, foe.position);
  const pounced = fox.velocity.y < 0 && apart.y > 0.3;
  if (distance(fox.position, foe.position) > (pounced ? 1.4 : 1)) return true;
  if (pounced) {
    fox.velocity.y = 10;
    game.canFlip = true;
    game.events.push([foe.isBeetle ? SQUASH : BOUNCE, foe.position]);
  } else if (!game.dazed) {
    fox.velocity = add(scale(normalize(apart), 7), vec(0, 6, 0));
    hurt(game);
  }
  return !(pounced && foe.isBeetle);
};
