// What the title, the pause, the endings and the shop say.

import { createBest, type FrontState, formatTime, type MenuWords, menuButton, openMenu } from 'pinch3d';
import { zoneAt } from './caves.ts';
import type { Game } from './game.ts';
import { countPearls } from './hud.ts';
import { buy, WARES } from './shop.ts';

const ZONE_NAMES = ['Sunlit Reef', 'Lantern Grotto', 'The Furnace'];

export const bestTime = createBest('abyss:best');
export const bestHaul = createBest('abyss:pearls', Math.max);

export const wordsFor = (state: FrontState, game: Game): MenuWords => {
  const pearls = countPearls(game.pearls);
  const records = bestTime() > 0 ? `\nBest time ${formatTime(bestTime())}, best haul ${countPearls(bestHaul())}` : '';
  if (state === 'won')
    return ['Daylight', `Home in ${formatTime(game.age)} with ${pearls}${records}`, 'Dive again', 180];
  if (state === 'lost')
    return [game.hull > 0 ? 'Out of air' : 'Hull breached', game.pearls ? `${pearls} lost` : '', 'Dive again', 120];
  return state === 'title'
    ? ['ABYSS', `Seven beacons lie below.\nSo does something else.${records}`, 'Dive']
    : ['Paused', '', 'Dive'];
};

/** It opens again after each sale. */
export const openShop = (game: Game, waitTicks: number): void => {
  openMenu(
    ZONE_NAMES[zoneAt(game.sub.position.y)],
    `${countPearls(game.pearls)} to spend, or to bring home\nHull ${(game.hull * 100) | 0}%   Torpedoes: ${game.ammo | 0}`,
    [
      menuButton('Dive on'),
      ...WARES.map(ware => {
        const button = menuButton(`${ware.label}: ${countPearls(ware.price)}`, () => {
          buy(game, ware);
          openShop(game, 0);
        });
        if (game.pearls < ware.price) button.style.opacity = '0.5';
        return button;
      }),
    ],
    waitTicks,
  ).className = 'shop';
};
