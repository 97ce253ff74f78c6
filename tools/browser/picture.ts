// Screenshots as pixels.

import { type Pixels, readPixels } from '../shared/pixels.ts';

export interface Picture extends Pixels {
  /** Red, green and blue, each from 0 to 255. */
  at: (x: number, y: number) => [number, number, number];
}

export const decodePng = async (png: Uint8Array): Promise<Picture> => {
  const { width, height, data } = await readPixels(png);
  const at: Picture['at'] = (x, y) => {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) {
      throw new RangeError(`${x}, ${y} is outside a picture of ${width} by ${height}.`);
    }
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  };
  return { width, height, data, at };
};

/** Levels out of 255 by which two colours may differ and still count as one. */
const TOLERANCE = 4;
/** The margin that a browser gives to the body. */
const MARGIN = 8;

const isUnlike = (a: Uint8Array, atA: number, b: Uint8Array, atB: number): boolean =>
  Math.abs(a[atA] - b[atB]) > TOLERANCE ||
  Math.abs(a[atA + 1] - b[atB + 1]) > TOLERANCE ||
  Math.abs(a[atA + 2] - b[atB + 2]) > TOLERANCE;

/** The share of pixels, from 0 to 1, that differ between two pictures of one size. */
export const shareChanged = ({ data: a }: Picture, { data: b }: Picture): number => {
  let changed = 0;
  for (let at = 0; at < a.length; at += 4) if (isUnlike(a, at, b, at)) changed++;
  return changed / (a.length / 4);
};

/**
 * The share of pixels that are unlike the commonest colour. An empty canvas in a white margin counts for nothing.
 * `across` picks a part of the picture, by shares of its width.
 */
export const shareDrawn = ({ data, width, height }: Picture, across = [0, 1]): number => {
  const [left, right] = across.map(share => Math.round(share * width));
  const counts = new Map<number, number>();
  let [commonest, most] = [0, 0];
  // A prime stride samples every column.
  for (let at = 0; at < data.length; at += 4 * 13) {
    if ((at / 4) % width < left || (at / 4) % width >= right) continue;
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    const count = (counts.get(colour) ?? 0) + 1;
    counts.set(colour, count);
    if (count > most) [commonest, most] = [at, count];
  }
  let drawn = 0;
  for (let y = MARGIN; y < height - MARGIN; y++) {
    for (let x = left + MARGIN; x < right - MARGIN; x++)
      if (isUnlike(data, (y * width + x) * 4, data, commonest)) drawn++;
  }
  return drawn / ((right - left) * height);
};
