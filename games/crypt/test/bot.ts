// Plays with a gamepad until `until`, an expression over the game's variables, holds. In a menu it takes the first button.

import { pilot } from './pilot.ts';

export default async (player, until, fights = true) => {
  while (!player.read(until) && player.tick < 40_000) {
    const { move, strike, dodge } = pilot(player.read('game'));
    const isEven = player.tick % 2 === 0;
    const pad = document.querySelector('nav')
      ? { axes: [0, 0], buttons: [isEven] }
      : { axes: [move.x, move.z], buttons: [fights && strike, fights && dodge && isEven] };
    await player.input({ type: 'gamepad', axes: pad.axes, buttons: pad.buttons.map(Number) });
    await player.step();
  }
  return player.read('({ ...game.quest, maps: undefined, state: front.state })');
};
