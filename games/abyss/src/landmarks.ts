// What stands at the beacons that have no cage: a wreck, two temples and a skeleton.

import {
  add,
  bake,
  type Density,
  distance,
  lathe,
  mirror,
  mixVec,
  repeat,
  type Shape,
  TAU,
  times,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { chambers, PLINTH_DROP } from './caves.ts';
import { ball } from './models.ts';

const STONE = 0;

const spar = (radius: number, length: number): Shape => lathe([0, 0, radius, 0, radius * 0.7, length, 0, length], 6);

const mast = (height: number): Shape =>
  spar(0.4, height).merge(
    spar(0.2, 9)
      .move(0, -4.5, 0)
      .rotate(0, 0, 1.4)
      .move(0, height - 4, 0),
    lathe([0, 0, 1, 0, 1.2, 1, 0, 0.5], 8).move(0, height - 2, 0),
    ball(0.4)
      .tint(3, 1.5, 0.3)
      .move(0, height + 0.3, 0),
  );

export const wreck = (): Shape => {
  // Overlapping planks, from the keel up to the rail, and then the deck.
  const planks = times(7, plank => [
    (plank + 1) ** 0.5 * 1.6,
    plank * 0.8,
    (plank + 1) ** 0.5 * 1.6 + 0.1,
    plank * 0.8 + 0.8,
  ]);
  return lathe([...planks.flat(), 4, 5.6, 4, 4.6, 0, 4.6])
    .each(vertex => {
      vertex.x *= 1 + Math.min(vertex.z, 0) / 7;
      vertex.y += vertex.z ** 2 / 8;
      vertex.z *= 3.3;
    })
    .merge(spar(0.3, 8).rotate(-1.1, 0, 0).move(0, 7, -12))
    .tint(0.65, 0.4, 0.25)
    .paint(STONE)
    .merge(
      repeat(
        mast(19)
          .select(vertex => vertex.y < 18.5)
          .tint(0.5, 0.3, 0.2)
          .all()
          .move(0, 0, -6),
        2,
        0,
        -2,
        13,
      ),
      mirror(repeat(ball(0.3, 0.4, 0.5).tint(1.6, 1, 0.3).move(3.7, 4.2, -2), 4, 0, 0, 2.4)),
    )
    .rotate(0.1, 1, 0.3)
    .move(0, -1.5, 0);
};

export const temple = (): Shape => {
  const column = lathe([1.5, -3, 1.5, 1.8, 1, 2.2, 0.8, 13, 1.4, 13.5, 1.4, 14], 8)
    .paint(STONE)
    .merge(
      ball(0.3, 0.8, 0.3).tint(0.2, 2, 3).move(0, 15, 1.4),
      lathe([0.95, 4, 1.05, 4.2, 0.95, 4.4], 8).tint(0.2, 2, 3),
    );
  const steps = times(4, step => [15 - step * 0.8, step * 0.5 - 1, 15 - step * 0.8, step * 0.5 - 0.5]);
  return lathe([...steps.flat(), 4, 1, 2, 2, 1, 5, 2.5, 6, 0, 5.5], 24)
    .merge(lathe([9.5, 14, 12.3, 14, 12.3, 16, 13, 16.5, 11, 17, 9, 20, 5, 22, 8, 19, 9.5, 14], 24))
    .tint(0.7, 0.6, 0.45)
    .paint(STONE)
    .merge(repeat(column.move(0, 0, 11), 8, 0, 0, 0, TAU / 8));
};

/** Something that the leviathan ate. */
export const skeleton = (): Shape => {
  const ribs = times(9, index =>
    ball(0.5, 7, 0.6)
      .each(vertex => (vertex.x += 8 - vertex.y ** 2 / 6.5))
      .move(0, 7, 0)
      .merge(ball(1.2, 1, 1.7).move(0, 14, 0), ball(0.3, 2, 0.6).move(0, 16, 0))
      .scale(1.3 - (index - 3) ** 2 / 40)
      .move(0, -1, index * 3.4 - 12),
  );
  return mirror(
    ball(2, 2.5, 7)
      .rotate(-0.7, -0.15, 0)
      .move(2, 9, -19)
      .merge(...ribs),
  )
    .tint(1, 0.9, 0.7)
    .paint(STONE);
};

/** Points about a metre apart along one edge of each triangle, which is too close a net for the submarine to pass. */
const studsOf = ({ vertices, indices }: Shape, origin: Vec): Vec[] =>
  times(indices.length / 3, triangle => {
    const from = vertices[indices[triangle * 3]];
    const to = vertices[indices[triangle * 3 + 1]];
    return times(distance(from, to), metres => add(origin, mixVec(from, to, metres / distance(from, to))));
  }).flat();

export const landmarks = [wreck(), temple(), temple().rotate(0.2, 0, 0.2), skeleton()].map((shape, index) => {
  const position = add(chambers[index * 2].position, UP, -PLINTH_DROP);
  return { geometry: bake(shape), position, studs: studsOf(shape, position) };
});

/** The rock, and what is built within 5 m of `center`. As a density, that takes far fewer bytes than a mesh collider. */
export const withLandmarks = (rock: Density, center: Vec): Density => {
  const near = landmarks.flatMap(({ position, studs }) =>
    distance(position, center) < 35 ? studs.filter(stud => distance(stud, center) < 5) : [],
  );
  return (x, y, z) => Math.max(rock(x, y, z), ...near.map(stud => 0.4 - distance(stud, vec(x, y, z))));
};
