// The knight runs, strikes and rolls. A strike turns to the nearest foe, and every third is a spin that hits all round.

import { ahead, distance, faceAlong, type Input, rotateY, scale, times, ZERO } from 'pinch3d';
import { canReach, toward, wound } from './combat.ts';
import {
  ATTACK_TICKS,
  CHEST,
  DODGE,
  DODGE_TICKS,
  type Game,
  HIT,
  HONING_GOLD,
  KING,
  KNIGHT,
  RECOVERY_TICKS,
  SWING,
} from './state.ts';

export const isSpinning = ({ knight }: Game): boolean => knight.attacks % 3 === 0;

/** Honed once, a spin throws a fan of light. Honed twice, every strike throws some. */
export const honing = ({ gold }: Game): number => Math.min((gold / HONING_GOLD) | 0, 2);

export const asksToDodge = ({ pressed }: Input): boolean | undefined =>
  pressed.ShiftLeft || pressed.Mouse2 || pressed.KeyF;

const land = (game: Game): void => {
  const { knight } = game;
  const arc = isSpinning(game) ? -2 : 0;
  times(honing(game) && honing(game) + (isSpinning(game) ? 2 : -1), index =>
    game.bolts.push({
      position: knight.position,
      velocity: ahead(ZERO, knight.yaw + Math.sin(index * 2) / 3, 0.3),
      isFriendly: true,
    }),
  );
  for (const body of game.bodies) {
    if (body.kind && canReach(game, knight, body.position, body.kind === KING ? 3.3 : 2.6, arc)) {
      wound(game, body, knight.position, isSpinning(game) ? 2 : 1);
    }
  }
};

export const stepKnight = (game: Game, input: Input): void => {
  const { move, held } = input;
  const { knight } = game;
  const { position } = knight;
  const wish = rotateY(move, game.camera.yaw);
  if (game.dodging) game.dodging--;
  else if (asksToDodge(input)) {
    game.dodging = DODGE_TICKS;
    knight.attacking = 0;
    faceAlong(knight, wish, 1);
    game.events.push([DODGE, position]);
  }
  if (game.dodging > RECOVERY_TICKS) knight.stride = ahead(ZERO, knight.yaw, 0.19);
  else if (knight.attacking) {
    knight.stride = scale(wish, 0.03);
    if (knight.attacking === ATTACK_TICKS[KNIGHT] / 2) land(game);
    for (const bolt of game.bolts) {
      if (!bolt.isFriendly && canReach(game, knight, bolt.position, 2, -2)) {
        bolt.isFriendly = true;
        bolt.damage = 2;
        bolt.velocity = scale(bolt.velocity, -2);
        game.events.push([HIT, bolt.position]);
      }
    }
  } else if (held.Space || held.Mouse0 || game.willStrike) {
    const [target] = game.bodies
      .filter(body => body.kind && body.kind <= CHEST && canReach(game, knight, body.position, 4.5, -2))
      .sort((a, b) => distance(position, a.position) - distance(position, b.position));
    faceAlong(knight, target ? toward(position, target.position) : wish, 1);
    knight.knock = ahead(ZERO, knight.yaw, 0.12);
    knight.attacking = ATTACK_TICKS[KNIGHT];
    knight.attacks++;
    game.willStrike = false;
    game.events.push([SWING, position]);
  } else {
    knight.stride = scale(wish, 0.1);
    faceAlong(knight, wish);
  }
};
