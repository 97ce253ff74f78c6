import { cellUnder, distance, findMarkers, findPath, parseMap, times, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { boonPrice, EMBERS, isBoonDue, offerBoons, REACH, STORM, THIRST, takeBoon, WRATH } from '../src/boons.ts';
import { createGame, createQuest, rise, stepGame } from '../src/game.ts';
import { KING, SKELETON, WARDEN } from '../src/kinds.ts';
import { MAPS, playQuest } from './quest.ts';

const floor = text => createGame(createQuest([parseMap(text)]));
const room = (...rows) => floor(['#'.repeat(12), ...rows, '#'.repeat(12), '', '', 'D'].join('\n'));
const run = (game, ticks, held = () => ({})) =>
  times(ticks, () => stepGame(game, { move: ZERO, lookYaw: 0, lookPitch: 0, pressed: held(), held: held() }));

test.each([0, 2])('one who times his dodges wins without a fall, taking boon %i of each offer', pick => {
  const { hasWon, falls, boons } = playQuest(true, pick, 200);
  expect({ hasWon, falls }).toEqual({ hasWon: true, falls: 0 });
  expect(boons.length).toBeGreaterThan(2);
});

test('one who never dodges gets past the warden, but has not won in twice the time', () => {
  const { hasWon, falls, depth } = playQuest(false, 0, 260);
  expect(hasWon).toBe(false);
  expect(falls).toBeGreaterThan(4);
  expect(depth).toBeGreaterThan(0);
});

test.each([
  [0, 'k', 'X'],
  [1, 'UUU', 'X'],
  [2, 'B', 'B'],
])('on floor %i the quarry is %s, and %s lies beyond the gate', (depth, markers, end) => {
  const { grid, plan, knight, quarries } = createGame(createQuest(MAPS, depth));
  expect(quarries.map(body => body.kind.marker).join('')).toBe(markers);
  for (const prize of [...'kUc'].flatMap(marker => findMarkers(plan, marker)))
    expect(findPath(grid, knight.position, prize)).toBeDefined();
  expect(findPath(grid, knight.position, findMarkers(plan, end)[0])).toBeUndefined();
  expect(findPath(plan, knight.position, findMarkers(plan, end)[0])).toBeDefined();
});

test.each(['e', 'w'])('%s sees, chases, searches where it last saw the knight, and gives up', marker => {
  const game = room(`#${marker}......#..#`, ...times(5, () => '#.......#..#'), '#S......#..#');
  const [knight, foe] = game.bodies;
  run(game, 20);
  expect(foe.position.z).toBeGreaterThan(3);
  const lastSeen = knight.position;
  knight.position = vec(24, 0, 5);
  const gaps = times(500, () => run(game, 1) && distance(foe.position, lastSeen));
  const arrival = gaps.findIndex(gap => gap < 1.1);
  expect(arrival).toBeGreaterThan(0);
  expect(Math.max(...gaps.slice(arrival))).toBeGreaterThan(1.5);
  expect([foe.searching, knight.health]).toEqual([0, 6]);
});

/** A warden's first blow, and a dodge so many ticks before it. */
const meetBlow = (ticksBefore, boons = []) => {
  const game = room('#....k.....#', '#....S.....#');
  game.quest.boons = boons;
  game.knight.health = 4;
  run(game, 40, () => ({ ShiftLeft: game.bodies[1].attacking === WARDEN.attackTicks / 2 + ticksBefore }));
  return game;
};

test('a blow hurts a knight who stands, an early roll saves him, and a timed one also sets his blade ablaze', () => {
  const outcomes = [Infinity, 20, 5].map(ticks => meetBlow(ticks)).map(game => [game.knight.health, game.blazing > 0]);
  expect(outcomes).toEqual([
    [3, false],
    [4, false],
    [4, true],
  ]);
});

/** The harm that the knight does to a soul urn so many metres ahead, with one press. */
const harm = (gap, { boons = [], attacks = 0, blazing = 0, key = 'Space' } = {}) => {
  const game = room('#....U.....#', '#..........#', '#..........#', '#....S.....#');
  const [knight, urn] = game.bodies;
  Object.assign(knight, { attacks, yaw: 0, position: { ...urn.position, z: urn.position.z + gap } });
  game.quest.boons = boons;
  game.blazing = blazing;
  run(game, 1, () => ({ [key]: true }));
  run(game, 40);
  return urn.kind.health - urn.health;
};

test('a blazing blade does double harm, and each boon does as it says', () => {
  expect([harm(2), harm(2, { blazing: 99 })]).toEqual([1, 2]);
  expect([harm(4.4), harm(4.4, { boons: [REACH] })]).toEqual([0, 1]);
  expect([[], [WRATH], [WRATH, WRATH]].map(boons => harm(2, { attacks: 2, boons }))).toEqual([2, 3, 4]);
  expect([[], [STORM]].map(boons => harm(7, { attacks: 2, boons }))).toEqual([0, 2]);
  expect([[], [EMBERS]].map(boons => harm(2, { key: 'KeyF', boons }) > 0)).toEqual([false, true]);
  expect(meetBlow(5, [THIRST]).knight.health).toBe(5);
});

test('gold buys one of three boons when the hunt is over, which heals, and the next costs more', () => {
  const game = room('#....e.....#', '#....S.....#');
  const price = boonPrice(game);
  game.quest.gold = price + 1;
  game.knight.health = 3;
  run(game, 1);
  expect(isBoonDue(game)).toBe(false);
  game.bodies[1].searching = 0;
  expect(isBoonDue(game)).toBe(true);
  const offers = times(20, () => offerBoons(game));
  expect(offers.every(offer => new Set(offer).size === 3)).toBe(true);
  expect(new Set(offers.flat()).size).toBe(5);
  takeBoon(game, STORM);
  expect([game.quest.gold, game.quest.boons, game.knight.health]).toEqual([1, [STORM], 6]);
  expect(boonPrice(game)).toBeGreaterThan(price);
});

test('a bolt that is struck flies back and slays its wraith', () => {
  const game = room('#....w.....#', '#..........#', '#..........#', '#....S.....#');
  run(game, 150, () => ({ Space: game.bolts.some(bolt => distance(bolt.position, game.knight.position) < 3) }));
  expect([game.bodies.length, game.knight.health]).toEqual([1, 6]);
});

test('a whole ring of bolts, struck back, wounds the king once', () => {
  const game = room('#....B.....#', '#..........#', '#....S.....#');
  const king = game.bodies[1];
  game.bolts = times(12, () => ({ position: king.position, velocity: ZERO, isFriendly: true }));
  run(game, 1);
  expect(king.health).toBe(KING.health - 2);
});

test('a soul urn raises the dead, and an idol spits bolts', () => {
  const game = room('#.U......I.#', '#..........#', '#....S.....#');
  run(game, 160);
  expect(game.bodies.filter(body => body.kind === SKELETON)).toHaveLength(1);
  expect(game.bolts.length).toBeGreaterThan(0);
});

test('holding dodge rolls once', () => {
  const game = room('#....S.....#');
  const input = { move: ZERO, lookYaw: 0, lookPitch: 0, held: { KeyF: true } };
  times(60, tick => stepGame(game, { ...input, pressed: { KeyF: tick === 0 } }));
  expect(game.dodging).toBe(0);
});

test("the warden's death opens the gate, and a fall undoes it and costs the gold and the newest boon", () => {
  const game = floor('##D##\n#...#\n#.k.#\n#...#\n#.S.#\n#####');
  game.quest.boons = [THIRST, WRATH];
  game.bodies[1].health = 1;
  run(game, 1);
  expect(game.grid).not.toBe(game.plan);
  run(game, 200, () => ({ Space: true }));
  expect(game.grid).toBe(game.plan);
  expect(game.quest.gold).toBeGreaterThan(0);
  const risen = rise(game);
  expect(risen.quest).toMatchObject({ gold: 0, boons: [THIRST], falls: 1 });
  expect(risen.quest.seconds).toBeGreaterThan(3);
  expect([risen.grid === risen.plan, risen.quarries[0].health]).toEqual([false, WARDEN.health]);
});

test('a pool burns, to the death', () => {
  const game = room('#.. .S.....#');
  game.knight.position = vec(7.5, 0, 2.5);
  run(game, 70);
  expect([cellUnder(game.grid, game.knight.position), game.knight.health]).toEqual([' ', 4]);
  run(game, 235);
  expect(game.ending).toBe('lost');
});
