// The textures, in layer order.

import { svg } from 'pinch3d';

const pattern = (kind: string, octaves: number, finish: string): string => svg`
  <filter id="noise" x="0" y="0" width="1" height="1">
    <feTurbulence type="${kind}" baseFrequency="0.012" numOctaves="${octaves}" stitchTiles="stitch" />
    ${finish}
  </filter>
  <rect width="512" height="512" filter="url(#noise)" />`;

export const stone = pattern(
  'turbulence',
  5,
  svg`<feDiffuseLighting surfaceScale="22"><feDistantLight azimuth="90" elevation="50" /></feDiffuseLighting>`,
);

/** A net of bright lines: ripples of sunlight in the reef, and cracks of lava in the furnace. */
export const veins = pattern(
  'turbulence',
  2,
  svg`<feColorMatrix values="-4 0 0 0 1 0 -4 0 0 1 0 0 -4 0 1 0 0 0 0 1" />`,
);

export const bubble = svg`<circle cx="256" cy="256" r="220" fill="#fff2" stroke="#fff" stroke-width="50" />`;
