// Reads a PNG or a JPEG, in whatever form it was saved, as plain pixels.

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha of each pixel, row by row from the top. */
  data: Uint8Array;
}

/** 65,535 / 255. */
const WIDE_STEPS_PER_LEVEL = 257;

/** The values are those stored in the file. A colour profile is ignored, as glTF asks of its textures. */
export const readPixels = async (file: Uint8Array): Promise<Pixels> => {
  // Loaded on demand, since most builds read no picture.
  const { default: sharp } = await import('sharp');
  const image = sharp(file, { ignoreIcc: true, failOn: 'error' }).ensureAlpha();
  const { width, height, depth } = await image.metadata();
  if (depth !== 'ushort') return { width, height, data: await image.raw().toBuffer() };
  // The library would drop the low byte, which is not always the nearest level.
  const wide = await image.toColourspace('rgb16').raw({ depth }).toBuffer();
  const values = new Uint16Array(wide.buffer, wide.byteOffset, wide.length / 2);
  return { width, height, data: new Uint8Array(values.map(value => Math.round(value / WIDE_STEPS_PER_LEVEL))) };
};
