import { cube, type Shape, times } from 'pinch3d';

const roof = (width: number, height: number, depth: number): Shape =>
  cube(width, height, depth)
    .select(vertex => vertex.y > 0)
    .scale(0, 1, 1)
    .all();

const barn = (): Shape =>
  cube(7, 4, 6)
    .tint(0.7, 0.2, 0.15)
    .move(0, 2, 0)
    .merge(
      roof(8, 2.5, 7).tint(0.3, 0.3, 0.35).move(0, 5.2, 0),
      cube(2.4, 3, 0.2).tint(0.9, 0.85, 0.8).move(0, 1.5, 3),
      cube(0.8, 2, 0.8).tint(0.5, 0.45, 0.4).move(2, 6, -1),
    );

export const farm = (): Shape =>
  cube(60, 1, 60)
    .tint(0.4, 0.6, 0.25)
    .move(0, -0.5, 0)
    .merge(
      barn().move(-8, 0, -14),
      ...times(5, row =>
        cube(16, 0.1, 1.4)
          .tint(0.4, 0.3, 0.2)
          .move(0, 0, row * 3 - 8),
      ),
      ...times(25, post =>
        cube(0.2, 1.2, 0.2)
          .tint(0.8, 0.7, 0.5)
          .move(post - 12, 0.6, -10),
      ),
    );

export const farmer = (): Shape =>
  cube(0.6, 1.1, 0.4)
    .tint(0.2, 0.3, 0.7)
    .move(0, 0.55, 0)
    .merge(
      cube(0.4, 0.4, 0.4).tint(1, 0.8, 0.6).move(0, 1.3, 0),
      roof(0.9, 0.3, 0.9).tint(0.9, 0.8, 0.3).move(0, 1.65, 0),
    );

export const crow = (): Shape =>
  roof(1.2, 0.25, 0.5)
    .tint(0.1, 0.1, 0.15)
    .merge(cube(0.1, 0.1, 0.3).tint(1, 0.7, 0.1).move(0, 0, -0.4));

export const pumpkin = (): Shape =>
  cube(0.9, 0.7, 0.9)
    .tint(1, 0.5, 0.1)
    .move(0, 0.35, 0)
    .merge(cube(0.1, 0.3, 0.1).tint(0.2, 0.5, 0.1).move(0, 0.8, 0));
