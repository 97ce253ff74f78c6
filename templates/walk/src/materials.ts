// Textures are SVG, drawn on a 512-pixel square. These are grey, and each model tints them.

import { svg } from 'pinch3d';

/** Noise, lit from above like a relief. */
const grain = svg`
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="0.02" numOctaves="4" stitchTiles="stitch" />
    <feDiffuseLighting surfaceScale="8"><feDistantLight elevation="50" /></feDiffuseLighting>
  </filter>
  <rect width="512" height="512" filter="url(#grain)" />`;

const joints = svg`<path d="M0 0h512v256H0V0m256 256v256H0h512" fill="none" stroke="#0006" stroke-width="12" />`;

export const recipes = [grain, grain + joints];

// A layer is a place in the list above.
export const GROUND = 0;
export const BRICK = 1;
