// Plays with a gamepad for as long as the game is in play, or until `until`, an expression over its variables, holds.

import { pilot } from './pilot.ts';

const [DEAD_ZONE, TOP_TURN] = [0.2, 0.05];

/** How far to push a stick for the game to read this. */
const stick = (x, y) => {
  const push = Math.hypot(x, y);
  return [x, y].map(part => (push > 0.01 ? (part / push) * (DEAD_ZONE + push * (1 - DEAD_ZONE)) : 0));
};

export default async (player, style, until = 'false') => {
  while (player.read(`front.state === 'play' && !(${until})`) && player.tick < 60_000) {
    const { move, lookYaw, lookPitch, jump, bomb, claw, fire } = pilot(player.read('game'), style);
    await player.input({
      type: 'gamepad',
      axes: [...stick(move.x, move.z), ...stick(-lookYaw / TOP_TURN, -lookPitch / TOP_TURN)],
      buttons: [jump, 0, 0, 0, 0, bomb, claw, fire].map(button => (button ? 1 : 0)),
    });
    await player.step();
  }
};
