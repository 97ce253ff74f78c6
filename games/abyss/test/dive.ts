// Plays the rules alone, in Node, until the first win or loss.

import { vec } from 'pinch3d';
import { createGame, isLost, isWon, stepGame } from '../src/game.ts';
import { buy } from '../src/shop.ts';
import { createPilot, nextPurchase } from './pilot.ts';

export const dive = (seed, style = {}) => {
  const game = createGame(seed);
  const pilot = createPilot(style);
  while (!isWon(game) && !isLost(game) && game.age < 600) {
    const { found } = game;
    const { throttle, rudder, planes, boost, fire } = pilot(game);
    const held = { Space: planes > 0, ShiftLeft: planes < 0, KeyE: boost };
    stepGame(game, {
      move: vec(-rudder * 0.7, 0, -throttle * 0.75),
      lookYaw: 0,
      lookPitch: 0,
      held,
      pressed: { KeyF: fire },
    });
    game.events = [];
    if (game.found === found) continue;
    while (nextPurchase(game)) buy(game, nextPurchase(game));
  }
  return game;
};
