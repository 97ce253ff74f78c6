// The knight runs, strikes and rolls. A strike turns to the nearest foe, and every third is a spin that hits all round.

import { ahead, distance, faceAlong, type Input, rotateY, scale, times, ZERO } from 'pinch3d';
import { EMBERS, REACH, STORM, strengthOf, WRATH } from './boons.ts';
import { ALL_ROUND, canReach, isRolling, toward, wound } from './combat.ts';
import { KNIGHT } from './kinds.ts';
import { DODGE_TICKS, type Game } from './state.ts';

export const isSpinning = ({ knight }: Game): boolean => knight.attacks % 3 === 0;

/** How much longer the blade is than at first. */
export const bladeScale = (game: Game): number => 1 + strengthOf(game, REACH) / 2;

const woundWithin = (game: Game, reach: number, arc: number, damage: number): void => {
  const { knight } = game;
  for (const body of game.bodies) {
    if (body !== knight && canReach(game, knight, body.position, reach + body.kind.size / 2, arc))
      wound(game, body, knight.position, game.blazing > 0 ? damage * 2 : damage);
  }
};

const land = (game: Game): void => {
  const { knight } = game;
  const isSpin = isSpinning(game);
  woundWithin(game, bladeScale(game) * 2, isSpin ? ALL_ROUND : 0, isSpin ? 2 + strengthOf(game, WRATH) : 1);
  times(isSpin ? strengthOf(game, STORM) * 3 : 0, index =>
    game.bolts.push({
      position: knight.position,
      velocity: ahead(ZERO, knight.yaw + Math.sin(index * 2) / 3, 0.3),
      isFriendly: true,
    }),
  );
};

export const stepKnight = (game: Game, { move, held, pressed }: Input): void => {
  const { knight } = game;
  const { position } = knight;
  const wish = rotateY(move, game.camera.yaw);
  if (pressed.Space || pressed.Mouse0) game.willStrike = true;
  if (game.blazing > 0) game.blazing--;
  if (game.dodging > 0) game.dodging--;
  else if (pressed.ShiftLeft || pressed.Mouse2 || pressed.KeyF) {
    game.dodging = DODGE_TICKS;
    knight.attacking = 0;
    faceAlong(knight, wish, 1);
    game.events.push(['roll', position]);
  }
  if (isRolling(game)) {
    knight.stride = ahead(ZERO, knight.yaw, 0.19);
    if (strengthOf(game, EMBERS) > 0) woundWithin(game, 1.5, ALL_ROUND, strengthOf(game, EMBERS));
  } else if (knight.attacking > 0) {
    knight.stride = scale(wish, 0.03);
    if (knight.attacking === KNIGHT.attackTicks / 2) land(game);
    for (const bolt of game.bolts) {
      if (!bolt.isFriendly && canReach(game, knight, bolt.position, 2)) {
        bolt.isFriendly = true;
        bolt.velocity = scale(bolt.velocity, -2);
        game.events.push(['hit', bolt.position]);
      }
    }
  } else if (held.Space || held.Mouse0 || game.willStrike) {
    const [target] = game.bodies
      .filter(body => body !== knight && body.kind.role !== 'fixture' && canReach(game, knight, body.position, 4.5))
      .sort((a, b) => distance(position, a.position) - distance(position, b.position));
    faceAlong(knight, target ? toward(position, target.position) : wish, 1);
    knight.knock = ahead(ZERO, knight.yaw, 0.12);
    knight.attacking = KNIGHT.attackTicks;
    knight.attacks++;
    game.willStrike = false;
    game.events.push(['swing', position]);
  } else {
    knight.stride = scale(wish, KNIGHT.speed);
    faceAlong(knight, wish);
  }
};
