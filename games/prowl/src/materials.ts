// Textures are pale, and models tint them.

import { brick, clouds, grass, moon, rock, skyGradient, stars, svg } from 'pinch3d';

export const turf = grass('#fff', '#aaa');
export const stone = rock('#eee');
export const masonry = brick('#fff', '#657', 2, 4);

/** White, with holes where the noise is low. */
export const mist = svg`
  <filter id="mist" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.01" numOctaves="4" stitchTiles="stitch" />
    <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 4 -1.8" />
  </filter>
  <rect width="512" height="512" filter="url(#mist)" />`;

// Turf and stone are neighbours, since an isle's rim passes from one to the other.
export const TURF = 0;
export const STONE = 1;
export const MASONRY = 2;
export const MIST = 3;

export const SUN_YAW = 0.9;

export const dusk =
  skyGradient('#013', '#013', '#013', '#124', '#236', '#548', '#f96', '#548', '#236', '#225', '#124', '#113', '#113') +
  stars() +
  moon(SUN_YAW, 0.1, 0.06, '#fda') +
  moon(-2, 0.3, 0.05, '#fec') +
  clouds('#d78', 0.55);
