// What stands on the isles. Each has its foot at the origin.

import { ball, cube, type Shape, TAU, times } from 'pinch3d';
import { MASONRY, STONE, TURF } from './materials.ts';
import { type Color, drum, group, lump, random, spike, standAt } from './parts.ts';

export const column = (height = 4): Shape =>
  drum(0.4, height)
    .paint(STONE)
    .merge(drum(0.7, 0.5, 0.6), drum(0.6, 0.4).move(0, 0.4 - height, 0))
    .move(0, height, 0);

/** Spans the Z axis. */
export const arch = (width = 1): Shape =>
  cube(width, 0.8, 3 * Math.PI, 1, 1, 8)
    .paint(MASONRY)
    .spreadUv(2.5)
    .each(vertex => {
      const { y, z } = vertex;
      vertex.y = Math.cos(z / 3) * (3 + y);
      vertex.z = Math.sin(z / 3) * (3 + y);
    });

export const gate = (): Shape =>
  arch()
    .move(0, 4, 0)
    .merge(column().move(0, 0, 3), column().move(0, 0, -3))
    .rotate(0, Math.PI / 2, 0);

/** A ring of columns under a dome. */
export const temple = (): Shape =>
  group(times(8, index => standAt(column(), (index * TAU) / 8, 3))).merge(
    drum(3.7, 1).move(0, 5, 0),
    spike(2, 2).tint(0.3, 0.7, 0.7).move(0, 6, 0),
    ball(0.5).tint(3, 1.5, 0.5).move(0, 2, 0),
  );

export const maple = (): Shape =>
  drum(0.1, 4, 3)
    .paint(STONE)
    .tint(0.5, 0.3, 0.3)
    .merge(
      ...times(7, () =>
        lump(random(0.7, 1.2))
          .scale(1.3, 0.8, 1.3)
          .paint(TURF)
          .tint(1.1, random(0.25, 0.7), 0.15)
          .move(random(-1.3, 1.3), random(-0.5, 1.6), random(-1.3, 1.3)),
      ),
    )
    .move(0, 4, 0);

/** Unlike the rest, this has the top of its cap at the origin. */
export const toadstool = (radius = 1.5, color: Color = [0.2, 1.1, 1.3]): Shape =>
  ball(radius, radius / 4, radius)
    .tint(...color)
    .select(vertex => vertex.y > radius / 5)
    .tint(color[0] / 2, color[1] / 2, color[2] / 1.5)
    .merge(
      // Glowing gills.
      ...times(12, index =>
        cube(0.06, radius / 4, radius * 1.6)
          .tint(1.6, 1.2, 1.4)
          .move(0, -radius / 7, 0)
          .rotate(0, (index * Math.PI) / 12, 0),
      ),
      ball(radius / 5, 2, radius / 5)
        .tint(0.9, 0.8, 1)
        .move(0, -1.9, 0),
      ...times(7, index =>
        standAt(ball(radius / 8, 0.06, radius / 8).tint(1.6), index * 0.9, radius * 0.65, radius * 0.18),
      ),
    )
    .move(0, -radius / 4, 0);

export const crystal = (): Shape =>
  group(
    times(5, () =>
      spike(0.3, random(1, 2.5))
        .paint(STONE)
        .tint(0.5, 0.9, 1.4)
        .move(0, 1, 0)
        .rotate(random(-0.6, 0.6), 0, random(-0.6, 0.6)),
    ),
  );

export const lantern = (): Shape =>
  drum(0.25, 1.4, 2)
    .merge(drum(0.7, 0.2).move(0, 0.1, 0), drum(0.05, 0.6, 20).tint(0.8, 0.2, 0.2).move(0, 1.5, 0))
    .move(0, 1.4, 0)
    .scale(0.7);

/** Paper lamps, strung across a gate. */
export const garland = (): Shape =>
  group(
    times(9, index =>
      ball(0.13, 0.2, 0.13)
        .tint(2, 0.4 + (index % 3) * 0.4, 0.3)
        .move((index - 4) * 0.6, 3.4 + (index - 4) ** 2 / 20, 0),
    ),
  );

/** Hangs from the origin. */
export const vine = (color: Color = [0.5, 0.7, 0.3]): Shape =>
  drum(0.2, random(1, 5), 0)
    .paint(TURF)
    .tint(...color)
    .move(0, -0.1, 0);

/** A tuft of three blades, whose tips may be flowers. */
export const tuft = (color: Color = [0.5, 0.7, 0.3], tip = color): Shape =>
  group(
    times(3, () =>
      cube(0.1, random(0.5, 1), 0.1)
        .paint(TURF)
        .tint(...color)
        .select(vertex => vertex.y > 0)
        .scale(0, 1, 0)
        .tint(...tip)
        .all()
        .rotate(random(-0.6, 0.6), 0, random(-0.6, 0.6)),
    ),
  );
