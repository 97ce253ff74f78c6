// The rules, in small scenes, and whole fights by the pilots.

import { add, distance, length, rotate, UP, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { ARENAS, hasEntered, middleOf } from '../src/arenas.ts';
import { WINDUP_TICKS } from '../src/foes.ts';
import { bossOf, createGame, stepGame } from '../src/game.ts';
import { ARCHER, BARREL, BOMB, BULL, CLAY, CRAB, HARPY, HOPLITE, MARBLE, TALOS } from '../src/kinds.ts';
import { addPiece } from '../src/state.ts';
import { assault } from './assault.ts';

/** Runs ticks with the same input, and gives their events. A press counts on the first alone. */
const run = (game, ticks, { pressed = {}, ...input } = {}) => {
  for (let tick = 0; tick < ticks; tick++)
    stepGame(game, { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: tick ? {} : pressed, ...input });
  return game.events.splice(0);
};

/** An arena's quay with only the hero on it. No squad comes, and the arena never ends. */
const emptyQuay = (arena = 0) => {
  const game = createGame(arena, 0);
  game.pieces = [game.hero];
  game.squads = Infinity;
  addPiece(game, { ...HOPLITE, pace: 1e-9, range: 0 }, add(middleOf(arena), vec(19, 0, -24)));
  return game;
};

const aimAt = ({ camera }, { x, y, z }) => {
  const [right, up, back] = [x - camera.position.x, y - camera.position.y, z - camera.position.z];
  Object.assign(camera, { yaw: Math.atan2(-right, -back), pitch: Math.atan2(up, Math.hypot(right, back)) });
};

const shootAway = (game, piece) => {
  aimAt(game, piece.position);
  run(game, 32, { held: { Mouse0: true } });
  expect(game.pieces).not.toContain(piece);
};

test.each(ARENAS.map(({ name }, arena) => [name, arena]))('%s stands until it is touched', (_name, arena) => {
  const game = createGame(arena, 0);
  const starts = game.pieces.map(piece => piece.position);
  run(game, 150);
  expect(game.pieces).toHaveLength(starts.length);
  expect(Math.max(...game.pieces.map((piece, at) => distance(piece.position, starts[at])))).toBeLessThan(0.15);
});

test('three shots at a pier bring the first tower down on its garrison, for more than shooting them scores', () => {
  const game = createGame(0, 0);
  run(game, 60);
  shootAway(game, game.pieces[1]);
  run(game, 130);
  expect(game.chain).toBeGreaterThanOrEqual(2);
  expect(game.score).toBeGreaterThanOrEqual(game.chain * HOPLITE.points * 4);
});

/** The first arena is cleared, and the hero stands before its gate. */
const beforeGate = z => {
  const game = createGame(0, 0);
  game.pieces = game.pieces.filter(piece => piece === game.hero || piece.position.z < -30);
  game.hero.position = vec(0, 1, z);
  game.squads = Infinity;
  run(game, 120);
  expect([game.arena, hasEntered(game)]).toEqual([1, false]);
  return game;
};

test.each([-12, -21, -24])('a gate that is shot from %i becomes a bridge that needs no jump', z => {
  const game = beforeGate(z);
  shootAway(game, game.pieces[1]);
  run(game, 300);
  game.hero.position = vec(0, 1, -10);
  game.hero.health = 100;
  run(game, 270, { move: vec(0, 0, -1) });
  expect([hasEntered(game), game.hero.health]).toEqual([true, 100]);
});

test('the sea costs a wound, and leads past a gate only once its foot is gone', () => {
  const game = beforeGate(-12);
  const swim = () => {
    game.hero.position = vec(15, 0, -30);
    run(game, 60);
    return [game.hero.health, hasEntered(game)];
  };
  expect(swim()).toEqual([80, false]);
  game.pieces[1].life = 0;
  expect(swim()).toEqual([60, true]);
});

test('a hero who is wedged over a gap can jump out', () => {
  const game = emptyQuay();
  for (const x of [-2.6, 2.6]) addPiece(game, MARBLE, vec(x, 0, 0), vec(4, 3, 5));
  game.hero.position = vec(0, 4, 0);
  run(game, 60);
  const { y } = game.hero.position;
  run(game, 30, { held: { Space: true } });
  expect([y > 3, game.hero.position.y > y + 2]).toEqual([true, true]);
});

test('barrels set each other off', () => {
  const game = emptyQuay();
  const barrels = [0, 1, 2, 3].map(index => addPiece(game, BARREL, vec(0, 0, 4 - index * 4.5)));
  run(game, 20);
  aimAt(game, barrels[0].position);
  run(game, 1, { held: { Mouse0: true } });
  expect(run(game, 90).filter(({ type }) => type === 'blast')).toHaveLength(4);
  expect(game.chain).toBe(3);
});

test.each([
  ['a bomb that falls in the sea', game => addPiece(game, BOMB, vec(30, 0, 0))],
  ['a crab that lights its own fuse', game => addPiece(game, CRAB, vec(0, 0, 12))],
])('%s goes off once, and scores nothing', (_name, place) => {
  const game = emptyQuay();
  place(game);
  expect(run(game, 300).filter(({ type }) => type === 'blast')).toHaveLength(1);
  expect(game.score).toBe(0);
});

test("cover stops an archer's bolts, until they wear it away", () => {
  const game = emptyQuay();
  const archer = addPiece(game, ARCHER, vec(0, 0, 0));
  game.calmTicks = -1;
  run(game, 60);
  const wall = addPiece(game, CLAY, vec(0, 0, 16), vec(3, 3, 1));
  archer.wait = 1;
  run(game, 60);
  expect(wall.health).toBeLessThan(CLAY.health);
  expect(game.hero.health).toBe(100);
  for (let bolts = 0; bolts < 2; bolts++) {
    archer.wait = 1;
    run(game, 60);
  }
  expect(game.pieces).not.toContain(wall);
});

test('a bomb bounces, and then scatters what is near', () => {
  const game = emptyQuay();
  run(game, 20);
  game.camera.pitch = -0.35;
  run(game, 1, { pressed: { KeyQ: true } });
  const bomb = game.pieces.at(-1);
  expect(bomb.velocity.y).toBeLessThan(0);
  while (bomb.velocity.y < 0) run(game, 1);
  expect(bomb.velocity.y).toBeGreaterThan(1);
  run(game, bomb.life - 3);
  const stone = addPiece(game, MARBLE, add({ ...bomb.position, y: 0 }, vec(2, 0, 0)), vec(1, 1, 2));
  run(game, 5);
  expect(length(stone.velocity)).toBeGreaterThan(8);
});

test('the claw fetches a stone, and a thrown stone kills', () => {
  const game = emptyQuay();
  const stone = addPiece(game, MARBLE, vec(8, 0, 8), vec(1.4, 4, 1.4));
  const foe = addPiece(game, HOPLITE, vec(0, 0, 6));
  run(game, 20);
  aimAt(game, stone.position);
  run(game, 1, { pressed: { Mouse2: true } });
  aimAt(game, add(foe.position, UP, 3));
  run(game, 60);
  expect(distance(stone.position, game.camera.position)).toBeLessThan(5);
  run(game, 60, { pressed: { Mouse2: true } });
  expect([foe.health <= 0, game.lastCause, game.hero.health]).toEqual([true, 'crush', 100]);
});

test.each([
  ['a mouse', 'Mouse0', 0],
  ['a pad or a finger', 'KeyF', 10],
])('a near miss with %s, as %s, does %i damage', (_device, code, damage) => {
  const game = emptyQuay();
  const foe = addPiece(game, HOPLITE, vec(0, 0, 0));
  run(game, 20);
  aimAt(game, vec(2, 1, 0));
  run(game, 1, { held: { [code]: true } });
  expect(HOPLITE.health - foe.health).toBe(damage);
});

test.each(Object.entries({ HOPLITE, ARCHER, CRAB, HARPY, BULL, TALOS }))(
  'a %s gives warning before it hurts a hero who stands still',
  (_name, kind) => {
    const game = emptyQuay();
    addPiece(game, kind, ZERO);
    game.calmTicks = -1;
    const ticksOf = {};
    while (!ticksOf.hurt && game.ticks < 900) for (const { type } of run(game, 1)) ticksOf[type] ??= game.ticks;
    expect(ticksOf.hurt - ticksOf.warn).toBeGreaterThanOrEqual(WINDUP_TICKS - 1);
  },
);

test('foes find the way round the basin, and keep apart', () => {
  const game = emptyQuay(2);
  const foes = [-2, 0, 2].map(x => addPiece(game, { ...HOPLITE, range: 0 }, add(middleOf(2), vec(x, 0, -8))));
  game.calmTicks = -1;
  run(game, 840);
  for (const [index, foe] of foes.entries()) {
    expect(distance(foe.position, game.hero.position)).toBeLessThan(5);
    expect(distance(foe.position, foes.at(index - 1).position)).toBeGreaterThan(1.2);
  }
});

test('a foe that is thrown along the ground dies of it', () => {
  const game = emptyQuay();
  const foe = addPiece(game, HOPLITE, vec(0, 0, 8));
  run(game, 20);
  run(game, 40, { pressed: { KeyE: true } });
  run(game, 40, { pressed: { KeyE: true } });
  expect([foe.health <= 0, game.lastCause]).toEqual([true, 'crush']);
});

test.each(Object.entries({ HOPLITE, BULL }))('a %s that is shot dead falls over', (_name, kind) => {
  const game = emptyQuay();
  const foe = addPiece(game, kind, vec(0, 0, 8));
  foe.health = 10;
  run(game, 20);
  aimAt(game, foe.position);
  while (foe.health > 0) run(game, 1, { held: { KeyF: true } });
  let leastUpright = 1;
  while (game.pieces.includes(foe)) {
    run(game, 1);
    leastUpright = Math.min(leastUpright, rotate(UP, foe.orientation).y);
  }
  expect(leastUpright).toBeLessThan(0.3);
});

test('no weapon hurts Talos, a tower does, and wasted towers stand again', () => {
  const game = createGame(5, 0);
  const talos = bossOf(game);
  const piers = () => game.pieces.filter(piece => piece.kind === CLAY);
  game.squads = Infinity;
  run(game, 20);
  aimAt(game, talos.position);
  game.calmTicks = 100;
  addPiece(game, BARREL, add(middleOf(5), vec(0, 0, 3))).life = 5;
  run(game, 40, { held: { Mouse0: true } });
  expect(talos.health).toBe(TALOS.health);

  talos.wait = Infinity;
  for (const pier of piers()) if (distance(pier.position, talos.position) < 13) pier.life = 0;
  run(game, 300);
  expect(talos.health).toBeLessThan(TALOS.health * 0.85);
  talos.health = Infinity;
  game.hero.health = Infinity;
  while (piers().length < 8 && game.ticks < 1500) run(game, 1);
  expect(piers()).toHaveLength(8);
});

test('a careless pilot loses, and wrecking scores far more than shooting', () => {
  expect(assault('careless', { arena: 4 }).ending).toBe('lost');
  const [wrecker, gunner] = ['wrecker', 'gunner'].map(style =>
    assault(style, { arena: 2, until: game => game.arena > 2 }),
  );
  expect(wrecker.arena).toBe(3);
  expect(wrecker.score).toBeGreaterThan(gunner.score * 1.5);
});
