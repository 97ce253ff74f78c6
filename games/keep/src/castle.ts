// The castle is one mass of stone with its rooms carved out. North is -Z, and the moon is in the north-west.
// The crypt is at height -6, the courtyard at 0, and the wall walk and upper rooms at 6.

import { carve, mirror, repeat, type Shape, TAU } from 'pinch3d';
import { BRICK, FLAGS, MOSSY, PLANKS, ROCK } from './materials.ts';
import { block, ring, turned, vault } from './parts.ts';

/** Calls `make` for each tower, and puts what it gives in place. */
const towers = (make: (radius: number, height: number) => Shape): Shape =>
  mirror(
    make(4, 11)
      .move(18, 0, 13)
      .merge(make(2.2, 10).move(4.6, 0, 15.4), make(3, 17).move(19, 0, -33)),
  ).merge(make(5, 22).move(7, 0, -21));

const shaft = (radius: number, height: number): Shape =>
  turned(MOSSY, 0, -8, radius + 1, -8, radius, -1, radius, height, 0, height);

/** Battlements around a pointed roof. */
export const turret = (radius = 4, height = 0): Shape =>
  turned(BRICK, radius, 0, radius + 0.6, 1, radius + 0.6, 2, 0, 2)
    .merge(
      ring(block(0, 2, radius + 0.3, 0.9, 0.9, 0.4), 12).spreadUv(3),
      turned(FLAGS, radius, 2, radius / 3, radius * 2, 0, radius * 3.4).tint(0.5, 0.6, 0.8),
      // Someone has left candles burning.
      ring(vault(0, -2, radius, 0.4, 1.2, 0.1).tint(2, 1.4, 0.6), 4),
    )
    .move(0, height, 0);

const mass = (): Shape =>
  block(0, -8, -9, 38, 14, 46)
    .paint(MOSSY, MOSSY, FLAGS, FLAGS, MOSSY, MOSSY)
    .merge(block(0, 6, -20, 38, 7, 24), block(0, 6, 12, 7, 4.5, 4))
    .spreadUv(3)
    .merge(towers(shaft));

/** The room over a stair that climbs 6 metres southward from the crypt. */
const stairwell = (x: number, z: number): Shape =>
  vault(0, 0, 5, 2.4, 3.6, 10)
    .each(vertex => (vertex.y += vertex.z * 0.6))
    .move(x, -6, z);

const hollows = (): Shape[] => [
  // The gate passage and the courtyard.
  vault(0, 0, 13, 4, 5.5, 9),
  block(0, 0, 1, 30, 6, 18).paint(MOSSY),
  // Blind arcades around it.
  mirror(repeat(vault(4.5, 0, 10, 2.4, 4.5, 1.6), 4, 3, 0, 0)),
  repeat(vault(-15, 0, -5, 2.4, 4.5, 1.6, 1), 5, 0, 0, 3),
  // The wall walk goes through the gatehouse, to a room in each tower.
  vault(0, 6, 11.7, 2, 3, 34, 1),
  mirror(turned(BRICK, 0, 6, 3, 6, 3, 9, 0, 11).move(18, 0, 13)),
  mirror(vault(17, 6, 10, 2, 3, 4)),
  mirror(vault(21, 7, 11.5, 1.4, 2.4, 4, 1)),
  // The great hall: its door, its ribs, its bays and its windows.
  repeat(vault(-11, 0, -9, 2.4, 3.6, 4), 2, 11, 0, 0),
  vault(-11, 0, -20, 11, 11.5, 20),
  repeat(vault(-11, 0, -28, 12.4, 12.4, 3), 5, 0, 0, 4),
  repeat(vault(-18, 3, -28, 2, 4.5, 5, 1), 4, 0, 0, 4),
  // The chapel, the passage through it, and the lift shaft.
  vault(5, 0, -28, 2.4, 3.6, 20, 1),
  vault(4, 0, -28, 5.4, 5.4, 14, 1),
  repeat(vault(-1, 0, -28, 6, 5.8, 2.4, 1).tint(0.5, 0.7, 1), 4, 3, 0, 0),
  block(16, -0.3, -28, 3, 10, 3),
  // Upstairs: the gallery, which ends over the hall, and the queen's chamber under a broken roof.
  vault(4, 6, -28, 3, 4.5, 22, 1).paint(BRICK, BRICK, PLANKS, PLANKS, BRICK, BRICK),
  repeat(vault(0, 7, -30, 1.4, 2.4, 5), 3, 4, 0, 0),
  vault(0, 6, -22, 2.4, 3.6, 10),
  vault(6, 6, -14, 8, 6, 18, 1).paint(BRICK, BRICK, PLANKS, PLANKS, BRICK, BRICK),
  repeat(vault(0, 7, -10, 1.4, 3, 5), 3, 5, 0, 0),
  block(-1, 10, -16.5, 6, 4, 2.5),
  // Her floor has fallen into the wine store, where the locked stair begins.
  block(13, 3, -14, 2.4, 3, 2.4),
  vault(6, 0, -14, 7, 5, 18, 1),
  vault(10, 0, -17, 2.4, 3.6, 2),
  stairwell(10, -28),
  // The cistern, the catacomb and its niches.
  vault(3, -6, -29, 4, 4.5, 18, 1).paint(ROCK),
  vault(-4, -6, -17, 2.4, 3.6, 22).paint(ROCK),
  repeat(vault(-4, -5, -24, 1.4, 2, 4.4, 1), 5, 0, 0, 3),
  // The crypt's pillars are what is left between crossing vaults.
  repeat(vault(-16, -6, 1, 3, 5, 15), 6, 4, 0, 0).tint(0.7, 0.9, 0.8),
  repeat(vault(-6, -6, -5, 3, 5, 23, 1), 4, 0, 0, 4),
  repeat(vault(-18, -4.5, -5, 2.2, 3, 3, 1), 4, 0, 0, 4),
  vault(-4, -6, 1, 7, 5.5, 7),
  // The way out.
  vault(8, -6, -5, 2.4, 3.6, 6.4, 1),
  stairwell(10, -4),
];

const stair = (x: number, y: number, z: number): Shape =>
  repeat(block(x, y - 5.7, z + 0.25, 2.4, 6, 0.5), 20, 0, 0.3, 0.5);

/** A parapet that runs east, or with `turns` of 1, north. */
const battlements = (x: number, y: number, z: number, count: number, turns = 0): Shape =>
  repeat(block(0, 0, 0, 1, 1.9, 0.6).merge(block(1, 0, 0, 1, 1, 0.6), block(0, -0.7, 0, 0.4, 0.7, 0.6)), count, 2, 0, 0)
    .rotate(0, (turns * TAU) / 4, 0)
    .move(x, y, z);

const surround = (x: number, z: number, width: number, height: number): Shape =>
  carve(vault(x, 0, z, width + 1, height + 0.6, 0.6), vault(x, 0, z, width, height, 1)).paint(ROCK);

/** The stone that is added after carving. */
const masonry = (): Shape =>
  mirror(battlements(19, 6, 9, 9, 1).merge(battlements(19, 13, -8, 12, 1), battlements(7, 6, 14, 4)))
    .merge(
      battlements(-18, 13, -8, 19),
      battlements(-3, 10.5, 14, 4),
      stair(13.8, 0, -5),
      block(13.8, 0, 7.5, 2.4, 6, 5),
      stair(10, -6, -28),
      stair(10, -6, -4),
      // Buttresses.
      repeat(vault(-13.5, 0, -8, 1, 11, 1.6), 6, 5.4, 0, 0).paint(MOSSY),
      // A pale surround to each door of the courtyard, and to the gate.
      repeat(surround(-11, -8, 2.4, 3.6), 2, 11, 0, 0),
      surround(0, 10, 4, 5.5),
    )
    .spreadUv(3);

export const castle = (): Shape =>
  carve(mass(), ...hollows().map(hollow => hollow.spreadUv(3))).merge(masonry(), towers(turret));
