// A foe closes in until the hero is in range and in sight, winds up, and attacks where the hero is heading.

import { add, driveRigid, length, normalize, raycast, routeAt, scale, subtract, type World, ZERO } from 'pinch3d';
import { hasEntered, middleOf } from './arenas.ts';
import { type Game, type Piece, report } from './state.ts';

/** The last ticks of a foe's wait, in which it shows what is coming. */
export const WINDUP_TICKS = 45;
/** Between attacks, for a foe that is unhurt. A dying one rests half as long. */
const REST_TICKS = 120;
const FLYING_HEIGHT = 7;
/** An archer higher than this is on a beam, and stays there. */
const PERCH_HEIGHT = 5.5;
/** Nearer than this, a foe is alarmed, and makes straight for the hero. */
const CLOSE = 7;
/** How fast an attack is taken to fly, in metres a second, when leading the hero. */
const ATTACK_SPEED = 24;

export const stepFoe = (game: Game, foe: Piece, everything: World): void => {
  const { hero } = game;
  const { health, pace, range, standoff = 0, flies, leash, attack } = foe.kind;
  const toHero = subtract(hero.position, foe.position);
  const gap = length(toHero);
  if (gap < CLOSE) game.calmTicks = -1;
  if (foe.coasting-- > 0) return;

  const isAlarmed = game.calmTicks < 0;
  const hasAim = gap < range! && raycast(everything, foe.position, normalize(toHero), gap)?.collider.body === hero;
  if (isAlarmed && (foe.wait !== WINDUP_TICKS || hasAim) && foe.wait-- === WINDUP_TICKS) report(game, 'warn', foe);

  const walks = !flies && !leash;
  const isMoving =
    isAlarmed && hasEntered(game) && !(walks && foe.position.y > PERCH_HEIGHT) && !(hasAim && gap < standoff);
  const way = routeAt(game.routes, foe.position);
  // Under rubble there is no way, so it clambers straight over.
  const direction = isMoving && walks && gap > CLOSE && length(way) ? way : normalize(toHero);
  const pull = leash ? scale(subtract(middleOf(game.arena), foe.position), 1 / leash) : ZERO;
  driveRigid(foe, scale(add(direction, pull), isMoving ? pace! : 0), Math.atan2(-direction.x, -direction.z));
  if (flies) foe.velocity.y = (FLYING_HEIGHT - foe.position.y) * 2;
  if (isMoving && walks && game.ticks % 60 === 0 && length(foe.velocity) < pace! / 2) foe.velocity.y = 7;

  if (!foe.wait) {
    foe.wait = WINDUP_TICKS + Math.ceil(REST_TICKS * (0.5 + foe.health / health / 2));
    attack!(game, foe, add(toHero, { ...hero.velocity, y: 0 }, gap / ATTACK_SPEED));
  }
};
