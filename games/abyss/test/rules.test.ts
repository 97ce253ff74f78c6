import { add, times, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { chambers, rockNear } from '../src/caves.ts';
import { PING } from '../src/events.ts';
import { createGame, isLost, isWon, stepGame } from '../src/game.ts';

const idle = { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: {} };
const run = (game, ticks, input = {}) => times(ticks, () => stepGame(game, { ...idle, ...input }));
const FIRE = { pressed: { KeyF: true } };

test('the air runs out in a minute, and the dive goes on from the last beacon', () => {
  const game = Object.assign(createGame(), { found: 1 });
  while (!isLost(game)) run(game, 1);
  expect(game.age).toBeCloseTo(60, 0);
  run(game, 1);
  expect(game.sub.position).toEqual(chambers[0].position);
  expect(game.air).toBeCloseTo(1);
});

test('the surface wins only with every beacon', () => {
  const game = createGame();
  run(game, 150, { move: vec(0, 0, -1), held: { Space: true } });
  expect([game.sub.position.y, isWon(game), isWon({ ...game, found: 7 })]).toEqual([-2, false, true]);
});

test('the sonar pings toward the next beacon, and faster when near', () => {
  const pingsFrom = position => {
    const game = createGame();
    game.sub.position = position;
    run(game, 600);
    return game.events.filter(([event]) => event === PING).map(([, target]) => target);
  };
  const far = pingsFrom(vec(0, -14, 0));
  expect(far[0]).toEqual(chambers[0].position);
  expect(pingsFrom(add(chambers[0].position, vec(0, 0, 9))).length).toBeGreaterThan(far.length * 2);
});

test('a torpedo turns rock into water', () => {
  const game = Object.assign(createGame(), { eels: [] });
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
  const meet = input => {
    const game = createGame();
    const eel = game.eels[1];
    Object.assign(game, { eels: [eel], drifters: [] });
    game.sub.position = chambers[2].position;
    for (const segment of eel.body) segment.position = add(game.sub.position, vec(0, 0, -15));
    run(game, 300, input);
    return [game.hull < 0.9, game.eels.length];
  };
  expect(meet({})).toEqual([true, 1]);
  expect(meet(FIRE)).toEqual([false, 0]);
});
