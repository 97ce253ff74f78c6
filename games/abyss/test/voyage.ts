// Plays from beacon to beacon in a browser, through the shops and any losses, until the surface.

import { nextPurchase } from './pilot.ts';

/** `sail` runs bot.ts, `choose(words)` chooses the menu's button that starts so, and `read` and `step` are the driver's. */
export const voyage = async ({ sail, choose, read, step }) => {
  const wanted = async () =>
    nextPurchase(await read('({ pearls: game.pearls, hull: game.hull, ammo: game.ammo, found: game.found })'));
  for (let leg = 0; leg < 20; leg++) {
    await sail();
    const state = await read('front.state');
    if (state === 'won') return;
    await step(125);
    while (state === 'play' && (await wanted())) await choose((await wanted()).label);
    await choose('Dive');
  }
};
