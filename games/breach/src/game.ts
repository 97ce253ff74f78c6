// The rules, which run without a screen.

import {
  addCollider,
  bake,
  createFirstPersonCamera,
  createRoutes,
  createWorld,
  type Ending,
  type Input,
  length,
  stepRigids,
  stepRoutes,
  times,
  type Vec,
  vec,
  withBodies,
} from 'pinch3d';
import { ARENAS, hasEntered, middleOf, raiseArena, raiseTowers } from './arenas.ts';
import { explode, hurt, strike } from './damage.ts';
import { stepFoe } from './foes.ts';
import { quays, SEA_LEVEL } from './harbour.ts';
import { FULL_POWER, stepHero } from './hero.ts';
import { CLAY, FOOT, HERO, TALOS } from './kinds.ts';
import { addPiece, createPiece, type Game, livingFoes, type Piece, report } from './state.ts';

/** A walking body that goes faster than this has been thrown, or is attacking. */
const FASTEST_WALK = 10;
/** How long a garrison takes to notice the hero. The first never does. */
const PLANNING_TICKS = 480;
const SQUAD = 3;
const SQUAD_TICKS = 150;
const REBUILD_TICKS = 240;

export const ground = bake(quays());
export const world = createWorld();
addCollider(world, ground);

const entranceOf = (arena: number): Vec => vec(0, 1, middleOf(arena).z + 17.5);

/** A game that starts at the entrance of an arena. */
export const createGame = (arena: number, score: number): Game => {
  const hero = createPiece(HERO, entranceOf(arena));
  const game: Game = {
    arena,
    pieces: [hero],
    hero,
    camera: createFirstPersonCamera(hero.position, { height: 0.7 }),
    routes: createRoutes(),
    ticks: 0,
    calmTicks: Infinity,
    garrison: 0,
    squads: 0,
    weapon: 'gun',
    reload: 0,
    power: FULL_POWER,
    stillTicks: 0,
    score,
    banked: score,
    chain: 0,
    chainTicks: 0,
    chainScore: 0,
    events: [],
  };
  raiseArena(game);
  return game;
};

export const bossOf = (game: Game): Piece | undefined => game.pieces.find(piece => piece.kind === TALOS);

/** Whether the gate into the standing arena is still on its foot. Once it is not, the sea leads there, in case the bridge is lost. */
export const isGateShut = (game: Game): boolean =>
  game.pieces.some(piece => piece.kind === FOOT && piece.position.z > middleOf(game.arena).z);

/** How much of this arena's fight is left, from 1 to 0. */
export const resistance = (game: Game): number => {
  const { squads } = ARENAS[game.arena];
  const boss = bossOf(game);
  return boss
    ? boss.health / TALOS.health
    : (livingFoes(game).length + (squads - game.squads) * SQUAD) / (game.garrison + squads * SQUAD);
};

const giveRespite = (game: Game): void => {
  game.hero.health = HERO.health;
  report(game, 'clear', game.hero);
};

/** Sends the next squad, or raises the next arena. */
const advance = (game: Game): void => {
  const { squads, crowd, reserves } = ARENAS[game.arena];
  const middle = middleOf(game.arena).z;
  const foes = livingFoes(game).length;
  if (game.arena && hasEntered(game)) game.calmTicks = Math.min(game.calmTicks, PLANNING_TICKS);
  if (game.squads < squads) {
    if (game.calmTicks < 0 && game.ticks % SQUAD_TICKS === 0 && foes < crowd && hasEntered(game)) {
      const farEnd = middle + (game.hero.position.z > middle ? -22 : 19);
      times(SQUAD, index => {
        const kind = reserves[(game.squads * SQUAD + index) % reserves.length];
        report(game, 'arrive', addPiece(game, kind, vec(index * 4 - 4, 2, farEnd)));
      });
      game.squads++;
    }
  } else if (!foes) {
    game.arena++;
    game.squads = 0;
    game.calmTicks = Infinity;
    game.banked = game.score;
    giveRespite(game);
    raiseArena(game);
  }
};

/** Talos can be beaten however the towers were wasted. */
const rebuild = (game: Game): void => {
  const isSpent = game.pieces.filter(piece => piece.kind === CLAY).length < 5;
  const isFalling = game.pieces.some(piece => piece.kind.isMarble && piece.position.y > 3 && piece.rush > 1);
  game.stillTicks = isSpent && !isFalling ? game.stillTicks + 1 : 0;
  if (game.stillTicks > REBUILD_TICKS) {
    game.pieces = game.pieces.filter(piece => piece.kind.pace || piece === game.carried);
    raiseTowers(game);
    giveRespite(game);
  }
};

/** One tick of all that is not steered. It goes on behind the title and the endings. */
export const stepLevel = (game: Game): void => {
  const { hero, pieces } = game;
  game.ticks++;
  game.calmTicks--;
  if (--game.chainTicks < 0) game.chain = game.chainScore = 0;
  for (const piece of pieces) {
    const speed = length(piece.velocity);
    piece.rush = piece === game.carried || (piece.kind.pace && speed < FASTEST_WALK) ? 0 : speed;
  }
  stepRigids(pieces, world, undefined, ({ rigid, other, speed, point }) => {
    strike(game, rigid as Piece, other as Piece | undefined, speed);
    if (other) strike(game, other as Piece, rigid as Piece, speed);
    if (speed > 3 && (rigid as Piece).rush) report(game, 'impact', rigid as Piece, point);
  });
  for (const piece of pieces) {
    piece.stung--;
    if (piece.position.y < SEA_LEVEL - 1) {
      report(game, 'break', piece);
      hurt(game, piece, TALOS.health, 'sea');
      if (piece === hero) hero.position = entranceOf(game.arena - (isGateShut(game) ? 1 : 0));
      else piece.life = 0;
    }
    if (--piece.life < 0) {
      report(game, piece.kind.explodes ? 'blast' : 'break', piece);
      if (piece.kind.explodes) explode(game, piece);
    }
  }
  // The last arena's rubble goes once the hero's back is to it.
  const horizon = hasEntered(game) ? middleOf(game.arena).z + 40 : Infinity;
  game.pieces = pieces.filter(piece => piece.life >= 0 && piece.position.z < horizon);
};

export const stepGame = (game: Game, input: Input): Ending | undefined => {
  const { hero } = game;
  const everything = withBodies(world, game.pieces);
  const obstacles = game.pieces.filter(piece => !piece.kind.pace);
  stepHero(game, input, everything);
  stepRoutes(game.routes, withBodies(world, obstacles), { ...hero.position, y: 1.6 }, 6);
  for (const foe of livingFoes(game)) stepFoe(game, foe, everything);
  stepLevel(game);
  const boss = bossOf(game);
  if (hero.health <= 0) return 'lost';
  if (!ARENAS[game.arena + 1]) {
    if (!boss || boss.health <= 0) return 'won';
    rebuild(game);
  }
  advance(game);
};
