import { add, distance, screenPoint, UP } from 'pinch3d';
import { beforeAll, expect, test } from 'vitest';
import { createGame, LANTERNS } from '../src/game.ts';
import { findLanding } from '../src/landing.ts';
import { RANKS, rankOf, scoreOf } from '../src/score.ts';
import { climb } from './climb.ts';
import { createPilot } from './pilot.ts';

/** The narrower side of any screen sees as much as this one. */
const SQUARE = { clientWidth: 100, clientHeight: 100 };

const isInFrame = (camera, point) => {
  const pixel = screenPoint(camera, SQUARE, point);
  return !!pixel && Math.max(Math.abs(pixel.x - 50), Math.abs(pixel.y - 50)) < 50;
};

const watchClimb = daring => {
  /** For each lantern, when the fox last stood by it, and when it first did. */
  const [left, reached] = [[], []];
  const bossFrames = [];
  const game = climb(createPilot({ daring }), ({ age, fox, foes, refuge, camera, platforms }) => {
    if (refuge.kind === 'lantern' && platforms[fox.ground?.surface] === refuge) {
      reached[refuge.stretch] ??= age;
      left[refuge.stretch] = age;
    }
    const boss = foes.find(foe => foe.breed === 'nightBat' && foe.post === refuge);
    if (boss)
      bossFrames.push(isInFrame(camera, add(boss.position, UP, boss.scale * 0.6)) && isInFrame(camera, fox.position));
  });
  return { game, bossFrames, secondsTo: lantern => reached[lantern] - left[lantern - 1] };
};

let daring;
let plain;
beforeAll(() => {
  [daring, plain] = [watchClimb(true), watchClimb(false)];
}, 170_000);

test('a daring pilot brings every cub home, and ranks well above one that keeps to the path', () => {
  expect(daring.game).toMatchObject({ lit: LANTERNS, cubsFound: 4 });
  expect(plain.game).toMatchObject({ lit: LANTERNS, cubsFound: 0 });
  const [high, low] = [daring, plain].map(({ game }) => rankOf(scoreOf(game)));
  expect(high - low).toBeGreaterThanOrEqual(2);
});

test.each([2, 5, 8, 11])('the short cut to lantern %i is quicker than the path', lantern => {
  expect(daring.secondsTo(lantern)).toBeLessThan(plain.secondsTo(lantern) - 2);
});

test('the Night Bat and the fox share the frame for nearly all of their fight', () => {
  const frames = [...daring.bossFrames, ...plain.bossFrames];
  expect(frames.filter(Boolean).length / frames.length).toBeGreaterThan(0.95);
});

test('the score counts time, cubs, fireflies and hits', () => {
  const run = { age: 300, cubsFound: 2, caught: 40, heartsLost: 5 };
  for (const better of [{ age: 290 }, { cubsFound: 3 }, { caught: 41 }, { heartsLost: 4 }])
    expect(scoreOf({ ...run, ...better }), JSON.stringify(better)).toBeGreaterThan(scoreOf(run));
  expect(RANKS[rankOf(scoreOf({ age: 200, cubsFound: 4, caught: 60, heartsLost: 2 }))]).toBe('Comet');
  expect(RANKS[rankOf(scoreOf({ age: 200, cubsFound: 0, caught: 60, heartsLost: 2 }))]).toBe('Night Prowler');
  expect(scoreOf({ age: 3600, cubsFound: 0, caught: 0, heartsLost: 99 })).toBe(0);
});

test('the mark shows where a running jump comes down, and is gone over the clouds', () => {
  const marks = [];
  let landed;
  climb(
    ({ age }) => ({ move: { x: 0, y: 0, z: -1 }, jump: age > 0.3 }),
    ({ fox, world, age }) => {
      if (age < 0.35 || landed) return;
      if (fox.grounded) landed = fox.position;
      else marks.push(findLanding(fox, world));
    },
    1.5,
  );
  expect(marks.length).toBeGreaterThan(30);
  for (const mark of marks) expect(distance(mark, landed)).toBeLessThan(0.5);

  const { fox, world } = createGame();
  expect(findLanding({ ...fox, position: { x: 170, y: 2, z: 0 } }, world)).toBeUndefined();
});
