// Textures are grey, and models tint them.

import { clouds, moon, skyGradient, stars, svg } from 'pinch3d';

export const grain = svg`
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.02" numOctaves="4" stitchTiles="stitch" />
    <feDiffuseLighting surfaceScale="5"><feDistantLight elevation="50" /></feDiffuseLighting>
  </filter>
  <rect width="512" height="512" filter="url(#grain)" />`;

export const masonry =
  grain + svg`<path d="M0 0h512v256H0V0m256 256v256H0h512" fill="none" stroke="#2046" stroke-width="14" />`;

export const GRAIN = 0;
export const MASONRY = 1;

export const SUN_YAW = 0.9;

export const dusk =
  skyGradient('#013', '#125', '#448', '#b69', '#fb8', '#a69', '#547', '#325', '#214') +
  stars() +
  moon(SUN_YAW, 0.12, 0.07, '#fec') +
  moon(-2, 0.4, 0.05, '#fec') +
  clouds('#fba', 0.6);
