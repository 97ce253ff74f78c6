// Plays the land under way with a gamepad, to its end, or for `ticks`. It brakes with the stick, as a thumb must.

import { createPilot } from './pilot.ts';

export default async (player, ticks = 20_000) => {
  const pad = (axes, pressed) =>
    player.input({
      type: 'gamepad',
      axes,
      buttons: Array.from({ length: 8 }, (_, button) => Number(pressed.includes(button))),
    });
  const [game, front] = player.read('[game, front]');
  const pilot = createPilot(game.land);
  for (let tick = 0; tick < ticks && front.state === 'play'; tick += 2) {
    const { steer, brake, drift, honk } = pilot(game);
    await pad([Math.round(steer * 20) / 20, brake ? 1 : 0], [7, drift && 0, honk && 2]);
    await player.step(2);
  }
  await pad([0, 0], []);
  return { delivered: game.delivered, score: game.score, seconds: game.seconds };
};
