// One filter turns flat paint into a surface: noise warps it and mottles it, and then it is lit from above as if
// brighter were higher. Shapes and noise both wrap around a 512-pixel square, so whatever comes out tiles.

import { check, DEV } from '../dev.ts';
import { times } from '../math/scalar.ts';
import { svg } from '../tags.ts';

let reliefsMade = 0;

/**
 * A tiling recipe from `shapes` over a `ground` colour. A shape that crosses an edge comes back on the other side.
 * The noise has about `across` by `down` blotches to a tile. It pushes shapes by up to `warp` pixels (at most 32),
 * and `rough` goes from 0, polished, to about 1.
 */
export const relief = (
  ground: string,
  across: number,
  down: number,
  warp: number,
  rough: number,
  shapes = '',
): string => {
  if (DEV) {
    check(
      [across, down].every(count => Number.isInteger(count) && count > 0),
      `relief got ${across} by ${down} blotches. Give whole numbers from 1 up, or the noise cannot tile.`,
    );
    check(warp >= 0 && warp <= 32, `relief got a warp of ${warp}. Give 0 to 32 pixels.`);
    check(rough >= 0, `relief got a roughness of ${rough}. Give a number from 0 to about 1.`);
  }
  // Numbered, so that two materials can share a recipe.
  const id = `r-${reliefsMade++}`;
  // The filter reaches past the tile, so that blur and light at an edge see what lies across it.
  // The shapes are written once and used nine times, since nine copies take twice as long to load.
  return svg`
  <filter id="${id}" filterUnits="userSpaceOnUse" x="-32" y="-32" width="576" height="576" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${across / 512} ${down / 512}" numOctaves="5" stitchTiles="stitch" x="0" y="0" width="512" height="512" />
    <feTile />
    <feColorMatrix values="1 0 0 0 0 0.9 0.1 0 0 0 0.9 0 0.1 0 0 0 0 0 0 1" result="noise" />
    <feDisplacementMap in="SourceGraphic" in2="noise" scale="${warp}" xChannelSelector="R" yChannelSelector="B" />
    <feGaussianBlur stdDeviation="1" />
    <feComposite in2="noise" operator="arithmetic" k1="${rough}" k2="${1 - rough / 2}" result="paint" />
    <feColorMatrix type="luminanceToAlpha" />
    <feDiffuseLighting surfaceScale="9" diffuseConstant="1.2"><feDistantLight azimuth="250" elevation="50" /></feDiffuseLighting>
    <feComposite in2="paint" operator="arithmetic" k1="1" />
  </filter>
  <defs><g id="${id}-">${shapes}</g></defs>
  <g filter="url(#${id})">
    <circle r="999" fill="${ground}" />
    ${times(9, tile => svg`<use href="#${id}-" x="${(tile % 3) * 512 - 512}" y="${((tile / 3) | 0) * 512 - 512}" />`).join('')}
  </g>`;
};

/** Shows `recipe` only in ragged, tiling patches that hide about `cover` of what is under them: moss, rust, snow. */
export const patches = (recipe: string, cover = 0.4): string => svg`
  <filter id="p${cover}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="${4 / 512}" numOctaves="5" stitchTiles="stitch" />
    <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 12 ${cover * 4 - 7.5}" />
  </filter>
  <mask id="m${cover}"><rect width="512" height="512" filter="url(#p${cover})" /></mask>
  <g mask="url(#m${cover})">${recipe}</g>`;
