// Plays with a gamepad, until `lanterns` are lit or `ticks` have passed.
// A menu hides the touch buttons, so a phone asks it to stop at a loss.

import { createPilot } from './pilot.ts';

const pilot = createPilot({ daring: true });

export default async (player, lanterns, ticks = 40_000, stopsAtLoss = false) => {
  const lastTick = player.tick + ticks;
  const [game, front] = player.read('[game, front]');
  while (game.lit < lanterns && player.tick < lastTick && !(stopsAtLoss && front.state === 'lost')) {
    const { move, jump, dash } = pilot(game);
    const isInMenu = front.state !== 'play';
    await player.input({
      type: 'gamepad',
      axes: isInMenu ? [0, 0] : [move.x, move.z],
      buttons: isInMenu ? [player.tick % 2] : [Number(jump), 0, Number(dash)],
    });
    await player.step();
  }
  return { lit: game.lit, seconds: game.age };
};
