import { bake, brick, cube, gridGeometry, lathe, mirror, type Shape } from 'pinch3d';
import { grid } from './game.ts';

export const recipes = [brick('#ccb', '#333', 3, 6), brick('#999', '#222', 3, 3)];
const WALL = 0;
const FLOOR = 1;

// The walls' outline, from the floor up: how far out, how high, and which texture.
export const halls = gridGeometry(grid, FLOOR, 2.5, [
  [0.6, 0, FLOOR],
  [0.6, 0.5, FLOOR],
  [0.45, 0.7, FLOOR],
  [0.45, 4, WALL],
  [0.7, 4.4, FLOOR],
  [0, 5, FLOOR],
]);

const cloak = (): Shape => lathe([0, 0.1, 0.45, 0, 0.25, 0.9, 0.15, 1.05, 0.28, 1.25, 0.2, 1.5, 0, 1.7]).smooth();
const eyes = (): Shape => mirror(cube(0.07, 0.1, 0.1).move(0.1, 1.3, -0.22));

// A tint above 1 glows.
export const lantern = bake(lathe([0, -0.15, 0.1, 0, 0, 0.2], 6).tint(3, 2, 0.8));
export const hero = bake(
  cloak()
    .tint(0.6, 0.1, 0.1)
    .merge(eyes().tint(0), cube(0.04, 2, 0.04).tint(0.3).move(-0.4, 1, -0.2)),
);
export const ghost = bake(cloak().tint(0.8, 1.2, 1.3).merge(eyes().tint(0)).move(0, 0.4, 0));
export const gem = bake(lathe([0, 0.6, 0.3, 1.1, 0, 1.3], 6).tint(0.3, 1.6, 0.7));
export const brazier = bake(
  lathe([0.3, 0, 0.1, 0.8, 0.4, 1.2, 0, 1.2], 6)
    .tint(0.2)
    .merge(lathe([0.3, 1.2, 0, 1.9], 6).tint(3, 1.4, 0.3)),
);
export const wayOut = bake(lathe([1.2, 0, 1, 0.1, 0, 0.1]).tint(0.5, 1, 1.6));
