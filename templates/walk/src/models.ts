// Every model starts as a cube. Select some vertices, act on them, repeat.

import { ball, cube, rotateY, type Shape, times, type Vec, vec } from 'pinch3d';
import { BRICK, GROUND } from './materials.ts';

/** Stands on the origin, and narrows to `taper` times its radius at the top. */
const column = (radius: number, height: number, taper = 1): Shape =>
  cube(radius * 1.6, height, radius * 1.6, 4, 1, 4)
    .spreadUv(1.2)
    .cylindrify(radius)
    .move(0, height / 2, 0)
    .select(vertex => vertex.y > 0)
    .scale(taper, 1, taper)
    .all();

/** A point `radius` from the middle of the island. Angle 0 is on the side where the player starts. */
export const around = (angle: number, radius: number, height: number): Vec => rotateY(vec(0, height, radius), angle);

const standAt = (shape: Shape, place: Vec): Shape => shape.move(place.x, place.y, place.z);

const land = (): Shape =>
  cube(70, 1, 70, 50, 1, 50)
    .each(vertex => {
      const inland = 26 - Math.hypot(vertex.x, vertex.z) + Math.sin(vertex.x / 3) + Math.sin(vertex.z / 4) * 2;
      vertex.y += Math.min(inland / 4 - 1.5, -0.5);
      vertex.color = inland > 5 ? vec(0.45 + Math.sin(inland / 2) / 20, 0.7, 0.25) : vec(1, 0.9, 0.6);
    })
    .paint(GROUND)
    .spreadUv(6);

const tree = (): Shape =>
  column(0.3, 2)
    .tint(0.5, 0.3, 0.2)
    .merge(
      ...times(3, tier =>
        column(2 - tier / 2, 2.4, 0)
          .paint(GROUND)
          .tint(0.2, 0.5 + tier / 20, 0.3)
          .move(0, 1.5 + tier * 1.2, 0),
      ),
    );

const tower = (): Shape =>
  column(3, 8, 0.8)
    .merge(
      column(4, 0.6).move(0, 7.4, 0),
      // A terrace, with steps at the front and a ramp at the side.
      ...times(8, step =>
        cube(step ? 4 : 13, 4, 13)
          .move(0, -step / 4, step * 0.6)
          .spreadUv(1.2),
      ),
      cube(10, 4, 3)
        .select(vertex => vertex.x < 0)
        .move(0, -2, 0)
        .all()
        .move(-11.5, 0, 4)
        .spreadUv(1.2),
      // Pillars to jump along, up to the balcony.
      ...times(6, step => standAt(column(1.2, 2.9 + step * 0.9), around(1 + step * 0.55, 7 - step / 5, 0))),
    )
    .tint(1, 0.9, 0.8)
    .merge(column(1.8, 11), column(2.8, 3.5, 0).tint(1, 0.3, 0.2).move(0, 11, 0))
    .paint(BRICK);

/** Everything that the player can stand on or bump into. */
export const island = (): Shape =>
  land().merge(
    tower(),
    ...times(15, index =>
      standAt(tree().scale(1 + Math.sin(index) / 4), around(0.7 + index * 0.35, 17 + Math.sin(index * 2) * 2, 0)),
    ),
  );

/** The sea, the clouds, and a box turned inside out for the sky. */
export const backdrop = (): Shape =>
  cube(2000, 1, 2000)
    .paint(GROUND)
    .spreadUv(30)
    .tint(0.1, 0.6, 0.9)
    .move(0, -1.2, 0)
    .merge(
      cube(-2000, -2000, -2000),
      ...times(40, index =>
        standAt(ball(14 + Math.sin(index) * 6, 7).tint(3), around(index * 0.7, 120, 30 + Math.sin(index * 2) * 9)),
      ),
    );

export const gem = (): Shape =>
  column(0.4, 0.25, 0.6)
    .merge(column(0.4, 0.5, 0).scale(1, -1, -1))
    .tint(2, 0.3, 0.8);

/** Faces -Z, with its feet at the origin. */
export const penguin = (): Shape =>
  ball(0.45, 0.59)
    .tint(0.2, 0.25, 0.4)
    .move(0, 0.6, 0)
    .merge(
      ball(0.33).tint(0.2, 0.25, 0.4).move(0, 1.25, 0),
      ball(0.33, 0.43).move(0, 0.55, -0.2),
      ball(0.1, 0.06, 0.2).tint(1, 0.6, 0.1).move(0, 1.2, -0.33),
      ball(0.06).move(0.13, 1.33, -0.26),
      ball(0.06).move(-0.13, 1.33, -0.26),
      ball(0.36, 0.14).tint(1, 0.2, 0.2).move(0, 1.05, 0),
    );

/** A foot and the flipper above it. `side` is 1 for the right and -1 for the left. */
export const limbs = (side: number): Shape =>
  ball(0.15, 0.07, 0.24)
    .tint(1, 0.6, 0.1)
    .move(side * 0.2, -0.85, -0.1)
    .merge(
      ball(0.1, 0.4, 0.2)
        .tint(0.2, 0.25, 0.4)
        .each(vertex => (vertex.x -= (vertex.y * side) / 2))
        .move(side * 0.5, -0.25, 0),
    );
