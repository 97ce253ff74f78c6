// Sky recipes. Add them together, back to front, and hand the sum to `rasterizeSky`.
// A place in the sky is a yaw and an elevation, in radians. Colours are CSS colours.

import { createRandom } from '../math/random.ts';
import { TAU, times } from '../math/scalar.ts';
import { svg } from '../tags.ts';
import { rasterize } from './rasterize.ts';

const SIZE = 2048;
const PIXELS_PER_RADIAN = SIZE / TAU;

/** Looks round in the sky, where a pixel is twice as wide as it is tall, and narrower toward the top. */
const disc = (yaw: number, elevation: number, radius: number, fill: string): string => svg`
  <ellipse
    cx="${SIZE / 2 - yaw * PIXELS_PER_RADIAN}" cy="${SIZE / 2 - elevation * PIXELS_PER_RADIAN * 2}"
    rx="${(radius * PIXELS_PER_RADIAN) / Math.cos(elevation)}" ry="${radius * PIXELS_PER_RADIAN * 2}" fill="${fill}" />`;

/** Fills the sky with colours spread evenly from straight up to straight down. With an odd count, the middle one is the horizon. */
export const skyGradient = (...colors: string[]): string => svg`
  <linearGradient id="sky" x2="0" y2="1">
    ${colors.map((color, index) => svg`<stop offset="${index / (colors.length - 1)}" stop-color="${color}" />`).join('')}
  </linearGradient>
  <rect width="${SIZE}" height="${SIZE}" fill="url(#sky)" />`;

/** Streaks of cloud that thin out toward the top and the bottom. `cover` goes from 0 to 1. Use one layer to a sky. */
export const clouds = (color: string, cover = 0.5): string => svg`
  <filter id="clouds" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.008 0.02" numOctaves="4" stitchTiles="stitch" />
    <feComposite in2="SourceAlpha" operator="arithmetic" k1="3" k4="${cover - 2}" />
    <feComposite in="SourceGraphic" operator="in" />
  </filter>
  <linearGradient id="band" x2="0" y2="1">
    <stop stop-color="${color}" stop-opacity="0.5" />
    <stop offset="0.5" stop-color="${color}" />
    <stop offset="1" stop-color="${color}" stop-opacity="0.5" />
  </linearGradient>
  <rect y="${SIZE / 4}" width="${SIZE}" height="${SIZE / 2}" fill="url(#band)" filter="url(#clouds)" />`;

/** Stars above the horizon. */
export const stars = (count = 600): string => {
  const random = createRandom(count);
  return times(count, () => disc(random(-3.13, 3.13), random(0.1, 1.2), random(0, 0.002), '#fff')).join('');
};

/** A moon, or a sun, in a halo. Keep its yaw within 2.5 of 0, so that the halo does not meet the image's edge. */
export const moon = (yaw: number, elevation: number, radius: number, color = '#fff'): string => svg`
  <radialGradient id="halo">
    <stop stop-color="${color}" stop-opacity="0.6" />
    <stop offset="1" stop-color="${color}" stop-opacity="0" />
  </radialGradient>
  ${disc(yaw, elevation, radius * 4, 'url(#halo)')}
  ${disc(yaw, elevation, radius, color)}`;

/** Turns a sky recipe, drawn on a square of 2,048 pixels, into an image for `sky`. */
export const rasterizeSky = async (recipe: string): Promise<HTMLImageElement> => (await rasterize([recipe], SIZE))[0];
