// The few solids that every model is made of, each coloured with three hexadecimal digits, as in CSS.

import { ball, cube, lathe, type Shape, scale, type Vec, vec } from 'pinch3d';

export const color = (hex: number): Vec => scale(vec(hex >> 8, (hex >> 4) & 15, hex & 15), 1 / 15);

/** A `glow` above 1 makes it give off light. */
export const dye = (shape: Shape, hex: number, glow = 1): Shape =>
  shape.each(vertex => (vertex.color = scale(color(hex), glow)));

export const box = (hex: number, width: number, height: number, depth: number, glow = 1): Shape =>
  dye(cube(width, height, depth), hex, glow);

export const blob = (hex: number, x: number, y = x, z = x): Shape => dye(ball(x, y, z, 2), hex);

/** `profile` is a radius and a height for each point, from the bottom up. */
export const turned = (hex: number, segments: number, ...profile: number[]): Shape =>
  dye(lathe(profile, segments), hex);
