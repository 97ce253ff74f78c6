import { add, ahead, distance, rotateY, terrainHeight, times, trailAt, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { createGame, stepGame } from '../src/game.ts';
import { createLand, onGround } from '../src/land.ts';
import { regions } from '../src/regions.ts';
import { playRun } from './run.ts';

const lands = times(6, index => createLand(regions[index % 3], index + 1));

const play = (game, ticks, { move = ZERO, held = {}, pressed = {} } = {}) =>
  times(ticks, () => stepGame(game, { move, held, pressed, lookYaw: 0, lookPitch: 0 }));

/** A game with nothing in the way. */
const openCountry = () => {
  const game = createGame(1);
  game.land.posts = [];
  return { ...game, stars: [], props: [], twisters: [] };
};

test.each(lands.map(land => [land.seed, land]))(
  'land %s has water, over 5,000 plants and rocks off it, and a start that faces dry ground',
  (_, land) => {
    const { terrain, trees, grass, rocks, hideouts, posts, heading } = land;
    const way = times(60, metres => ahead(ZERO, heading, metres));
    expect(way.filter(({ x, z }) => terrainHeight(terrain, x, z) < 0)).toEqual([]);
    const things = [...trees, ...grass, ...rocks].map(({ position }) => position);
    expect(things.length).toBeGreaterThan(5000);
    expect(things.filter(({ x, z }) => terrainHeight(terrain, x, z) <= 0 || trailAt(terrain, x, z) >= 0.5)).toEqual([]);
    expect(terrain.points.filter(({ y }) => y < 0).length).toBeGreaterThan(500);
    for (const { position } of hideouts)
      expect(posts.filter(([post, radius]) => distance(post, position) < radius - 3)).toEqual([]);
  },
);

test('the clock presses on every land, and a skilled driver gets further and scores more than a careless one', () => {
  const [skilled, careless] = [true, false].map(isSkilled => playRun(1, isSkilled));
  expect(skilled.length).toBeGreaterThan(3);
  expect(careless.length).toBeLessThanOrEqual(3);
  expect(skilled.at(-1).score).toBeGreaterThan(careless.at(-1).score * 1.25);
  for (const game of careless) expect(game.seconds).toBeLessThan(game.startingSeconds - 15);
  skilled.slice(1).forEach((game, before) => {
    expect(game.startingSeconds).toBeLessThan(skilled[before].startingSeconds);
    expect(game.score).toBeGreaterThan(skilled[before].score);
  });
}, 120_000);

test('a climate comes round again as a new land, with more twisters', () => {
  const [first, fourth] = [createGame(1), createGame(4, 3)];
  expect(fourth.land.region).toBe(first.land.region);
  expect(fourth.land.hideouts).not.toEqual(first.land.hideouts);
  expect([first.twisters.length, fourth.twisters.length]).toEqual([1, 4]);
});

test('a ramp earns seconds and score, and a spin earns more', () => {
  const jump = spins => {
    const game = openCountry();
    const { position, yaw } = game.land.ramps[0];
    const start = onGround(game.land, add(position, rotateY(vec(0, 0, 12), yaw)));
    Object.assign(game.truck, { position: start, yaw, travel: yaw, speed: 30 });
    for (let tick = 0; tick < 200 && !game.score; tick++) {
      const isSpinning = spins && game.airTime > 0.1 && game.spin > -6;
      play(game, 1, { move: vec(isSpinning ? 1 : 0, 0, -1), held: { Space: isSpinning } });
    }
    return game;
  };
  const [plain, spun] = [jump(false), jump(true)];
  expect(plain.news).toMatch(/^Big air!\n\+1 sec/);
  expect(spun.news).toContain('360 spin!');
  expect(spun.score - plain.score).toBeGreaterThan(150);
});

test('a long drift ends in a turbo, and a short one does not', () => {
  const boostAfter = ticks => {
    const game = openCountry();
    game.truck.speed = 20;
    play(game, ticks, { move: vec(1, 0, -1), held: { Space: true } });
    play(game, 1);
    return game.boost;
  };
  expect(boostAfter(20)).toBeLessThan(0);
  expect(boostAfter(60)).toBeGreaterThan(1);
});

test('a pig bolts, comes to the horn, and is blown away by a twister', () => {
  const game = openCountry();
  const pig = game.strays[2];
  pig.position = onGround(game.land, rotateY(vec(0, 0, -9), game.land.heading));
  play(game, 60);
  expect(distance(pig.position, game.truck.position)).toBeGreaterThan(18);
  play(game, 1, { pressed: { KeyE: true } });
  play(game, 120);
  expect(game.riders).toEqual([pig]);
  game.twisters = [{ position: add(game.truck.position, vec(10, 0, 0)), rest: 0 }];
  play(game, 90);
  expect(game.riders).toEqual([]);
});

test('only its own farm takes an animal', () => {
  const game = openCountry();
  game.riders.push(Object.assign(game.strays[1], { isFound: true }));
  const deliveredAt = kind => {
    game.truck.position = { ...game.land.farms[kind] };
    play(game, 1);
    return game.delivered;
  };
  expect([0, 2, 1].map(deliveredAt)).toEqual([0, 0, 1]);
  expect(game.seconds).toBeCloseTo(80, 0);
});

test('a sagging thumb does not brake, a full pull reverses, and a truck nosed into a barn can steer away', () => {
  const speedWith = pull => {
    const game = openCountry();
    play(game, 40, { move: vec(0, 0, pull), held: { Gas: true } });
    return game.truck.speed;
  };
  expect(speedWith(0.4)).toBe(speedWith(0));
  expect(speedWith(1)).toBeLessThan(-3);
  const game = openCountry();
  game.land.posts = [[add(game.truck.position, rotateY(vec(0, 0, -8), game.truck.yaw)), 8]];
  play(game, 90, { move: vec(0.7, 0, -0.7) });
  expect(game.truck.speed).toBeGreaterThan(6);
});
