// The rules: find each floor's key, open its gate and go down. They need no renderer.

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
  inSight,
  scale,
  slideOnGrid,
  stepThirdPersonCamera,
  type ThirdPersonCamera,
  TICK,
  type Vec,
  vec,
} from 'pinch3d';
import { stepBolts, toward, wound } from './combat.ts';
import { stepFoe } from './foes.ts';
import { asksToDodge, stepKnight } from './knight.ts';
import {
  type Body,
  CELL,
  COIN,
  createBody,
  type Game,
  HEALTH,
  HEART,
  KING,
  KNIGHT,
  MARKERS,
  RUMBLE,
  SKELETON,
  SPIKE_TICKS,
  SWING,
  WRAITH,
} from './state.ts';

const WALL_THICKNESS = 1.3;
/** The camera stays under the spring of the vaults. */
const CEILING = 4.3;
const WARDEN_HEALTH = 12;

const cameraBehind = (feet: Vec): ThirdPersonCamera =>
  createThirdPersonCamera(feet, { distance: 5.5, height: 2.3, pitch: -0.25 });

/** Starts a floor afresh. */
export const createGame = (maps: GridMap[], depth = 0, gold = 0, age = 0): Game => {
  const plan = createGrid(maps[depth], CELL, WALL_THICKNESS);
  const shut = { cells: plan.map.cells.map(row => row.map(cell => (cell === 'D' ? '#' : cell))) };
  const bodies = [...MARKERS].flatMap((marker, kind) => findMarkers(plan, marker).map(at => createBody(kind, at, at)));
  const [post] = findMarkers(plan, 'k');
  bodies.push({ ...createBody(SKELETON, post, post), health: WARDEN_HEALTH, isWarden: true });
  return {
    maps,
    depth,
    plan,
    grid: createGrid(shut, CELL, WALL_THICKNESS),
    gate: findMarkers(plan, 'D')[0],
    hasKey: false,
    knight: bodies[0],
    dodging: 0,
    frozen: 0,
    ticks: 0,
    triumph: 0,
    camera: cameraBehind(bodies[0].position),
    bodies,
    loot: [],
    bolts: [],
    explored: [],
    unexplored: [...`${MARKERS}kDX=.^O`].flatMap(marker => findMarkers(plan, marker)),
    gold,
    age,
    random: createRandom(depth),
    events: [],
  };
};

/** After a fall. The slain stay slain, the rest go back to their posts, and the king gets some of his strength back. */
export const rise = (game: Game): void => {
  game.bolts = [];
  game.bodies = game.bodies.filter(body => body.home);
  for (const body of game.bodies) {
    body.position = body.home!;
    body.searching = body.attacking = 0;
    if (body === game.knight || body.kind === KING) body.health = Math.min(body.health + 25, HEALTH[body.kind]);
  }
  game.camera = cameraBehind(game.knight.position);
};

export const areSpikesUp = ({ ticks }: Game): boolean => ticks % SPIKE_TICKS > (SPIKE_TICKS * 2) / 3;

const moveBody = (game: Game, body: Body): void => {
  let travel: Vec = add(body.stride, body.knock);
  for (const other of game.bodies) {
    const overlap = (other.kind === KING ? 1.8 : 1.2) - distance(body.position, other.position);
    if (overlap > 0) travel = add(travel, toward(other.position, body.position), overlap / 3);
  }
  body.position = slideOnGrid(game.grid, body.position, travel, 0.5);
  body.knock = scale(body.knock, 0.85);
  if (body.attacking) body.attacking--;
  if (body.reeling) body.reeling--;
  // Where there is no floor there is a pool, which burns. Like spikes, it harms only those who walk.
  else if (body.kind < WRAITH && (areSpikesUp(game) ? ' ^' : ' ').includes(cellUnder(game.grid, body.position)))
    wound(game, body, body.position);
};

const stepLoot = (game: Game): void => {
  const { knight } = game;
  game.loot = game.loot.filter(loot => {
    const gap = distance(loot.position, knight.position);
    const isWanted = loot.kind !== HEART || knight.health < HEALTH[KNIGHT];
    loot.velocity = add(
      scale(loot.velocity, 0.9),
      toward(loot.position, knight.position),
      isWanted && (gap < 4 || game.triumph) ? 0.015 : 0,
    );
    loot.position = slideOnGrid(game.grid, loot.position, loot.velocity);
    if (gap > 0.7 || !isWanted) return true;
    game.events.push([loot.kind, loot.position]);
    if (loot.kind === COIN) game.gold++;
    else if (loot.kind === HEART) knight.health++;
    else game.hasKey = true;
    return false;
  });
};

const stepBodies = (game: Game): void => {
  for (const body of game.bodies) {
    // The dead do not outlast their king.
    if (game.triumph && body.kind < KING) wound(game, body, body.position);
    if (body.kind > KING) continue;
    if (body.kind) stepFoe(game, body);
    moveBody(game, body);
  }
  stepBolts(game);
  game.bodies = game.bodies.filter(body => body.health || !body.kind);
};

/** One tick. It gives the next floor's game when the knight goes down. */
export const stepGame = (game: Game, input: Input): Game => {
  const { knight, camera, plan } = game;
  game.age += TICK;
  game.ticks++;
  if (game.triumph) game.triumph++;
  if (input.pressed.Space || input.pressed.Mouse0) game.willStrike = true;
  // The pause after a blow never swallows a dodge.
  if (game.frozen && !asksToDodge(input)) game.frozen--;
  else {
    game.frozen = 0;
    stepKnight(game, input);
    stepBodies(game);
  }
  if (knight.health) stepLoot(game);
  if (game.ticks % SPIKE_TICKS === (SPIKE_TICKS * 2) / 3) {
    const heard = findMarkers(plan, '^').find(at => distance(at, knight.position) < 9);
    if (heard) game.events.push([SWING, heard]);
  }
  if (game.hasKey && game.grid !== plan && distance(knight.position, game.gate) < 4) {
    game.grid = plan;
    knight.home = add(game.gate, vec(0, 0, CELL));
    game.events.push([RUMBLE, game.gate]);
  }
  game.unexplored = game.unexplored.filter(
    cell => distance(cell, knight.position) > 14 || !inSight(plan, knight.position, cell) || !game.explored.push(cell),
  );
  stepThirdPersonCamera(camera, knight.position, input.lookYaw, input.lookPitch);
  avoidWalls(camera, gridCast(game.grid, CEILING), 0.4);
  return cellUnder(plan, knight.position) === 'X' ? createGame(game.maps, game.depth + 1, game.gold, game.age) : game;
};
