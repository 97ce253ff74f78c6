// Compares what a project draws with a recorded screenshot, closely enough to notice that a small object is gone, and
// loosely enough to allow for another version of the browser.

import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Game, Picture } from 'pinch3d/testing';
import { expect } from 'vitest';
import { decodePng } from '../../tools/browser/picture.ts';

export const PICTURE_SIZE = { width: 160, height: 100 };
const TICKS = 30;
/** Colours are averaged over squares this wide, so an edge may move by a pixel. */
const SQUARE = 4;
/** Levels out of 255 by which a square's colour may differ. */
const TOLERANCE = 12;
/** Out of 1,000. */
export const MOST_SQUARES_CHANGED = 5;
const RECORD = 'If it is meant to look so, record it with `PINCH3D_RECORD=1 npm test -- test/projects.test.ts`.';

const pathOf = (example: string): string =>
  fileURLToPath(new URL(`../snapshots/pictures/${example}.png`, import.meta.url));

export const recordedPicture = (example: string): Promise<Picture> => decodePng(readFileSync(pathOf(example)));

export const squaresChanged = (a: Picture, b: Picture): number => {
  let changed = 0;
  for (let top = 0; top < PICTURE_SIZE.height; top += SQUARE) {
    for (let left = 0; left < PICTURE_SIZE.width; left += SQUARE) {
      const sums = [0, 0, 0];
      for (let y = top; y < top + SQUARE; y++)
        for (let x = left; x < left + SQUARE; x++)
          for (const channel of [0, 1, 2]) sums[channel] += a.at(x, y)[channel] - b.at(x, y)[channel];
      if (sums.some(sum => Math.abs(sum) > TOLERANCE * SQUARE ** 2)) changed++;
    }
  }
  return changed;
};

/** Plays a moment, and leaves only the canvas showing: text would depend on the machine's fonts. */
export const pose = async (game: Game): Promise<void> => {
  await game.step(TICKS);
  await game.evaluate(() => {
    for (const element of document.querySelectorAll<HTMLElement>('body, body *'))
      element.style.visibility = element === document.querySelector('canvas') ? 'visible' : 'hidden';
  });
};

export const recordPicture = (game: Game, example: string): Promise<Uint8Array> => game.screenshot(pathOf(example));

/** The game is open at `PICTURE_SIZE`, and posed. */
export const expectPictureOf = async (game: Game, example: string): Promise<void> => {
  expect(existsSync(pathOf(example)), `${example} has no recorded picture. ${RECORD}`).toBe(true);
  const changed = squaresChanged(await game.pixels(), await recordedPicture(example));
  expect(changed, `This is not the picture of ${example}. ${RECORD}`).toBeLessThanOrEqual(MOST_SQUARES_CHANGED);
};
