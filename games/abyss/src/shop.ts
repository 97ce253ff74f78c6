// What pearls buy, at each beacon.

import type { Game } from './game.ts';

export interface Ware {
  label: string;
  price: number;
  fit: (game: Game) => void;
}

export const WARES: Ware[] = [
  { label: '8 torpedoes', price: 2, fit: game => (game.ammo += 8) },
  { label: 'New hull', price: 3, fit: game => (game.hull = 1) },
  { label: 'More air', price: 5, fit: game => (game.tankSeconds += 20) },
  { label: 'More speed', price: 5, fit: game => (game.cruiseSpeed += 2) },
];

export const buy = (game: Game, { price, fit }: Ware): void => {
  if (game.pearls >= price) {
    game.pearls -= price;
    fit(game);
    game.events.push(['gleam', game.sub.position]);
  }
};
