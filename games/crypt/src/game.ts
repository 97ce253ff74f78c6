// The rules: destroy each floor's quarry, which opens its gate, and go down. They need no renderer.

import {
  add,
  avoidWalls,
  cellUnder,
  createGrid,
  createRandom,
  createThirdPersonCamera,
  distance,
  findMarkers,
  type GridMap,
  gridCast,
  type Input,
  scale,
  slideOnGrid,
  stepThirdPersonCamera,
  TICK,
  type Vec,
  ZERO,
} from 'pinch3d';
import { heal, stepBolts, toward, wound } from './combat.ts';
import { stepFoe, stepRelic } from './foes.ts';
import { KINDS, KING, WRAITH } from './kinds.ts';
import { stepKnight } from './knight.ts';
import { type Body, CELL, createBody, type Game, type Quest } from './state.ts';

const WALL_THICKNESS = 1.3;
/** The camera stays under the spring of the vaults. */
const CEILING = 4.3;
/** Spikes are up for the last third of this many ticks. */
const SPIKE_TICKS = 150;

export const createQuest = (maps: GridMap[], depth = 0): Quest => ({
  maps,
  depth,
  gold: 0,
  boons: [],
  falls: 0,
  seconds: 0,
});

/** Starts the quest's floor afresh. */
export const createGame = (quest: Quest): Game => {
  const plan = createGrid(quest.maps[quest.depth], CELL, WALL_THICKNESS);
  const shut = { cells: plan.map.cells.map(row => row.map(cell => (cell === 'D' ? '#' : cell))) };
  const bodies = KINDS.flatMap(kind => findMarkers(plan, kind.marker).map(at => createBody(kind, at)));
  const [knight] = bodies;
  return {
    quest,
    plan,
    grid: createGrid(shut, CELL, WALL_THICKNESS),
    gate: findMarkers(plan, 'D')[0],
    knight,
    dodging: 0,
    blazing: 0,
    ticks: 0,
    camera: createThirdPersonCamera(knight.position, { distance: 5.5, height: 2.3 }),
    bodies,
    quarries: bodies.filter(body => body.kind.isQuarry),
    loot: [],
    bolts: [],
    random: createRandom(quest.seconds | 0),
    events: [],
  };
};

/** A fall costs the knight his gold, his newest boon and all that he had done on the floor. */
export const rise = ({ quest }: Game): Game => {
  quest.falls++;
  quest.gold = 0;
  quest.boons.pop();
  return createGame(quest);
};

export const areSpikesUp = ({ ticks }: Game): boolean => ticks % SPIKE_TICKS > (SPIKE_TICKS * 2) / 3;

/** Where the knight should go next. */
export const destination = ({ quarries, plan, knight }: Game): Vec =>
  quarries.find(body => body.health > 0)?.position ?? findMarkers(plan, 'X')[0] ?? knight.position;

export const followKnight = ({ camera, knight, grid }: Game, lookYaw: number, lookPitch: number): void => {
  stepThirdPersonCamera(camera, knight.position, lookYaw, lookPitch);
  avoidWalls(camera, gridCast(grid, CEILING), 0.4);
};

const moveFighter = (game: Game, body: Body): void => {
  let travel: Vec = add(body.stride, body.knock);
  for (const other of game.bodies) {
    const overlap = 0.7 + other.kind.size / 2 - distance(body.position, other.position);
    if (overlap > 0) travel = add(travel, toward(other.position, body.position), overlap / 3);
  }
  body.position = slideOnGrid(game.grid, body.position, travel, 0.5);
  body.knock = scale(body.knock, 0.85);
  if (body.attacking > 0) body.attacking--;
  // Where there is no floor there is a pool, which burns. Like spikes, it harms only those who walk.
  const isOnHazard = (areSpikesUp(game) ? ' ^' : ' ').includes(cellUnder(game.grid, body.position));
  if (isOnHazard && body.kind !== WRAITH && body.kind !== KING) wound(game, body, body.position);
};

const stepLoot = (game: Game): void => {
  const { knight } = game;
  game.loot = game.loot.filter(loot => {
    const gap = distance(loot.position, knight.position);

    loot.velocity = add(scale(loot.velocity, 0.9), toward(loot.position, knight.position), gap < 5 ? 0.015 : 0);
    loot.position = slideOnGrid(game.grid, loot.position, loot.velocity);
    if (gap > 0.7) return true;
    game.events.push([loot.isFlask ? 'flask' : 'coin', loot.position]);
    if (loot.isFlask) heal(game, 1);
    else game.quest.gold++;
    return false;
  });
};

/** One tick. It gives the next floor's game when the knight goes down. */
export const stepGame = (game: Game, input: Input): Game => {
  const { quest, knight, plan } = game;
  quest.seconds += TICK;
  game.ticks++;
  game.bodies = game.bodies.filter(body => body.health > 0);
  stepLoot(game);
  stepKnight(game, input);
  for (const body of game.bodies) {
    if (body.reeling > 0) body.reeling--;
    if (body.kind.role !== 'fighter') stepRelic(game, body);
    else {
      if (body !== knight) stepFoe(game, body);
      moveFighter(game, body);
    }
  }
  stepBolts(game);
  // The king's own gate stands open.
  if (game.grid !== plan && game.quarries.every(body => body.health <= 0 || body.kind === KING)) {
    game.grid = plan;
    game.events.push(['rumble', game.gate]);
  }
  if (game.ending) {
    game.bolts = [];
    for (const body of game.bodies) {
      game.dodging = body.attacking = body.reeling = body.searching = 0;
      body.stride = ZERO;
      // The dead do not outlast their king.
      if (game.ending === 'won' && body !== knight) body.health = 0;
    }
  }
  followKnight(game, input.lookYaw, input.lookPitch);
  if (game.ending || cellUnder(plan, knight.position) !== 'X') return game;
  quest.depth++;
  return createGame(quest);
};
