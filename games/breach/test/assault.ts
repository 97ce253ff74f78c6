// A whole game on the rules alone, with the pilot at the controls.

import { createGame, stepGame } from '../src/game.ts';
import { pilot } from './pilot.ts';

/** It tries again after a defeat, up to `lives` in all. */
export const assault = (style, { arena = 0, lives = 1, mostSeconds = 900, until = () => false } = {}) => {
  let game = createGame(arena, 0);
  const result = { ending: undefined, defeats: 0, seconds: 0, longestChain: 0 };
  while (result.seconds < mostSeconds && !result.ending && !until(game)) {
    const { fire, bomb, claw, jump, ...steering } = pilot(game, style);
    const ending = stepGame(game, {
      ...steering,
      held: { KeyF: fire, Space: jump },
      pressed: { KeyQ: bomb, KeyE: claw },
    });
    game.events = [];
    result.seconds += 1 / 60;
    result.longestChain = Math.max(result.longestChain, game.chain);
    if (ending === 'lost' && ++result.defeats < lives) game = createGame(game.arena, game.banked);
    else result.ending = ending;
  }
  return { ...result, arena: game.arena, score: game.score };
};
