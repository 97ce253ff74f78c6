// Plays with a gamepad, until `lanterns` are lit or the fox stands on platform `stopAt`.

import { createPilot } from './pilot.ts';

const pilot = createPilot();

export default async (player, lanterns, stopAt = -1) => {
  const game = player.read('game');
  const arrived = () => game.fox.ground?.surface === stopAt;
  while (game.lit < lanterns && !arrived() && player.tick < 60_000) {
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
