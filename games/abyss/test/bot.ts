// Plays with a gamepad until `beacons` are found (8 means the surface), or the next is within `range` metres.

import { distance } from 'pinch3d';
import { goalOf } from '../src/game.ts';
import { createPilot } from './pilot.ts';

const pilot = createPilot();

export default async (player, beacons, range = 0) => {
  const game = player.read('game');
  const arrived = () => game.found >= beacons && (!range || distance(goalOf(game), game.sub.position) < range);
  while (!arrived() && player.read('state') !== 'end' && player.tick < 40_000) {
    const { throttle, rudder, planes, boost, fire } = pilot(game);
    const isWaiting = player.read('state') !== 'play';
    const buttons = [isWaiting ? player.tick % 2 : planes > 0, planes < 0, 0, 0, 0, 0, boost, fire].map(Number);
    await player.input({ type: 'gamepad', axes: [-rudder * 0.8, -throttle * 0.6 - 0.2], buttons });
    await player.step();
  }
  return { found: game.found, seconds: game.age };
};
