// Plays the rules in Node.

import { createGame, LANTERNS, stepGame, wake } from '../src/game.ts';

/** Lets `pilot` play until the last lantern is lit or `seconds` have passed. `watch` sees the game after every tick. */
export const climb = (pilot, watch = _game => {}, seconds = 900) => {
  const game = createGame();
  let wasHeld = false;
  while (game.lit < LANTERNS && game.age < seconds) {
    const { move, jump, dash } = pilot(game);
    const pressed = { Space: jump && !wasHeld, KeyF: dash };
    wasHeld = jump;
    stepGame(game, { move, lookYaw: 0, lookPitch: 0, held: { Space: jump }, pressed });
    watch(game);
    game.events = [];
    if (!game.health) wake(game);
  }
  return game;
};
