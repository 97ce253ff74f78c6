// Gold buys boons, one of three at a time, and each also heals. A boon is known by the words on its button.

import { times } from 'pinch3d';
import { KNIGHT } from './kinds.ts';
import type { Game } from './state.ts';

export const STORM = 'Spins throw light';
export const REACH = 'A longer blade';
export const THIRST = 'Timed dodges heal';
export const WRATH = 'Spins strike harder';
export const EMBERS = 'Dodges burn the dead';
const BOONS = [STORM, REACH, THIRST, WRATH, EMBERS];

/** How many times the knight has taken a boon. */
export const strengthOf = ({ quest }: Game, boon: string): number => quest.boons.filter(each => each === boon).length;

export const boonPrice = ({ quest }: Game): number => 15 + quest.boons.length * 15;

/** An offer waits until no foe is on the hunt. */
export const isBoonDue = (game: Game): boolean =>
  game.quest.gold >= boonPrice(game) && !game.bodies.some(body => body.searching > 0);

export const offerBoons = (game: Game): string[] => {
  const first = game.random(0, BOONS.length) | 0;
  return times(3, index => BOONS[(first + index) % BOONS.length]);
};

export const takeBoon = (game: Game, boon: string): void => {
  game.quest.gold -= boonPrice(game);
  game.quest.boons.push(boon);
  game.knight.health = KNIGHT.health;
  game.events.push(['reward', game.knight.position]);
};
