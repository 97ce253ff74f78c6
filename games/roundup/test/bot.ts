// Plays one land with a gamepad, from its title to its end, or for `ticks`.

import { createPilot } from './pilot.ts';

export default async (player, ticks = 20_000) => {
  const pad = (steer, pressed) =>
    player.input({
      type: 'gamepad',
      axes: [steer, 0],
      buttons: Array.from({ length: 10 }, (_, button) => Number(pressed.includes(button))),
    });
  while (player.read('state') !== 'play') {
    await pad(0, player.tick % 2 ? [9] : []);
    await player.step();
  }
  const game = player.read('game');
  const isOver = () => game.seconds <= 0 || game.delivered === game.strays.length;
  const pilot = createPilot(game.land);
  for (let tick = 0; tick < ticks && !isOver(); tick += 2) {
    const { steer, gas, brake } = pilot(game);
    await pad(Math.round(steer * 20) / 20, [gas && 7, brake && 6]);
    await player.step(2);
  }
  await pad(0, []);
  return { delivered: game.delivered, score: game.score, seconds: game.seconds };
};
