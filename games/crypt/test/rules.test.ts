import { readFileSync } from 'node:fs';
import { cellUnder, distance, findMarkers, findPath, parseMap, times, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { createGame, rise, stepGame } from '../src/game.ts';

const room = (...rows) => createGame([parseMap(['#'.repeat(12), ...rows, '#'.repeat(12), '', '', 'Dk'].join('\n'))]);
const run = (game, ticks, held = () => ({})) =>
  times(ticks, () => stepGame(game, { move: ZERO, lookYaw: 0, lookPitch: 0, pressed: held(), held: held() }));

test.each(['ossuary', 'cistern', 'throne'])(
  'in %s the key can be reached, and the way on only through the gate',
  name => {
    const game = createGame([parseMap(readFileSync(new URL(`../src/${name}.level`, import.meta.url), 'utf8'))]);
    const { grid, plan, knight } = game;
    const [end] = [...'XB'].flatMap(marker => findMarkers(plan, marker));
    for (const prize of [...'kc'].flatMap(marker => findMarkers(plan, marker))) {
      expect(findPath(grid, knight.position, prize)).toBeDefined();
    }
    expect(findPath(grid, knight.position, end)).toBeUndefined();
    expect(findPath(plan, knight.position, end)).toBeDefined();
  },
);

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

test('a blow hurts a knight who stands, and not one who rolls', () => {
  const healthAfter = dodges => {
    const game = room('#....e.....#', '#....S.....#');
    run(game, 40, () => ({ ShiftLeft: dodges && game.bodies[1].attacking === 36 }));
    return game.knight.health;
  };
  expect([healthAfter(false), healthAfter(true)]).toEqual([5, 6]);
});

test('a bolt that is struck flies back and slays its wraith', () => {
  const game = room('#....w.....#', '#..........#', '#..........#', '#....S.....#');
  run(game, 150, () => ({ Space: game.bolts.some(bolt => distance(bolt.position, game.knight.position) < 3) }));
  expect([game.bodies.length, game.knight.health]).toEqual([2, 6]);
});

test('a whole ring of bolts, struck back, wounds the king once', () => {
  const game = room('#....B.....#', '#..........#', '#....S.....#');
  const king = game.bodies[1];
  game.bolts = times(12, () => ({ position: king.position, velocity: ZERO, isFriendly: true, damage: 2 }));
  run(game, 1);
  expect(king.health).toBe(78);
});

test('holding dodge rolls once', () => {
  const game = room('#....S.....#');
  const input = { move: ZERO, lookYaw: 0, lookPitch: 0, held: { KeyF: true } };
  times(60, tick => stepGame(game, { ...input, pressed: { KeyF: !tick } }));
  expect(game.dodging).toBe(0);
});

test('the warden drops the key, and a fallen knight rises at the open gate with his gold', () => {
  const game = createGame([parseMap('##D##\n#...#\n#.k.#\n#...#\n#.S.#\n#####')]);
  const { knight, bodies } = game;
  bodies[1].health = 1;
  run(game, 200, () => ({ Space: true }));
  expect(game.hasKey).toBe(true);
  knight.position = vec(5, 0, 3);
  run(game, 1);
  Object.assign(knight, { health: 0, position: vec(5, 0, 10) });
  rise(game);
  expect([knight.health, knight.position, game.grid === game.plan]).toEqual([6, vec(5, 0, 2.5), true]);
  expect(game.gold).toBeGreaterThan(0);
});

test('a pool burns', () => {
  const game = room('#.. .S.....#');
  game.knight.position = vec(7.5, 0, 2.5);
  run(game, 70);
  expect([cellUnder(game.grid, game.knight.position), game.knight.health]).toEqual([' ', 4]);
});
