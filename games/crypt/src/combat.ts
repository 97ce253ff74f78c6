// Blows, bolts and what falls out of things.

import { add, ahead, distance, dot, inSight, normalize, scale, subtract, TAU, times, type Vec, ZERO } from 'pinch3d';
import { CHEST, KING, KNIGHT } from './kinds.ts';
import { type Body, type Game, RECOVERY_TICKS } from './state.ts';

/** For `canReach`: an arc that is the whole circle. */
export const ALL_ROUND = -2;

export const toward = (from: Vec, to: Vec): Vec => normalize(subtract(to, from));

export const isRolling = (game: Game): boolean => game.dodging > RECOVERY_TICKS;

/** Whether a point is within `reach`, and no further round than the angle whose cosine is `arc`. */
export const canReach = (game: Game, { position, yaw }: Body, point: Vec, reach: number, arc = ALL_ROUND): boolean =>
  distance(position, point) < reach &&
  dot(ahead(ZERO, yaw, 1), toward(position, point)) > arc &&
  inSight(game.grid, position, point);

export const heal = ({ knight }: Game, health: number): void => {
  knight.health = Math.min(knight.health + health, KNIGHT.health);
};

export const wound = (game: Game, body: Body, from: Vec, damage = 1): void => {
  const { kind, position } = body;
  const isKnight = kind === KNIGHT;
  if (body.reeling > 0 || body.health <= 0 || (isKnight ? isRolling(game) : kind.role === 'fixture')) return;
  body.health = Math.max(body.health - damage, 0);
  body.reeling = isKnight ? 60 : 12;
  body.knock = scale(toward(from, position), kind.size > 1 ? 0 : 0.2);
  game.events.push([isKnight ? 'hurt' : body.health > 0 ? 'hit' : 'shatter', position]);
  if (body.health > 0) return;
  times(kind.coins, index =>
    game.loot.push({
      isFlask: index === 0 && (kind === CHEST || game.random() < 0.3),
      position,
      velocity: ahead(ZERO, game.random(0, TAU), game.random(0.1, 0.3)),
    }),
  );
  if (isKnight) game.ending = 'lost';
  if (kind === KING) game.ending ??= 'won';
};

export const stepBolts = (game: Game): void => {
  game.bolts = game.bolts.filter(bolt => {
    const from = bolt.position;
    bolt.position = add(from, bolt.velocity);
    const struck = game.bodies.find(
      ({ kind, position }) =>
        distance(position, bolt.position) < 0.8 &&
        (bolt.isFriendly ? kind !== KNIGHT : kind === KNIGHT && !isRolling(game)),
    );
    if (struck) wound(game, struck, from, bolt.isFriendly ? 2 : 1);
    return !struck && inSight(game.grid, from, bolt.position);
  });
};
