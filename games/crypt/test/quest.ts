// A whole quest on the rules alone, with the pilot at the controls.

import { readFileSync } from 'node:fs';
import { parseMap } from 'pinch3d';
import { isBoonDue, offerBoons, takeBoon } from '../src/boons.ts';
import { createGame, createQuest, rise, stepGame } from '../src/game.ts';
import { pilot } from './pilot.ts';

export const MAPS = ['ossuary', 'cistern', 'throne'].map(name =>
  parseMap(readFileSync(new URL(`../src/${name}.level`, import.meta.url), 'utf8')),
);

/** `pick` is which of the three boons it takes each time. */
export const playQuest = (dodges, pick, mostSeconds) => {
  const quest = createQuest(MAPS);
  let game = createGame(quest);
  while (game.ending !== 'won' && quest.seconds < mostSeconds) {
    const { move, strike, dodge } = pilot(game, dodges);
    game = stepGame(game, { move, lookYaw: 0, lookPitch: 0, held: { Space: strike }, pressed: { ShiftLeft: dodge } });
    game.events = [];
    if (game.ending === 'lost') game = rise(game);
    else if (isBoonDue(game)) takeBoon(game, offerBoons(game)[pick]);
  }
  return { ...quest, hasWon: game.ending === 'won' };
};
