// Walls have openings, towers are turned on a lathe, and rooms are carved.

import {
  arch,
  brick,
  carve,
  cube,
  extrude,
  grass,
  lathe,
  metal,
  mirror,
  patches,
  planks,
  repeat,
  type Shape,
  TAU,
  vec,
  wall,
} from 'pinch3d';

export const recipes = [brick() + patches(grass(), 0.1), grass(), planks(), metal()];

// A layer is a place in the list above.
const [BRICK, GRASS, PLANKS, METAL] = [0, 1, 2, 3];

const doorway = { along: 10, width: 3, height: 4, rise: 1.8 };
const windows = [3, 6, 14, 17].map(along => ({ along, width: 1.2, height: 2.2, sill: 1.4, rise: 0.8 }));

/** A wall with battlements, from x = -10 to 10. */
const rampart = (z: number, ...openings: (typeof doorway)[]): Shape =>
  wall(vec(-10, 0, z), vec(10, 0, z), 5, 1, ...openings)
    .merge(repeat(cube(1, 0.8, 1).move(-8, 5.4, z), 9, 2, 0, 0))
    .spreadUv(3)
    .paint(BRICK);

export const tower = (radius: number, height: number): Shape =>
  lathe([0, 0, radius, 0, radius, height, 0, height], 16, 3)
    .paint(BRICK)
    .apply(
      carve,
      arch(1.6, 2.8, radius * 2)
        .move(0, 0, radius / 2)
        .spreadUv(3)
        .paint(BRICK),
    )
    .merge(
      lathe([0, height, radius + 0.5, height, 0, height + radius * 2], 16, 2)
        .paint(PLANKS)
        .tint(1, 0.5, 0.4),
    );

export const garden = (): Shape =>
  cube(300, 1, 300)
    .move(0, -0.51, 0)
    .spreadUv(2)
    .paint(GRASS)
    .merge(
      rampart(10, doorway, ...windows),
      repeat(rampart(10, ...windows).rotate(0, TAU / 4, 0), 3, 0, 0, 0, TAU / 4),
      mirror(
        mirror(
          tower(2, 7)
            .rotate(0, -TAU * 0.375, 0)
            .move(10, 0, 10),
        ),
        'z',
      ),
      tower(3, 12).move(0, 0, -5),
    );

export const gate = (): Shape => repeat(cube(0.1, 4, 0.1).move(-1.2, 2, 0), 7, 0.4, 0, 0).paint(METAL);

/** Its hinge is on the origin. */
export const door = (): Shape => cube(1.6, 2.8, 0.1).move(0.8, 1.4, 0).spreadUv(1.5).paint(PLANKS);

export const handle = (): Shape => lathe([0.04, -0.3, 0.04, 0.9, 0.1, 1, 0.1, 1.2, 0, 1.25]).tint(0.9, 0.2, 0.1);

export const key = (): Shape =>
  extrude(
    [
      -0.4, -0.15, -0.1, -0.15, -0.1, -0.04, 0.2, -0.04, 0.2, -0.2, 0.4, -0.2, 0.4, 0.04, -0.1, 0.04, -0.1, 0.15, -0.4,
      0.15,
    ],
    0.05,
  )
    .apply(carve, cube(0.14, 0.14, 1).move(-0.25, 0, 0))
    .tint(2, 1.5, 0.3);

export const cup = (): Shape => lathe([0.3, 0, 0.05, 0.1, 0.05, 0.4, 0.3, 0.6, 0.3, 0.9, 0, 0.5]).tint(2, 1.5, 0.3);
