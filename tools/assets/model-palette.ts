// A model's texture is read at build time and baked into vertex colours. That is right for a palette, where each
// triangle sits in one swatch or gradient, and loses the detail of a painted texture.

import { clamp } from '../../engine/math/scalar.ts';
import { UserError } from '../shared/errors.ts';
import { type Pixels, readPixels } from '../shared/pixels.ts';

/** Texture coordinates, from the top left, already wrapped or clamped to 0..1. */
export type Wrap = (coordinate: number) => number;

export const repeating: Wrap = coordinate => coordinate - Math.floor(coordinate);

export const clamping: Wrap = coordinate => clamp(coordinate, 0, 1);

/** A difference in a colour channel that a gradient between the corners does not explain. */
const DETAIL = 0.15;

export const readPalette = async (bytes: Uint8Array, name: string): Promise<Pixels> => {
  const buffer = Buffer.from(bytes);
  const isPng = buffer.toString('latin1', 1, 4) === 'PNG';
  if (!isPng && buffer.toString('hex', 0, 2) !== 'ffd8')
    throw new UserError(`its texture ${name} is neither a PNG nor a JPEG. Save it as one.`);
  try {
    return await readPixels(buffer);
  } catch (error) {
    throw new UserError(`its texture ${name} is damaged or truncated (${(error as Error).message.split('\n')[0]}).`);
  }
};

/** The colour at each corner of a triangle, as on screen, and whether the texture has more to show between them. */
export const sampleTriangle = (
  { width, height, data }: Pixels,
  uvs: number[][],
  wrapU = repeating,
  wrapV = repeating,
): { colors: number[][]; losesDetail: boolean } => {
  const blend = (values: number[][], weights: number[]): number[] =>
    values[0].map((_, axis) => weights.reduce((sum, weight, corner) => sum + weight * values[corner][axis], 0));
  const colorAt = (weights: number[]): number[] => {
    const [u, v] = blend(uvs, weights);
    const at =
      Math.min(Math.floor(wrapU(u) * width), width - 1) + Math.min(Math.floor(wrapV(v) * height), height - 1) * width;
    return [0, 1, 2].map(channel => data[at * 4 + channel] / 255);
  };
  const toward = (corner: number, weight: number): number[] =>
    [0, 1, 2].map(other => (other === corner ? weight : (1 - weight) / 2));
  // A corner may lie on the very edge of its swatch, so look a hair inside.
  const colors = [0, 1, 2].map(corner => colorAt(toward(corner, 0.9999)));
  const losesDetail = [0, 1, 2]
    .flatMap(corner => [toward(corner, 0.6), toward(corner, 0.15)])
    .some(weights =>
      colorAt(weights).some((value, channel) => Math.abs(value - blend(colors, weights)[channel]) > DETAIL),
    );
  return { colors, losesDetail };
};

export const DETAIL_WARNING = 'texture detail within a triangle (only the colour at each corner is kept)';
