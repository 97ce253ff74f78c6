import { add, distance, times, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { chambers, rockNear } from '../src/caves.ts';
import { createGame, isLost, isWon, salvage, stepGame } from '../src/game.ts';
import { buy, WARES } from '../src/shop.ts';
import { dive } from './dive.ts';

const idle = { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: {} };
const run = (game, ticks, input = {}) => times(ticks, () => stepGame(game, { ...idle, ...input }));
const FIRE = { pressed: { KeyF: true } };

/** A game at the given beacon's turn, with the submarine at `offset` from its chamber, and only the eels of `kind`. */
const meet = (found, offset, kind?) => {
  const game = Object.assign(createGame(1), { found, drifters: [], goal: chambers[found].position });
  game.eels = game.eels.filter(eel => eel.kind === kind).slice(0, 1);
  game.sub.position = add(game.goal, offset);
  return game;
};

test('a skilled pilot strays for pearls, spends them, and surfaces without a loss', () => {
  expect(isWon(dive(1))).toBe(true);
}, 120_000);

test('a careless pilot is lost before half the beacons', () => {
  const game = dive(1, { isSkilled: false });
  expect(isLost(game)).toBe(true);
  expect(game.found).toBeLessThan(4);
}, 120_000);

test('the air runs out within a minute, and the dive goes on from the last beacon without the pearls', () => {
  const game = Object.assign(meet(0, ZERO), { pearls: 5 });
  while (!isLost(game)) run(game, 1);
  expect(game.age).toBeGreaterThan(50);
  expect(game.age).toBeLessThan(60);
  game.sub.position = ZERO;
  salvage(game);
  expect(game.sub.position).toEqual(chambers[0].position);
  expect(game).toMatchObject({ found: 1, air: 1, pearls: 0 });
});

test('pearls buy each ware, and too few buy nothing', () => {
  const game = Object.assign(createGame(1), { pearls: 16, hull: 0.1 });
  for (const ware of [...WARES, ...WARES]) buy(game, ware);
  expect(game).toMatchObject({ pearls: 1, ammo: 20, hull: 1, tankSeconds: 80, cruiseSpeed: 15 });
});

test('torpedoes run out, and the crew builds no more than one', () => {
  const game = Object.assign(createGame(1), { ammo: 1 });
  run(game, 60, FIRE);
  expect(game.events.filter(([event]) => event === 'launch')).toHaveLength(1);
  run(game, 700);
  expect(game.ammo | 0).toBe(1);
});

test('each dive lays its pearls anew', () => {
  const [first, second] = [1, 2].map(seed => createGame(seed).drifters.find(({ kind }) => kind === 'pearl'));
  expect(first).not.toEqual(second);
});

test('a stuck beacon takes eight seconds to winch, and a carried one cannot be snatched', () => {
  const stuck = meet(4, vec(0, 2, 3));
  run(stuck, 470);
  expect(stuck.found).toBe(4);
  run(stuck, 20);
  expect(stuck.found).toBe(5);

  const stolen = meet(2, ZERO, 'thief');
  times(60, () => run(Object.assign(stolen, { goal: (stolen.sub.position = stolen.eels[0].body[0].position) }), 1));
  expect(stolen.found).toBe(2);
});

test('the leviathan loses an eye only while its jaws are open', () => {
  const eyesAfterShot = resting => {
    const game = meet(6, vec(0, 22, 0), 'leviathan');
    const [leviathan] = game.eels;
    Object.assign(leviathan, { resting, heading: vec(0, 0, 1) });
    for (const segment of leviathan.body) segment.position = add(game.sub.position, vec(0, 0, -25));
    run(game, 1, FIRE);
    run(game, 50);
    expect(game.torpedoes).toEqual([]);
    return leviathan.health;
  };
  expect([eyesAfterShot(9), eyesAfterShot(0)]).toEqual([6, 5]);
});

test("a temple's column stops the submarine", () => {
  const game = meet(2, vec(0, 0, 18));
  run(game, 60, { move: vec(0, 0, -1) });
  expect(game.events.map(([event]) => event)).toContain('crash');
  expect(distance(game.sub.position, chambers[2].position)).toBeGreaterThan(11);
});

test('the surface wins only with every beacon', () => {
  const game = createGame(1);
  run(game, 150, { move: vec(0, 0, -1), held: { Space: true } });
  expect([game.sub.position.y, isWon(game), isWon({ ...game, found: 7 })]).toEqual([-2, false, true]);
});

test('the sonar pings toward the next beacon, and faster when near', () => {
  const pingsFrom = position => {
    const game = createGame(1);
    game.sub.position = position;
    run(game, 600);
    return game.events.filter(([event]) => event === 'ping').map(([, target]) => target);
  };
  const far = pingsFrom(vec(0, -14, 0));
  expect(far[0]).toEqual(chambers[0].position);
  expect(pingsFrom(add(chambers[0].position, vec(0, 0, 9))).length).toBeGreaterThan(far.length * 2);
});

test('a torpedo turns rock into water', () => {
  const game = Object.assign(createGame(1), { eels: [] });
  game.sub.position = add(chambers[2].position, vec(0, -3, 23));
  game.sub.pitch = -0.6;
  run(game, 1, FIRE);
  run(game, 100);
  const { position } = game.hollows.at(-1);
  const rockIn = hollows => rockNear(hollows, position)(position.x, position.y, position.z);
  expect(rockIn(chambers)).toBeGreaterThan(0);
  expect(rockIn(game.hollows)).toBeLessThan(-5);
});

test('an eel bites a submarine that waits, and dies to one that fires', () => {
  const face = input => {
    const game = meet(1, vec(0, 16, 6), 'guard');
    game.eels[0].heading = vec(0, 0, 1);
    for (const segment of game.eels[0].body) segment.position = add(game.sub.position, vec(0, 0, -12));
    run(game, 1, input);
    run(game, 300);
    return [game.hull < 1, game.eels.length];
  };
  expect(face({})).toEqual([true, 1]);
  expect(face(FIRE)).toEqual([false, 0]);
});
