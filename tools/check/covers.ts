// The pictures that the competition's entry form asks for, cut from the middle of a screenshot.

import upng from '@pdf-lib/upng';
import { PNG } from 'pngjs';
import type { Picture } from '../browser/picture.ts';
import { NOTE_BYTES } from '../shared/pictures.ts';

// The package is CommonJS with a `default` member, which Node does not unwrap and bundlers do.
const UPNG: typeof upng = (upng as { default?: typeof upng }).default ?? upng;

export const COVERS = {
  thumbnail: { width: 320, height: 320, mostBytes: 64_000 },
  cover: { width: 800, height: 500, mostBytes: 256_000 },
};

/** Fills `width` by `height` from the middle of a picture. Each new pixel is the mean of the area that it covers. */
const cropAndScale = (picture: Picture, width: number, height: number): Uint8Array<ArrayBuffer> => {
  const scale = Math.min(picture.width / width, picture.height / height);
  const left = (picture.width - width * scale) / 2;
  const top = (picture.height - height * scale) / 2;
  const covered = (start: number, limit: number): [index: number, weight: number][] => {
    const parts: [number, number][] = [];
    for (let index = Math.max(0, Math.floor(start)); index < Math.min(start + scale, limit); index++) {
      parts.push([index, (Math.min(index + 1, start + scale) - Math.max(index, start)) / scale]);
    }
    return parts;
  };
  const columns = Array.from({ length: width }, (_, x) => covered(left + x * scale, picture.width));
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    const rows = covered(top + y * scale, picture.height);
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (const [row, down] of rows) {
          for (const [column, across] of columns[x]) {
            sum += picture.data[(row * picture.width + column) * 4 + channel] * down * across;
          }
        }
        data[(y * width + x) * 4 + channel] = Math.round(sum);
      }
    }
  }
  return data;
};

/** A PNG with as many colours as fit in the limit. Even noise fits with 16. */
export const makeCover = (picture: Picture, kind: keyof typeof COVERS): Uint8Array => {
  const { width, height, mostBytes } = COVERS[kind];
  const data = cropAndScale(picture, width, height);
  const image = Object.assign(new PNG({ width, height }), { data: Buffer.from(data.buffer) });
  let png: Uint8Array = PNG.sync.write(image, { colorType: 2 });
  for (let colours = 256; png.length + NOTE_BYTES > mostBytes; colours /= 2) {
    png = new Uint8Array(UPNG.encode([data.buffer], width, height, colours));
  }
  return png;
};
