// What the fox stands on, and what it sees from there. Every platform has the middle of its top at the origin.

import { bake, ball, cube, type Shape, TAU, times } from 'pinch3d';
import { mapleIsles } from './areas.ts';
import { MASONRY, STONE } from './materials.ts';
import { drum, group, lump, random, roughen, standAt } from './parts.ts';
import { arch, garland, gate, lantern, toadstool, tuft, vine } from './props.ts';
import { isIsle, type Place, route, SUMMIT } from './route.ts';

export const isle = (radius = 6, area = mapleIsles): Shape =>
  roughen(cube(1, 1, 1, 8, 8, 8).spherify(1), 0.06)
    .scale(radius)
    .each(vertex => {
      const depth = -vertex.y / radius;
      vertex.y = depth > 0 ? vertex.y * (0.4 + depth ** 4) : 0;
      if (depth > 0.3) vertex.y += Math.sin(vertex.x * 3) * Math.sin(vertex.z * 3);
    })
    .paint(STONE)
    .spreadUv(4)
    .tint(0.75, 0.45, 0.45)
    .select(vertex => vertex.y > -radius / 8)
    .paint(area.floor)
    .tint(...area.ground)
    .each(vertex => (vertex.color.y += Math.sin(vertex.x) * Math.sin(vertex.z) * 0.05))
    .all();

const platform = (place: Place): Shape => {
  const { kind, radius, area } = place;
  if (isIsle(place)) return isle(radius, area);
  if (kind === 'mushroom') return toadstool(radius, [1.3, 0.25, 0.5]);
  if (kind === 'crumble') return drum(radius, 2, 0).paint(STONE).tint(0.4, 0.9, 1.3);
  if (kind === 'shard') return drum(radius, 2, 0).paint(STONE).tint(1.5, 0.9, 0.2);
  const isLong = kind === 'aqueduct' || kind === 'beam';
  const deck = isLong
    ? cube(3, 0.6, radius * 2)
        .move(0, -0.3, 0)
        .paint(MASONRY)
        .spreadUv(2.5)
    : drum(radius, 0.7, 0.8);
  if (kind === 'pillar')
    return deck.merge(drum(radius * 0.7, 12), drum(radius * 0.7, 3, 0).move(0, -12, 0)).tint(...area.stone);
  if (kind === 'aqueduct') {
    return deck
      .merge(
        ...times(3, span => arch(2).move(0, -3.9, span * 6 - 6)),
        ...times(4, pier => drum(1, 14, 0.3).move(0, -0.5, pier * 6 - 9)),
      )
      .tint(...area.stone);
  }
  // A glowing keystone marks what moves.
  return deck.tint(...area.stone).merge(drum(1, 2.5, 0).paint(-1).tint(0.2, 1, 1.2).move(0, 0.02, 0));
};

const spire = (): Shape =>
  group(
    times(9, floor =>
      drum(6, 12)
        .merge(
          drum(8, 2, 0.7),
          ...times(8, window => standAt(drum(0.6, 3).tint(3, 1.5, 0.5), (window * TAU) / 8, 5.6, -5)),
        )
        .move(0, -2 - floor * 12, 0),
    ),
  );

/** What stands on an isle. It keeps to the left and right, out of the way. */
const props = (place: Place): Shape => {
  const { stone, growth } = place.area;
  const shape = group(
    times(place.radius / 2, index =>
      standAt(growth().scale(random(0.7, 1.3)), index * Math.PI + random(1, 2.1), place.radius * 0.85),
    ),
  );
  if (place.kind === 'lantern') shape.merge(lantern(), gate().tint(...stone), garland());
  return place === SUMMIT ? shape.merge(spire()) : shape;
};

/** Grass on an isle, and rubble adrift below it. Neither is solid. */
const trimmings = ({ radius, area }: Place): Shape[] => {
  const { ground, stone, flower } = area;
  return [
    ...times(radius * 5, index =>
      standAt(tuft(ground, index % 3 ? ground : flower), random(0, TAU), radius * random(0.3, 0.9)),
    ),
    ...times(radius * 2, () => standAt(vine(ground), random(0, TAU), radius * 0.97)),
    ...times(3, () => standAt(lump(random(0.3, 1)).tint(...stone), random(0, TAU), radius * 1.4, random(-9, -3))),
  ];
};

/** For each place on the route: what is drawn, and the parts of it that are solid. */
export const models = route.map(place => {
  const shape = platform(place);
  // Of a mushroom only the cap is solid.
  const ground = bake(
    place.kind === 'mushroom'
      ? ball(place.radius, place.radius / 4, place.radius).move(0, -place.radius / 4, 0)
      : shape,
  );
  const rope = (side: number): Shape => drum(0.04, 12).move(side * (place.radius - 0.2), 12, 0);
  if (place.kind === 'swing') shape.merge(rope(1), rope(-1));
  if (!isIsle(place)) return { ground, geometry: bake(shape) };
  const standing = props(place);
  return { ground, props: bake(standing), geometry: bake(shape.merge(standing, ...trimmings(place))) };
});
