// Plays with a gamepad until `until`, an expression over the game's variables, holds. After a fall it tries again.

import { pilot } from './pilot.ts';

export default async (player, until, fights = true) => {
  while (!player.read(until) && player.tick < 40_000) {
    const { move, strike, dodge } = pilot(player.read('game'));
    const isWaiting = player.read('state') !== 'play';
    const buttons = Array(10).fill(0);
    buttons[0] = Number(fights && strike);
    buttons[1] = Number(fights && dodge && player.tick % 2 === 0);
    buttons[9] = isWaiting ? player.tick % 2 : 0;
    await player.input({ type: 'gamepad', axes: [move.x, move.z], buttons });
    await player.step();
  }
  return player.read('({ depth: game.depth, health: game.knight.health, seconds: game.age, state })');
};
