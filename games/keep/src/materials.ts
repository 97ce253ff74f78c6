// Every texture of the castle.

import { brick, cloth, grass, patches, planks, relief, rock, svg, times } from 'pinch3d';

// A layer is a place in `recipes`. The land blends from one to the next, so its three come in order.
export const MOSSY = 0;
export const GRASS = 1;
export const ROCK = 2;
export const BRICK = 3;
export const FLAGS = 4;
export const PLANKS = 5;
export const METAL = 6;
export const BANNER = 7;
export const WATER = 8;
export const FACE = 9;
export const GLASS = 10;

/** Hollow eyes that weep, and a jaw that hangs too far. */
export const face = relief(
  '#eee',
  9,
  9,
  20,
  0.9,
  svg`
  <path d="M236 210q-20-90-90-40t-20 70 110-30M276 210q20-90 90-40t20 70-110-30M256 230l-20 60h40M256 320q-70 0-40 130 40 90 80 0 30-130-40-130" />
  <path d="M150 230v130M180 230v70M350 230v160" stroke="#600" stroke-width="9" />
  <path d="M226 335h64" stroke="#eee" stroke-width="30" stroke-dasharray="9 4" />
  <path d="M180 200h9M323 200h9" stroke="#fff" stroke-width="9" />`,
);

/** Five rings of twelve petals, in lead. */
export const stainedGlass = ['#23a', '#a12', '#25c', '#d92', '#a12']
  .flatMap((color, ring) =>
    times(
      12,
      petal => svg`
      <circle transform="rotate(${petal * 30 + ring * 15} 256 256)" cx="${470 - ring * 48}" cy="256" r="${70 - ring * 12}" fill="${color}" stroke="#000" stroke-width="12" />`,
    ),
  )
  .join('');

/** For metal and water, which need no more than the stains and ripples that the moonlight gives them. */
const plain = (color: string): string => svg`<circle r="999" fill="${color}" />`;

export const recipes = [
  brick('#bba') + patches(grass('#8a7', '#354'), 0.15),
  grass('#8a7', '#354'),
  rock('#aaa'),
  brick('#bba'),
  brick('#aaa', '#333', 3, 3),
  planks(),
  plain('#89a'),
  cloth(
    '#b23',
    svg`<path d="M40 0v512M472 0v512M256 330l-110-20-20-110 80 60 50-90 50 90 80-60-20 110z" fill="#eb5" stroke="#eb5" stroke-width="20" />`,
  ),
  plain('#368'),
  face,
  stainedGlass,
];
