// Plays the pure rules in Node.

import { vec } from 'pinch3d';
import { createGame, stepGame } from '../src/game.ts';
import { createPilot } from './pilot.ts';

/** Plays a game to its ending, and returns that. */
export const playLand = (game, isSkilled) => {
  const pilot = createPilot(game.land, isSkilled);
  for (;;) {
    const { steer, brake, drift, honk } = pilot(game);
    for (const pressed of [{ KeyE: honk }, {}]) {
      const ending = stepGame(game, {
        move: vec(steer, 0, 0),
        held: { Gas: true, Brake: brake, Space: drift },
        pressed,
      });
      if (ending) return ending;
    }
  }
};

/** Plays land after land until the storm wins. Returns each land's game, with the `startingSeconds` that it gave. */
export const playRun = (firstSeed, isSkilled) => {
  const games = [];
  for (let level = 0; ; level++) {
    const game = createGame(firstSeed + level, level, games.at(-1)?.score);
    games.push(Object.assign(game, { startingSeconds: game.seconds }));
    if (playLand(game, isSkilled) === 'lost') return games;
  }
};
