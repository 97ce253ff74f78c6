// Materials are recipes for `rasterize`, at its default size of 512 pixels. Each tiles, and costs bytes only if imported.
// Colours are CSS colours. Pale ones leave the most room for `tint`.

import { check, DEV } from '../dev.ts';
import { createRandom, type Random } from '../math/random.ts';
import { times } from '../math/scalar.ts';
import { svg } from '../tags.ts';
import { relief } from './relief.ts';

/** `count` shapes, the same ones every time. */
const strew = (count: number, draw: (random: Random, index: number) => string): string => {
  const random = createRandom(count);
  return times(count, index => draw(random, index)).join('');
};

/** Rounded blocks in staggered rows, each a little lighter or darker than the last. */
const courses = (color: string, columns: number, rows: number, round: number): string => {
  if (DEV)
    check(
      [columns, rows].every(count => Number.isInteger(count) && count > 0 && count <= 64),
      `A material got ${columns} by ${rows} blocks to a tile. Give whole numbers from 1 to 64.`,
    );
  return strew(columns * rows, (random, index) => {
    const row = (index / columns) | 0;
    return svg`<rect x="${(((index % columns) + ((row * 0.4) % 1)) * 512) / columns}" y="${(row * 512) / rows}" width="${512 / columns - 5}" height="${512 / rows - 5}" rx="${random(round, round * 3)}" fill="${color}" fill-opacity="${random(0.6, 1)}" />`;
  });
};

/** Oblong flecks at any angle up to `lean` degrees. */
const flecks = (count: number, color: string, width: number, height: number, lean: number): string =>
  strew(
    count,
    random =>
      svg`<rect transform="translate(${random(0, 512)} ${random(0, 512)}) rotate(${random(-lean, lean)})" width="${random(width, width * 3)}" height="${random(height, height * 3)}" rx="${width}" fill="${color}" fill-opacity="${random(0.1, 0.6)}" />`,
  );

/** Masonry. Few rows make flagstones, and many columns make roof tiles. */
export const brick = (color = '#cbb9a5', mortar = '#443c38', columns = 4, rows = 8): string =>
  relief(mortar, 14, 14, 12, 0.9, courses(color, columns, rows, 4));

/** Weathered stone, in layers. */
export const rock = (color = '#999'): string => relief(color, 6, 9, 32, 1.2, flecks(90, '#444', 50, 14, 20));

/** Boards that run from left to right. */
export const planks = (color = '#b85', count = 6): string => relief('#321', 2, 40, 4, 1, courses(color, 1, count, 1));

/** Ridges that run from top to bottom. */
export const bark = (color = '#975'): string => relief('#321', 24, 5, 20, 1.2, flecks(500, color, 7, 50, 6));

/** Blades of `color` over a darker `ground`. */
export const grass = (color = '#9c5', ground = '#352'): string =>
  relief(ground, 8, 8, 12, 0.7, flecks(700, color, 2, 22, 40));

/** Earth, with pebbles. */
export const dirt = (color = '#864', pebbles = '#ba9'): string =>
  relief(color, 16, 16, 12, 0.9, flecks(300, pebbles, 5, 5, 90));

/** Brushed plates with rivets. */
export const metal = (color = '#abc'): string =>
  relief(
    '#333',
    3,
    20,
    0,
    0.4,
    courses(color, 2, 2, 2) +
      svg`<path d="M16 22h512M16 278h512" stroke="${color}" stroke-width="14" stroke-linecap="round" stroke-dasharray="0 51.2" /><path d="M16 22h512M16 278h512" stroke="#fff6" stroke-width="12" stroke-linecap="round" stroke-dasharray="0 51.2" />`,
  );

/** A weave. `emblem` is any SVG, and is woven in. */
export const cloth = (color = '#b33', emblem = ''): string =>
  relief(
    color,
    9,
    2,
    4,
    0.6,
    emblem + svg`<path d="M0 256h512M256 0v512" stroke="#0002" stroke-width="512" stroke-dasharray="4" />`,
  );

/** Ripples. Slide its texture coordinates in a feature to make it flow. */
export const water = (color = '#27a', crests = '#7cd'): string =>
  relief(color, 5, 12, 32, 0.6, flecks(160, crests, 24, 2, 5));
