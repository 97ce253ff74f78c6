// The pictures that the competition's entry form asks for, cut from the middle of a screenshot.

import sharp, { type PngOptions } from 'sharp';
import { NOTE_BYTES } from '../shared/pictures.ts';
import type { Pixels } from '../shared/pixels.ts';

export const COVERS = {
  thumbnail: { width: 320, height: 320, mostBytes: 64_000 },
  cover: { width: 800, height: 500, mostBytes: 256_000 },
};

/** From the best to the smallest. Dithering hides the bands in a sky, and costs bytes. Even noise fits with 16 colours. */
const ENCODINGS: PngOptions[] = [
  { adaptiveFiltering: true },
  // More effort gains little on a picture, and takes many seconds on a noisy one.
  ...[1, 0.5, 0].map(dither => ({ palette: true, effort: 5, dither })),
  // A lower quality is fewer colours.
  ...[40, 20, 5].map(quality => ({ palette: true, effort: 1, dither: 0, quality })),
  { colours: 16, effort: 1, dither: 0 },
];

/** The best PNG that fits in the limit. */
export const makeCover = async (picture: Pixels, kind: keyof typeof COVERS): Promise<Uint8Array> => {
  const { width, height, mostBytes } = COVERS[kind];
  const image = sharp(picture.data, { raw: { width: picture.width, height: picture.height, channels: 4 } })
    .removeAlpha()
    .resize(width, height);
  for (const encoding of ENCODINGS) {
    const png = await image
      .clone()
      .png({ compressionLevel: 9, ...encoding })
      .toBuffer();
    if (png.length + NOTE_BYTES <= mostBytes) return png;
  }
  throw new Error(`No ${kind} fits in ${mostBytes} bytes.`);
};
