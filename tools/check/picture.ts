// Screenshots as pixels.

import { PNG } from 'pngjs';

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha of each pixel, row by row from the top. */
  data: Uint8Array;
  /** Red, green and blue, each from 0 to 255. */
  at: (x: number, y: number) => [number, number, number];
}

export const decodePng = (png: Uint8Array): Picture => {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const at: Picture['at'] = (x, y) => {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) {
      throw new RangeError(`${x}, ${y} is outside a picture of ${width} by ${height}.`);
    }
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  };
  return { width, height, data, at };
};
