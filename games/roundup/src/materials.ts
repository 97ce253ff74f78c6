// Ground textures are grey noise made in a shader, and take each region's colours. The cab's sides are drawn in SVG.

import { glsl, svg } from 'pinch3d';

export const TEXTURE_SIZE = 256;

/** It also shapes the clouds. */
export const turf = glsl`color = vec3(noise(vec3(uv * 4.0, 0.5), 6, 0, 4.0) + 0.5);`;
export const gravel = glsl`color = vec3(0.3 + abs(noise(vec3(uv * 16.0, 0.5), 3, 0, 16.0)) * 1.5);`;

const panel = (details: string): string => svg`<path d="M0 0h256v256H0z" fill="#e52" />${details}`;
const glazed = (details: string): string =>
  panel(
    svg`<path d="M20 20h216v100H20z" fill="#246" /><path d="M80 20h50l-40 100H40z" fill="#58a" /><path d="M0 140h256v20H0z" fill="#fed" />${details}`,
  );

export const starDoor = glazed(svg`<path d="M128 165l26 80-68-50h84l-68 50z" fill="#fc1" />`);
export const roof = panel(
  svg`<path d="M0 0h256v256H0z" fill="#fed" /><path d="M80 0h30v256H80zM146 0h30v256h-30z" fill="#e52" />`,
);
export const windscreen = glazed('');

/** Dust and flame are cut as crisply as the models. */
export const puff = svg`<path d="M128 10l100 55v120l-100 60-100-60V65z" fill="#fff" />`;

export const TURF = 0;
export const GRAVEL = 1;
/** For the sides +X, -X, +Y, -Y, +Z and -Z. */
export const CAB_LAYERS = [2, 2, 3, 3, 4, 4];
export const PUFF = 5;
