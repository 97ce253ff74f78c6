// What hurts, and what it scores. Whatever the level destroys joins a chain, which multiplies points and heals the hero.

import { add, blast, distance, rotate, UP, vec } from 'pinch3d';
import { TALOS } from './kinds.ts';
import { type Cause, type Game, GRAVITY, type Piece, report } from './state.ts';

/** Long enough for a tower to fall on those who stand gaping. */
const STARTLED_TICKS = 170;
const CHAIN_TICKS = 180;
const CHAIN_HEALING = 5;
const WORST_WOUND = 20;
/** A blow to Talos that does more than this joins the chain. */
const TELLING_BLOW = 300;
const BLAST_REACH = 7;
/** Less, so that there is room to dodge between two bombs. */
const REACH_TO_HERO = 4.5;
/** In metres a second: the slowest blow that hurts, and the fastest crash that does not. */
const SOFTEST_BLOW = 3;
const SAFEST_CRASH = 14;

const joinChain = (game: Game, piece: Piece, points: number, cause: Cause): void => {
  const { hero } = game;
  const bonus = points * ++game.chain * (cause === 'crush' ? 2 : 1);
  game.score += bonus;
  game.chainScore += bonus;
  game.chainTicks = CHAIN_TICKS;
  game.lastCause = cause;
  if (hero.health > 0) hero.health = Math.min(hero.health + CHAIN_HEALING, 100);
  report(game, 'chain', piece);
};

const wound = (game: Game, piece: Piece, damage: number, cause: Cause): void => {
  const { hero } = game;
  const { points, lingers } = piece.kind;
  if (piece.health <= 0 || piece.life < 0 || piece.kind.isMarble || (piece === hero && hero.stung > 0)) return;
  game.calmTicks = Math.min(game.calmTicks, STARTLED_TICKS);
  piece.health -= piece === hero ? Math.min(damage, WORST_WOUND) : damage;
  piece.stung = piece === hero ? 30 : 6;
  if (piece === hero) report(game, 'hurt', hero);
  if (piece.health > 0) return;
  // Stones would pin the crushed upright, so they burst sooner.
  piece.life = cause === 'crush' ? lingers / 3 : lingers;
  piece.friction = 0.6;
  piece.gravity = GRAVITY;
  // The dead leap, and keel over backward.
  piece.velocity = add(piece.velocity, UP, 4);
  piece.spin = rotate(vec(5, 0, 4), piece.orientation);
  if (points) {
    game.score += points;
    if (cause !== 'shot') joinChain(game, piece, points, cause);
  }
};

export const hurt = (game: Game, piece: Piece, damage: number, cause: Cause): void => {
  if (piece.kind !== TALOS || cause === 'sea') wound(game, piece, damage, cause);
};

/** One side of an impact. A piece is hurt by what flies at it, and by its own crash. */
export const strike = (game: Game, victim: Piece, striker: Piece | undefined, speed: number): void => {
  // The top of a toppling pillar goes twice as fast as its middle.
  const blow = striker ? Math.min(speed, striker.rush * 2) : 0;
  const crash = (victim.wasThrown ? victim.rush : Math.min(speed, victim.rush)) - SAFEST_CRASH;
  if (crash > 0) hurt(game, victim, crash * 15, 'crush');
  if (striker && blow > SOFTEST_BLOW) {
    hurt(game, victim, blow * striker.kind.harm, 'crush');
    if (victim.kind === TALOS && striker.kind.isMarble && victim.health > 0) {
      // Weight counts for more than speed, so a falling beam does what ten thrown pillars do.
      const damage = (Math.min(blow, 12) * striker.mass ** 2) / 40;
      if (damage > TELLING_BLOW) joinChain(game, victim, 100, 'crush');
      wound(game, victim, damage, 'crush');
    }
  }
};

export const explode = (game: Game, { position }: Piece): void => {
  blast(game.pieces, position, BLAST_REACH, 180);
  for (const piece of game.pieces) {
    const share = 1 - distance(piece.position, position) / (piece === game.hero ? REACH_TO_HERO : BLAST_REACH);
    if (share > 0 && piece.kind !== TALOS) {
      hurt(game, piece, share * (piece === game.hero ? 40 : 110), 'blast');
      piece.coasting = 40;
    }
  }
};
