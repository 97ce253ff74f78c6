// A foe stands watch until it sees the knight, and chases while it can. Then it goes to where it last saw him, and
// searches nearby for a while. It shows each attack for long enough to dodge.

import { ahead, distance, faceAlong, findPath, scale, TAU, times, ZERO } from 'pinch3d';
import { strengthOf, THIRST } from './boons.ts';
import { ALL_ROUND, canReach, heal, toward, wound } from './combat.ts';
import { IDOL, KING, SKELETON, SOUL_URN, WRAITH } from './kinds.ts';
import { type Body, createBody, DODGE_TICKS, type Game } from './state.ts';

const SIGHT = 16;
const PATIENCE = 400;
/** A dodge is timed if it began this shortly before the blow. */
const TIMED_TICKS = 15;
const BLAZE_TICKS = 180;

const shoot = (game: Game, { position, yaw }: Body, turn = 0): void => {
  game.bolts.push({ position, velocity: ahead(ZERO, yaw + turn, 0.14) });
};

const raiseSkeleton = (game: Game, { position, yaw }: Body): void => {
  game.bodies.push(createBody(SKELETON, ahead(position, yaw, 0.1)));
  game.events.push(['cast', position]);
};

const land = (game: Game, foe: Body): void => {
  const { kind, position } = foe;
  const { knight } = game;
  game.events.push([kind === WRAITH ? 'cast' : kind === KING ? 'rumble' : 'swing', position]);
  if (kind === WRAITH) shoot(game, foe);
  else if (game.dodging > DODGE_TICKS - TIMED_TICKS && canReach(game, foe, knight.position, kind.range + 2)) {
    game.blazing = BLAZE_TICKS;
    heal(game, strengthOf(game, THIRST));
    game.events.push(['blaze', knight.position]);
  } else if (canReach(game, foe, knight.position, kind.size * 2, 0.3))
    wound(game, knight, position, kind === KING ? 2 : 1);
  if (kind !== KING) return;
  // The king sends out a ring of fire, and one blow in three raises the dead instead.
  if (++foe.attacks % 3 > 0) times(12, index => shoot(game, foe, ((index + 0.5) * TAU) / 12));
  else times(foe.health < KING.health / 2 ? 2 : 1, () => raiseSkeleton(game, foe));
};

/** Idols and soul urns stay where they are, and wake when they see the knight. */
export const stepRelic = (game: Game, relic: Body): void => {
  if (!canReach(game, relic, game.knight.position, SIGHT)) return;
  if (relic.kind === SOUL_URN && game.ticks % 150 === 0) raiseSkeleton(game, relic);
  if (relic.kind === IDOL) {
    relic.yaw += 0.03;
    if (game.ticks % 12 === 0) shoot(game, relic);
  }
};

export const stepFoe = (game: Game, foe: Body): void => {
  const { kind, position } = foe;
  const prey = game.knight.position;
  const sees = canReach(game, foe, prey, SIGHT, foe.searching > 0 || distance(position, prey) < 6 ? ALL_ROUND : 0);
  foe.stride = ZERO;
  if (sees) {
    if (foe.searching === 0) game.events.push(['alert', position]);
    foe.searching = PATIENCE;
    foe.goal = prey;
  }
  if (foe.attacking > 0) {
    const untilBlow = foe.attacking - kind.attackTicks / 2;
    if (untilBlow > 10) faceAlong(foe, toward(position, prey));
    else if (untilBlow > 0 && kind !== WRAITH) foe.stride = ahead(ZERO, foe.yaw, 0.2);
    if (untilBlow === 0) land(game, foe);
  } else if (sees && distance(position, prey) < kind.range) foe.attacking = kind.attackTicks;
  else if (foe.searching > 0) {
    foe.searching--;
    const path = findPath(game.grid, position, foe.goal);
    if (path && distance(position, foe.goal) > 1) foe.stride = scale(toward(position, path[0]), kind.speed);
    else foe.goal = ahead(position, game.random(0, TAU), 6);
    faceAlong(foe, foe.stride);
  } else if (kind !== KING) foe.yaw += 0.01;
};
