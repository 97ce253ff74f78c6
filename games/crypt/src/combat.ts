// Blows, bolts and what falls out of things.

import { add, ahead, distance, dot, inSight, normalize, scale, subtract, TAU, times, type Vec, ZERO } from 'pinch3d';
import { type Body, CHEST, COIN, type Game, HEART, HIT, HURT, KEY, KING, RECOVERY_TICKS, SHATTER } from './state.ts';

const COINS = [0, 3, 5, 60, 2, 20];

export const toward = (from: Vec, to: Vec): Vec => normalize(subtract(to, from));

/** Whether a point is within `reach`, and no further round than the angle whose cosine is `arc`. */
export const canReach = (game: Game, { position, yaw }: Body, point: Vec, reach: number, arc: number): boolean =>
  distance(position, point) < reach &&
  dot(ahead(ZERO, yaw, 1), toward(position, point)) > arc &&
  inSight(game.grid, position, point);

export const wound = (game: Game, body: Body, from: Vec, damage = 1): void => {
  const { kind, position } = body;
  // A foe takes one wound from a blow and the light that it throws.
  const isSafe = kind
    ? kind > CHEST || body.reeling > 6
    : game.triumph || body.reeling || game.dodging > RECOVERY_TICKS;
  if (isSafe || !body.health) return;
  body.health = Math.max(body.health - damage, 0);
  body.reeling = kind ? 12 : 60;
  body.knock = scale(toward(from, position), kind < KING && !body.isWarden ? 0.2 * damage : 0);
  game.events.push([kind ? (body.health ? HIT : SHATTER) : HURT, position]);
  if (kind <= KING) game.frozen = 3;
  if (body.health) return;
  times(COINS[kind], index =>
    game.loot.push({
      kind: index || (kind < CHEST && game.random() > 0.25) ? COIN : HEART,
      position,
      velocity: ahead(ZERO, game.random(0, TAU), game.random(0.1, 0.3)),
    }),
  );
  if (body.isWarden) game.loot.push({ kind: KEY, position, velocity: ZERO });
  if (kind === KING) game.triumph = 1;
};

export const stepBolts = (game: Game): void => {
  game.bolts = game.bolts.filter(bolt => {
    const from = bolt.position;
    bolt.position = add(from, bolt.velocity);
    const struck = game.bodies.find(
      ({ kind, position }) =>
        distance(position, bolt.position) < 0.8 && (bolt.isFriendly ? kind : !kind && game.dodging <= RECOVERY_TICKS),
    );
    if (struck) wound(game, struck, from, bolt.damage);
    return !struck && inSight(game.grid, from, bolt.position);
  });
};
