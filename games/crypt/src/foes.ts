// A foe stands watch until it sees the knight, and chases while it can. Then it goes to where it last saw him, and
// searches nearby for a while. It shows each attack for long enough to dodge.

import { ahead, distance, faceAlong, findPath, scale, TAU, times, ZERO } from 'pinch3d';
import { canReach, toward, wound } from './combat.ts';
import {
  ALERT,
  ATTACK_TICKS,
  type Body,
  CAST,
  createBody,
  type Game,
  KING,
  RUMBLE,
  SKELETON,
  SWING,
  WRAITH,
} from './state.ts';

const ATTACK_RANGE = [0, 3, 11, 6];
const SPEED = [0, 0.07, 0.04, 0.06];
const PATIENCE = 400;

const land = (game: Game, foe: Body): void => {
  const { kind, position, yaw } = foe;
  const shoot = (turn: number): number => game.bolts.push({ position, velocity: ahead(ZERO, yaw + turn, 0.14) });
  game.events.push([[0, SWING, CAST, RUMBLE][kind], position]);
  if (kind === WRAITH) shoot(0);
  else if (canReach(game, foe, game.knight.position, kind === KING ? 4 : foe.isWarden ? 3 : 2, 0.3))
    wound(game, game.knight, position);
  if (kind !== KING) return;
  // The king sends out a ring of fire, and one blow in three raises the dead instead.
  if (++foe.attacks % 3) times(12, index => shoot(((index + 0.5) * TAU) / 12));
  else times(foe.health < 40 ? 2 : 1, side => game.bodies.push(createBody(SKELETON, ahead(position, side, 0.1))));
};

export const stepFoe = (game: Game, foe: Body): void => {
  const { kind, position } = foe;
  const quarry = game.knight.position;
  const sees = canReach(game, foe, quarry, 16, foe.searching || distance(position, quarry) < kind * 5 ? -2 : 0);
  foe.stride = ZERO;
  if (sees) {
    if (!foe.searching) game.events.push([ALERT, position]);
    foe.searching = PATIENCE;
    foe.goal = quarry;
  }
  if (foe.attacking) {
    const untilBlow = foe.attacking - ATTACK_TICKS[kind] / 2;
    if (untilBlow > 10) faceAlong(foe, toward(position, quarry));
    else if (untilBlow > 0 && kind !== WRAITH) foe.stride = ahead(ZERO, foe.yaw, 0.2);
    if (!untilBlow) land(game, foe);
  } else if (sees && distance(position, quarry) < ATTACK_RANGE[kind]) foe.attacking = ATTACK_TICKS[kind];
  else if (foe.searching) {
    foe.searching--;
    const path = findPath(game.grid, position, foe.goal);
    if (path && distance(position, foe.goal) > 1) foe.stride = scale(toward(position, path[0]), SPEED[kind]);
    else foe.goal = ahead(position, game.random(0, TAU), 6);
    faceAlong(foe, foe.stride);
  } else foe.yaw += 0.01;
};
