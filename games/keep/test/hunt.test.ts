// The queen's hunt, and what skill is worth against it.

import { distance, vec } from 'pinch3d';
import { expect, test } from 'vitest';
import { stageEnding } from '../src/endings.ts';
import { revive, stepGame } from '../src/game.ts';
import { createNight, IDLE, playNight } from './night.ts';

const run = (game, ticks, input = {}) => {
  for (let tick = 0; tick < ticks && !game.ending; tick++) stepGame(game, { ...IDLE, ...input });
};

/** The player faces north, and the queen is on her way from `queenAt`. */
const hunted = (heroAt, queenAt) => {
  const game = createNight();
  game.hero.position = heroAt;
  run(game, 20);
  Object.assign(game.queen, { position: queenAt, restSeconds: -2 });
  return game;
};

test.for([1, 2])('on night %i she rises within 15 seconds, and a bot that looks behind it escapes', async seed => {
  const game = createNight(seed);
  const risings = await playNight(game, {});
  expect(game.ending).toBe('escaped');
  expect(risings[0]).toBeLessThan(15);
  expect(risings.length).toBeGreaterThan(5);
});

test('a bot that reads every page frees her, even if it is slow to turn', async () => {
  const game = createNight(4);
  await playNight(game, { reads: true, reactionSeconds: 1 });
  expect([game.ending, game.pagesRead]).toEqual(['freed', 5]);
});

test.for([1, 2, 3])('on night %i a bot that never looks behind it is caught before the first tower', async seed => {
  const game = createNight(seed);
  await playNight(game, { isCareless: true });
  expect([game.ending, game.goal()]).toEqual(['caught', 'Pull both tower levers']);
});

test('unwatched, she catches a player who runs', () => {
  const game = hunted(vec(0, 0, 8), vec(0, 1.6, 12));
  run(game, 150, { move: vec(0, 0, -1) });
  expect(game.ending).toBe('caught');
});

test('watched, she stands still until the stare sends her away', () => {
  const game = hunted(vec(0, 0, 8), vec(0, 1.6, 5));
  run(game, 60);
  expect(game.queen.position).toEqual(vec(0, 1.6, 5));
  run(game, 20);
  expect(distance(game.queen.position, game.camera.position)).toBeGreaterThan(20);
});

test('a wall hides her from a stare, so she comes through it and stops there', () => {
  const game = hunted(vec(-8, 0, -4), vec(-8, 1.6, -12));
  run(game, 60);
  expect(game.queen.isWatched).toBe(true);
  expect(game.queen.position.z).toBeGreaterThan(-8.5);
  expect(game.queen.position.z).toBeLessThan(-6);
});

test('being caught costs half a minute, and the player wakes where they last used something', async () => {
  const game = createNight();
  await playNight(game, { isCareless: true });
  const { seconds } = game;
  revive(game);
  run(game, 60);
  expect(game.ending).toBeUndefined();
  expect(game.seconds).toBeCloseTo(seconds + 31);
  expect(distance(game.hero.position, game.levers[0].position)).toBeLessThan(3);
});

test('the bridge rises behind one who escapes, and stays down for one who frees her', () => {
  const bridgeAfter = ending => {
    const game = createNight();
    game.levers[0].on = true;
    run(game, 250);
    game.ending = ending;
    for (let tick = 0; tick < 250; tick++) stageEnding(game);
    return game.drawbridge.amount;
  };
  expect([bridgeAfter('escaped'), bridgeAfter('freed')]).toEqual([0, 1]);
});
