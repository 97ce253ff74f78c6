// The palette, and the boxes and rounds that every model is made of. A colour above 1 glows.

import { cube, lathe, type Shape, times, type Vec, vec } from 'pinch3d';

export const WHITE = vec(1, 0.98, 0.92);
export const BLUE = vec(0.15, 0.45, 0.95);
export const CLAY = vec(1, 0.52, 0.25);
export const SAND = vec(1, 0.86, 0.62);
export const RED = vec(0.95, 0.15, 0.15);
export const BLACK = vec(0.2, 0.2, 0.3);
export const GOLD = vec(1, 0.75, 0.2);
export const GREEN = vec(0.2, 0.65, 0.5);
export const FIRE = vec(2, 0.55, 0.1);

const colored = (shape: Shape, { x, y, z }: Vec): Shape => shape.tint(x, y, z);

export const box = (color: Vec, width: number, height: number, depth: number, x = 0, y = 0, z = 0): Shape =>
  colored(cube(width, height, depth).move(x, y, z), color);

/** The ink draws a line down it every `groove` metres. Without that it is plain. */
export const round = (color: Vec, profile: number[], groove?: number): Shape =>
  colored(lathe(profile, 16, groove), color).each(vertex => {
    vertex.v = 0.5;
    if (!groove) vertex.u = 0.5;
  });

export const orb = (color: Vec, radius: number, x = 0, y = 0, z = 0): Shape =>
  round(color, times(9, ring => [Math.sin(ring / 2.55) * radius, -Math.cos(ring / 2.55) * radius]).flat())
    .smooth()
    .move(x, y, z);
