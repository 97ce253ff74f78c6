// Plays Keep with a gamepad, along a route of places to walk to and things to use. It reads the game, and never writes.

import { clamp, mixAngle, rotateY, subtract, toArray, type Vec, vec } from 'pinch3d';
import type { Player } from 'pinch3d/testing';
import type { Game } from '../src/game.ts';

/** Walk to x and z; use the thing nearest to x, y and z; or wait for so many seconds. */
type Step = [x: number, z: number] | ['use', number, number, number] | number;

// biome-ignore format: a line to each errand
export const LEGS: Record<string, Step[]> = {
  bridge: [[1.5, 26.5], ['use', 2.5, 1, 25], 4, [0, 25], [0, 8]],
  towers: [
    [11, -5.6], [13.8, -5.6], [13.8, 6], [17, 6], [17, 11.7], [17.6, 12.4], ['use', 19, 7, 13],
    [16.5, 11.7], [-17.3, 11.7], ['use', -19, 7, 12.3], [-11, 11.7], [-11, 8], [-11, -7],
  ],
  hall: [
    [-11, -11], [-9, -11.6], ['use', -10.5, 1, -12.6], [-9, -20], ['use', -10.5, 1, -20.6], [-9, -24], ['use', -10.5, 1, -24.6],
    [-8, -28], [7.5, -28],
  ],
  chapel: [[8.5, -28.6], ['use', 8.5, 1, -30], [10, -28.6], ['use', 10, 1, -30], [10.5, -28], [16, -28], 4.5],
  key: [[13, -27.7], ['use', 13, 7, -29], [0, -28], [0, -14], [7, -13.4], ['use', 8.5, 7.2, -12.2], [10, -14], [13, -14], 1],
  descent: [[10, -15.7], ['use', 10, 1.4, -17.5], 2, [10, -29], [-4, -29], [-4, -2]],
  crown: [[-4, -1], ['use', -4, -5, 1]],
  escape: [
    [-4, -5], [-14.5, -5], ['use', -16, -5, -5], [-12, -5], [-12, -1], [-16, -1], [-16, 5.5], ['use', -16, -5, 7],
    [-15, 7], [2.5, 7], ['use', 4, -5, 7], [4, 6], [4, -5], [10, -5], [10, 7], [0, 8], [0, 30],
  ],
};

const PATIENCE_TICKS = 900;
/** The game ignores the first fifth of a stick's travel. */
const push = (amount: number): number =>
  Math.abs(amount) < 0.02 ? 0 : Math.sign(amount) * 0.2 + clamp(amount, -1, 1) * 0.8;
const round = (value: number): number => Math.round(value * 100) / 100;

/** Plays the named legs, or all of them. */
export default async (player: Player, ...names: string[]): Promise<void> => {
  const game = player.read<Game>('game');
  const hold = async (move: Vec, turn = 0, tilt = 0, buttons: number[] = []): Promise<void> => {
    await player.input({ type: 'gamepad', axes: [move.x, move.z, push(-turn), push(-tilt)].map(round), buttons });
    await player.step();
  };
  const turnTo = (offset: Vec): number =>
    (mixAngle(game.camera.yaw, Math.atan2(-offset.x, -offset.z), 1) - game.camera.yaw) * 8;
  const still = vec(0, 0, 0);

  const perform = async (step: Step): Promise<void> => {
    for (let tick = 0; tick < PATIENCE_TICKS; tick++) {
      if (game.won) return;
      if (game.lost) break;
      const { camera, hero } = game;
      if (typeof step === 'number') {
        if (tick >= step * 60) return;
        await hold(still);
      } else if (step[0] === 'use') {
        const offset = subtract(vec(step[1], step[2], step[3]), camera.position);
        const tilt = (Math.atan2(offset.y, Math.hypot(offset.x, offset.z)) - camera.pitch) * 8;
        const aimed = Math.hypot(turnTo(offset), tilt) < 1;
        await hold(still, turnTo(offset), tilt, [+(aimed && tick % 2 === 1)]);
        if (game.used) return;
      } else {
        const offset = vec(step[0] - hero.position.x, 0, step[1] - hero.position.z);
        const away = Math.hypot(offset.x, offset.z);
        if (away < 0.25) return;
        await hold(rotateY(vec(offset.x / away, 0, offset.z / away), -camera.yaw), turnTo(offset), -camera.pitch * 2);
      }
    }
    throw new Error(
      `The bot ${game.lost ? 'lost' : 'is stuck'} at ${toArray(game.hero.position).map(round)}, on the step ${step}.`,
    );
  };

  if (!game.seconds) await hold(still, 0, 0, [1]);
  for (const name of names.length ? names : Object.keys(LEGS)) for (const step of LEGS[name]) await perform(step);
  await hold(still);
};
