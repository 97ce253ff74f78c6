// What the fox stands on, and what stands around it. Every platform has the middle of its top at the origin.

import { bake, createRandom, cube, type Shape, TAU, times, ZERO } from 'pinch3d';
import { blob, spike } from './creatures.ts';
import { GRAIN, MASONRY } from './materials.ts';
import { AQUEDUCT, ahead, BEAM, CRUMBLE, LANTERN, MUSHROOM, PILLAR, type Place, route } from './route.ts';

type Color = [red: number, green: number, blue: number];

const random = createRandom(5);

/** Hangs from the origin, and narrows to `taper` times its radius at the bottom. */
const drum = (radius: number, height: number, taper = 1): Shape =>
  cube(radius * 1.6, height, radius * 1.6, 3, 1, 3)
    .paint(MASONRY)
    .spreadUv(1.6)
    .cylindrify(radius)
    .select(vertex => vertex.y < 0)
    .scale(taper, 1, taper)
    .all()
    .move(0, -height / 2, 0);

/** Pushes a shape in and out by position, so that its sides stay joined. */
const roughen = (shape: Shape, amount: number): Shape => {
  const seed = random(0, TAU);
  return shape.each(vertex => {
    const swell = 1 + Math.sin(vertex.x * 9 + vertex.y * 7 + seed) * Math.sin(vertex.z * 8 + seed) * amount;
    vertex.x *= swell;
    vertex.z *= swell;
  });
};

const lump = (size: number): Shape => roughen(blob(1), 0.2).scale(size).paint(GRAIN);

export const column = (height = 4): Shape =>
  drum(0.4, height)
    .merge(drum(0.7, 0.5, 0.6), drum(0.6, 0.4).move(0, 0.4 - height, 0))
    .move(0, height, 0);

/** Spans the Z axis, from feet at the height of the origin. */
export const arch = (radius = 3, width = 1): Shape =>
  cube(width, 0.8, radius * Math.PI, 1, 1, 8)
    .paint(MASONRY)
    .spreadUv(1.6)
    .each(vertex => {
      const { y, z } = vertex;
      vertex.y = Math.cos(z / radius) * (radius + y);
      vertex.z = Math.sin(z / radius) * (radius + y);
    });

export const maple = (): Shape =>
  drum(0.15, 4, 2.5)
    .tint(0.4, 0.25, 0.25)
    .merge(
      ...times(5, () =>
        lump(random(0.9, 1.5))
          .tint(1, random(0.2, 0.65), 0.15)
          .move(random(-1.3, 1.3), random(-0.3, 1.6), random(-1.3, 1.3)),
      ),
    )
    .move(0, 4, 0);

export const toadstool = (radius = 1.5, color: Color = [0.3, 1.2, 1.4]): Shape =>
  blob(radius, radius / 4, radius)
    .tint(...color)
    .merge(
      spike(radius / 4, 2)
        .tint(0.9, 0.8, 1)
        .move(0, -2, 0),
      ...times(7, index =>
        blob(radius / 8, 0.06, radius / 8)
          .tint(1.6)
          .move(0, radius * 0.18, radius * 0.65)
          .rotate(0, index * 0.9, 0),
      ),
    )
    .move(0, -radius / 4, 0);

export const crystal = (): Shape =>
  lump(0.6).merge(
    ...times(4, () =>
      spike(0.4, random(1, 2.5))
        .paint(GRAIN)
        .tint(0.5, 0.9, 1.3)
        .move(0, 1, 0)
        .rotate(random(-0.6, 0.6), 0, random(-0.6, 0.6)),
    ),
  );

export const lantern = (): Shape =>
  drum(0.25, 1.4, 2)
    .merge(drum(0.7, 0.2).move(0, 0.1, 0), drum(0.05, 0.6, 20).tint(0.7, 0.2, 0.2).move(0, 1.5, 0))
    .move(0, 1.4, 0);

/** Each area's ground, its stone, and what grows there. */
const THEMES: [ground: Color, stone: Color, growth: () => Shape][] = [
  [[0.55, 0.7, 0.25], [0.9, 0.8, 0.8], maple],
  [[1, 0.8, 0.5], [1, 0.7, 0.5], () => column(random(1, 5)).tint(1, 0.9, 0.8)],
  [[0.45, 0.3, 0.7], [0.5, 0.5, 0.8], () => toadstool().move(0, 3.5, 0)],
  [[1, 1, 1], [0.6, 0.8, 1], crystal],
];

export const isle = (radius = 6, ground: Color = THEMES[0][0]): Shape =>
  roughen(cube(1, 1, 1, 8, 8, 8).spherify(1), 0.06)
    .scale(radius)
    .each(vertex => {
      const depth = -vertex.y / radius;
      vertex.y = depth > 0 ? vertex.y * (0.4 + depth ** 4) : 0;
      if (depth > 0.3) vertex.y += Math.sin(vertex.x * 3) * Math.sin(vertex.z * 3);
    })
    .paint(GRAIN)
    .spreadUv(5)
    .tint(0.55, 0.4, 0.45)
    .select(vertex => vertex.y > -radius / 8)
    .tint(...ground)
    .all();

const platform = ({ kind, radius, area }: Place): Shape => {
  const [ground, stone] = THEMES[area];
  if (kind <= LANTERN) return isle(radius, ground);
  if (kind === MUSHROOM) return toadstool(radius, [1.4, 0.3, 0.7]);
  if (kind === CRUMBLE) return drum(radius, 2, 0).paint(GRAIN).tint(0.4, 0.9, 1.2);
  const deck =
    kind === AQUEDUCT || kind === BEAM
      ? cube(3, 0.6, radius * 2)
          .move(0, -0.3, 0)
          .paint(MASONRY)
          .spreadUv(1.6)
      : drum(radius, 0.7, 0.8);
  if (kind === PILLAR) deck.merge(drum(radius * 0.7, 12), drum(radius * 0.7, 3, 0).move(0, -12, 0));
  if (kind === AQUEDUCT) {
    deck.merge(
      ...times(3, span => arch(3, 2).move(0, -3.9, span * 6 - 6)),
      ...times(4, pier => drum(1, 14, 0.3).move(0, -0.5, pier * 6 - 9)),
    );
  }
  deck.tint(...stone);
  // A glowing keystone marks what moves.
  return kind > AQUEDUCT ? deck.merge(drum(1, 2.5, 0).tint(0.4, 1.5, 1.5).move(0, 0.02, 0)) : deck;
};

const standAt = (shape: Shape, angle: number, distance: number): Shape => {
  const { x, z } = ahead(ZERO, angle, distance);
  return shape.move(x, 0, z);
};

/** What stands on an isle. It keeps to the left and right, out of the way. */
const props = ({ kind, radius, area, stretch }: Place): Shape => {
  const [, stone, growth] = THEMES[area];
  const shape = lump(0).merge(
    ...times(radius / 2, index =>
      standAt(growth().scale(random(0.7, 1.3)), index * Math.PI + random(1, 2.1), radius * 0.85),
    ),
  );
  if (kind === LANTERN) {
    const gate = arch()
      .move(0, 4, 0)
      .merge(column().move(0, 0, 3), column().move(0, 0, -3));
    shape.merge(lantern(), gate.tint(...stone).rotate(0, Math.PI / 2, 0));
  }
  if (stretch === 12 && kind === LANTERN) {
    shape.merge(
      ...times(9, floor =>
        drum(6.5, 12, 0.8)
          .merge(drum(7.5, 1))
          .tint(...stone)
          .move(0, -2 - floor * 12, 0),
      ),
    );
  }
  return shape;
};

/** Grass on an isle, and rubble adrift below it. Neither is solid. */
const trimmings = ({ radius, area }: Place): Shape[] => [
  ...times(radius * 8, () =>
    standAt(
      cube(0.1, random(0.4, 0.9), 0.1)
        .select(vertex => vertex.y > 0)
        .scale(0, 1, 0)
        .all()
        .tint(...THEMES[area][0])
        .rotate(random(-0.4, 0.4), 0, 0),
      random(0, TAU),
      radius * random(0.3, 0.9),
    ),
  ),
  ...times(3, () =>
    standAt(lump(random(0.3, 1)).tint(...THEMES[area][1]), random(0, TAU), radius * 1.4).move(0, random(-9, -3), 0),
  ),
];

/** For each place on the route: what is drawn, and the parts of it that are solid. */
export const models = route.map(place => {
  const shape = platform(place);
  const ground = bake(shape);
  if (place.kind > LANTERN) return { ground, geometry: ground };
  const standing = props(place);
  return { ground, props: bake(standing), geometry: bake(shape.merge(standing, ...trimmings(place))) };
});
