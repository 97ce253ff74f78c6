// A foe walks until the hero is in range and in sight, stands still to wind up, and attacks.

import { add, driveRigid, length, normalize, raycast, routeAt, scale, subtract, type World, ZERO } from 'pinch3d';
import { middleOf } from './arenas.ts';
import { type Game, type Piece, report } from './state.ts';

/** The last ticks of a foe's wait, in which it shows what is coming. */
export const WINDUP_TICKS = 45;
const REST_TICKS = 120;
const FLYING_HEIGHT = 7;
/** Nearer than this, a foe is alarmed, and makes straight for the hero. */
const CLOSE = 7;

export const stepFoe = (game: Game, foe: Piece, everything: World): void => {
  const { pace, range, standoff = 0, flies, leash, attack } = foe.kind;
  const toHero = subtract(game.hero.position, foe.position);
  const gap = length(toHero);
  if (gap < CLOSE) game.calmTicks = -1;
  if (foe.coasting-- > 0) return;

  const isAlarmed = game.calmTicks < 0;
  const hasAim = gap < range! && raycast(everything, foe.position, normalize(toHero), gap)?.collider.body === game.hero;
  if (isAlarmed && (foe.wait !== WINDUP_TICKS || hasAim) && foe.wait-- === WINDUP_TICKS) report(game, 'warn', foe);

  const isPerched = !flies && foe.position.y - foe.size.y > 1;
  const isWalking = isAlarmed && foe.wait >= WINDUP_TICKS && !isPerched && !(hasAim && gap < standoff);
  const direction =
    isWalking && !flies && !leash && gap > CLOSE ? routeAt(game.routes, foe.position) : normalize(toHero);
  const pull = leash ? scale(subtract(middleOf(game.arena), foe.position), 1 / leash) : ZERO;
  driveRigid(foe, scale(add(direction, pull), isWalking ? pace! : 0), Math.atan2(-direction.x, -direction.z));
  if (flies) foe.velocity.y = (FLYING_HEIGHT - foe.position.y) * 2;
  // A hop now and then gets it over rubble.
  else if (isWalking && !leash && game.ticks % 60 === 0 && length(foe.velocity) < pace! / 2) foe.velocity.y = 7;

  if (!foe.wait) {
    foe.wait = REST_TICKS + WINDUP_TICKS;
    attack!(game, foe, toHero);
  }
};
