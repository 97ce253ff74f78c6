// Plays with a gamepad, until `lanterns` are lit, the fox stands on platform `stopAt`, or `ticks` have passed.

import { createPilot } from './pilot.ts';

const pilot = createPilot();

export default async (player, lanterns, stopAt = -1, ticks = 40_000) => {
  const lastTick = player.tick + ticks;
  const game = player.read('game');
  const arrived = () => game.fox.ground?.surface === stopAt;
  while (game.lit < lanterns && !arrived() && player.tick < lastTick) {
    const { move, jump } = pilot(game);
    const waiting = player.read('state') !== 'play';
    await player.input({
      type: 'gamepad',
      axes: [move.x, move.z],
      buttons: [Number(waiting ? player.tick % 2 : jump)],
    });
    await player.step();
  }
  return { lit: game.lit, seconds: game.age };
};
