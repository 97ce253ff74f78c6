// Textures are pale, and models tint them.

import { brick, clouds, grass, moon, rock, skyGradient, stars, svg } from 'pinch3d';

export const turf = grass('#fff', '#ddd');
export const stone = rock('#eee');
export const masonry = brick('#fff', '#657', 2, 4);

/** White, with holes where the noise is low. */
export const mist = svg`
  <filter id="mist" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.01" numOctaves="4" stitchTiles="stitch" />
    <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 4 -1.8" />
  </filter>
  <rect width="512" height="512" filter="url(#mist)" />`;

// Stone lies between turf and masonry, since an isle's rim passes from it to either.
export const TURF = 0;
export const STONE = 1;
export const MASONRY = 2;
export const MIST = 3;

export const SUN_YAW = 0.9;

/** Curtains of light on the side away from the sun: a wavy line, dashed into rays and blurred. */
const aurora = svg`
  <filter id="veil" y="-3" height="7"><feGaussianBlur stdDeviation="3 25" /></filter>
  <path d="M1050 850q120-90 240-30t240-30t240 0t240-20" fill="none" stroke="#4fb9" stroke-width="80"
    stroke-dasharray="30 4 9 3 50 6" filter="url(#veil)" />`;

export const dusk =
  skyGradient('#013', '#013', '#013', '#124', '#236', '#548', '#f96', '#548', '#236', '#225', '#124', '#113', '#113') +
  stars() +
  moon(SUN_YAW, 0.1, 0.06, '#fda') +
  moon(-2, 0.3, 0.05, '#fec') +
  aurora +
  clouds('#d78', 0.55);
