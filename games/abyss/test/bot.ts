// Plays with a gamepad until a menu opens: the shop at a beacon, or an ending.

import { createPilot } from './pilot.ts';

const pilot = createPilot();

export default async player => {
  const game = player.read('game');
  for (let ticks = 0; ticks < 9000 && !document.querySelector('nav'); ticks++) {
    const { throttle, rudder, planes, boost, fire } = pilot(game);
    const buttons = [planes > 0, planes < 0, 0, 0, 0, 0, boost, fire].map(Number);
    await player.input({ type: 'gamepad', axes: [-rudder * 0.8, -throttle * 0.6 - 0.2], buttons });
    await player.step();
  }
  await player.input({ type: 'gamepad', axes: [0, 0], buttons: [] });
};
