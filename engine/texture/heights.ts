// A height field is a picture in which brighter is higher: noise for hills, with shapes painted over it for whatever
// must be in an exact place. Browsers differ by a few 255ths in noise, so paint flat whatever the rules depend on.

import { check, DEV } from '../dev.ts';
import { clamp, times } from '../math/scalar.ts';
import { svg } from '../tags.ts';
import { rasterize } from './rasterize.ts';

/** Grey noise around half height, with about `across` by `down` hills. `octaves` adds finer and finer bumps. */
export const hills = (across: number, down = across, octaves = 3): string => svg`
  <filter id="hills" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${across / 512} ${down / 512}" numOctaves="${octaves}" stitchTiles="stitch" />
    <feColorMatrix values="1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1" />
  </filter>
  <rect width="512" height="512" filter="url(#hills)" />`;

/** Blurs shapes, which turns their cliffs into banks about four times `blur` pixels wide. */
export const softened = (blur: number, shapes: string): string => svg`
  <filter id="s${blur}" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${blur}" /></filter>
  <g filter="url(#s${blur})">${shapes}</g>`;

/** A recipe's red, from 0 to 1, as a plain array of 512 rows of 512. Where nothing is painted it is 0. */
export const rasterizeHeights = async (recipe: string): Promise<number[]> => {
  const context = new OffscreenCanvas(512, 512).getContext('2d')!;
  context.drawImage((await rasterize([recipe]))[0], 0, 0);
  const { data } = context.getImageData(0, 0, 512, 512);
  return times(512 * 512, pixel => (data[pixel * 4] * data[pixel * 4 + 3]) / 255 / 255);
};

/** The height nearest a place in the picture, where `u` goes from 0 to 1 across it and `v` down it. Edges carry on. */
export const heightAt = (heights: number[], u: number, v: number): number => {
  if (DEV) check(heights?.length === 512 * 512, 'heightAt needs what `await rasterizeHeights(recipe)` gives.');
  return heights[(clamp(v * 512, 0, 511) | 0) * 512 + (clamp(u * 512, 0, 511) | 0)];
};
