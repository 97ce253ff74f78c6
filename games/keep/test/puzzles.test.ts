// The castle's puzzles are fair.

import { add, floorBelow, normalize, raycast, times, UP, vec } from 'pinch3d';
import { expect, test } from 'vitest';
import { stepGame } from '../src/game.ts';
import { MOON_DIRECTION } from '../src/moonlight.ts';
import { createNight, IDLE } from './night.ts';

const nights = times(8, seed => createNight(seed));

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
  for (const game of nights) {
    const levers = game.hall.map(({ lever }) => lever);
    const lit = levers.map(({ position }) => isMoonlit(game, position));
    expect(solutions(game, levers, [gateAt(game, -4, 0, -28)])).toEqual([lit]);
    expect(isMoonlit(game, game.prizes[0].position)).toBe(true);
  }
});

test('the chapel has one solution, which is not to leave it alone', () => {
  for (const game of nights) {
    const levers = game.chapel.map(({ lever }) => lever);
    const gates = [11.4, 12.4, 13.4].map(x => gateAt(game, x, 0, -28));
    expect(solutions(game, levers, gates)).toEqual([expect.arrayContaining([true])]);
  }
});

test("the answers, and the places of the crypt's levers, differ from night to night", () => {
  const kinds = describe => new Set(nights.map(game => `${describe(game)}`)).size;
  expect(kinds(game => game.hall.map(({ answer }) => answer))).toBeGreaterThan(3);
  expect(kinds(game => game.chapel.map(({ answer }) => answer))).toBeGreaterThan(2);
  expect(kinds(game => game.crypt.map(({ position }) => position.z))).toBeGreaterThan(3);
});

test('the timed gate shuts again', () => {
  const game = createNight();
  game.timed.on = true;
  const amounts = Array.from({ length: 540 }, () => {
    stepGame(game, IDLE);
    return gateAt(game, 0, 6, -19).amount;
  });
  expect([amounts[420], amounts[539]]).toEqual([1, 0]);
});

test('everything to use is offered to someone who stands beside it', () => {
  const game = createNight();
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
    const game = createNight();
    for (let tick = 0; tick < 420; tick++) stepGame(game, { ...IDLE, ...input });
    return game;
  };
  expect(hold({ move: vec(0, 0, -1) }).hero.position.z).toBeCloseTo(24.9, 0);
  expect(hold({ move: vec(0, 0, 1) }).hero.position.z).toBeLessThan(56);
  const turned = hold({ move: vec(-1, 0, 0), held: { ArrowLeft: true } });
  expect(turned.camera.yaw).toBeGreaterThan(6);
  expect(turned.hero.position.z).toBeCloseTo(44, 0);
});
