// The castle's puzzles are fair. These need no browser, and stand a flat field in for the land.

import { add, bake, cube, floorBelow, normalize, raycast, UP, vec, ZERO } from 'pinch3d';
import { expect, test } from 'vitest';
import { castle } from '../src/castle.ts';
import { furniture } from '../src/furniture.ts';
import { createGame, stepGame } from '../src/game.ts';
import { MOON_DIRECTION } from '../src/moonlight.ts';

const stone = bake(castle().merge(furniture()));
const field = bake(cube(20, 1, 30).move(0, -0.5, 37));
const IDLE = { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: {} };

const isMoonlit = (game, point) => !raycast(game.world, point, normalize(MOON_DIRECTION), 99);
const gateAt = (game, x, y, z) =>
  game.doors.find(([{ shut }]) => `${Object.values(shut.position)}` === `${[x, y, z]}`)[0];

/** Each setting of `levers` that opens all of `gates`. */
const solutions = (game, levers, gates) =>
  Array.from({ length: 2 ** levers.length }, (_, bits) => levers.map((_, at) => !!((bits >> at) & 1))).filter(
    setting => {
      levers.forEach((lever, at) => (lever.on = setting[at]));
      stepGame(game, IDLE);
      return gates.every(gate => gate.open);
    },
  );

test("the hall's one solution is the levers that the moon touches, and it touches the key", () => {
  const game = createGame(field, stone);
  const levers = game.levers.filter(({ position }) => position.x === -10.5);
  const lit = levers.map(({ position }) => isMoonlit(game, position));
  expect(solutions(game, levers, [gateAt(game, -4, 0, -28)])).toEqual([lit]);
  expect(isMoonlit(game, game.prizes[0].position)).toBe(true);
});

test('the chapel has one solution', () => {
  const game = createGame(field, stone);
  const levers = game.levers.filter(({ position }) => position.z === -30);
  const gates = [11.4, 12.4, 13.4].map(x => gateAt(game, x, 0, -28));
  expect(solutions(game, levers, gates)).toEqual([[false, true, true]]);
});

test('the timed gate shuts again', () => {
  const game = createGame(field, stone);
  game.timed.on = true;
  const amounts = Array.from({ length: 540 }, () => {
    stepGame(game, IDLE);
    return gateAt(game, 0, 6, -19).amount;
  });
  expect([amounts[420], amounts[539]]).toEqual([1, 0]);
});

test('everything to use is offered to someone who stands beside it', () => {
  const game = createGame(field, stone);
  for (const thing of game.usables) {
    const offered = [0, 1.57, 3.14, 4.71].some(yaw => {
      const floor = floorBelow(game.world, add(thing.position, vec(Math.sin(yaw), 0, Math.cos(yaw)), 1.4), 2);
      if (!floor) return false;
      game.hero.position = floor.point;
      Object.assign(game.camera, { position: add(floor.point, UP, 1.6), yaw, pitch: -0.3 });
      stepGame(game, IDLE);
      return game.focus === thing;
    });
    expect(offered, `${thing.prompt} at ${Object.values(thing.position)}`).toBe(true);
  }
});

test('holding forward stops at the first lever, holding back stops in the hills, and the side arrows turn', () => {
  const hold = input => {
    const game = createGame(bake(cube(20, 1, 60).move(0, -0.5, 52)), stone);
    for (let tick = 0; tick < 420; tick++) stepGame(game, { ...IDLE, ...input });
    return game;
  };
  expect(hold({ move: vec(0, 0, -1) }).hero.position.z).toBeCloseTo(24.9, 0);
  expect(hold({ move: vec(0, 0, 1) }).hero.position.z).toBeLessThan(56);
  const turned = hold({ move: vec(-1, 0, 0), held: { ArrowLeft: true } });
  expect([turned.camera.yaw > 6, turned.hero.position.z]).toEqual([true, 44]);
});
