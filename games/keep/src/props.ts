// The land around the castle, and everything that moves. Things that move face -Z.

import { clamp, createRandom, cube, lathe, mirror, mix, repeat, type Shape, times, vec } from 'pinch3d';
import { FACE, GRASS, METAL, MOSSY, PLANKS, ROCK, WATER } from './materials.ts';
import { block, ring, turned, vault } from './parts.ts';

/** From 0 to 1 across a bank, given how far in metres a place is past its middle. */
const bank = (past: number): number => clamp(past / 3 + 0.5, 0, 1);

/** The ground's height in metres: hills round a moat, with a level causeway. It climbs at the rim, to hide where the world ends. */
const groundAt = (x: number, z: number): number => {
  const hills = Math.sin(x / 4) * Math.sin(z / 5) * 1.5 + Math.sin(x + z / 2) * 0.3;
  const pastMoat = Math.hypot(Math.max(Math.abs(x) - 14, 0), Math.max(Math.abs(z + 5) - 19, 0)) - 20;
  const causeway = bank(Math.min(6 - Math.abs(x), z - 20));
  return mix(-8, hills, bank(pastMoat)) * (1 - causeway) + Math.max(Math.hypot(x, z) - 52, 0) / 2;
};

/** A dead tree is a trunk with two smaller dead trees on it. */
export const tree = (forks = 5): Shape =>
  lathe([0.4, -1, 0.24, 3], 5)
    .paint(PLANKS)
    .tint(0.5)
    .merge(
      ...times(forks && 2, side =>
        tree(forks - 1)
          .scale(0.7)
          .rotate(0.8 - side * 1.2, 1.5, 0)
          .move(0, 2.4 + side / 2, 0),
      ),
    );

export const land = (): Shape => {
  const random = createRandom(3);
  const stand = (shape: Shape, x: number, z: number): Shape =>
    shape.rotate(random(-0.2, 0.2), random(0, 6), 0).move(x, groundAt(x, z), z);
  return cube(128, 0, 128, 64, 1, 64)
    .each(vertex => {
      vertex.y = groundAt(vertex.x, vertex.z) - (vertex.side === 3 ? 1 : 0);
      vertex.layer = vertex.y < -1.5 ? ROCK : vertex.x ? GRASS : MOSSY;
    })
    .spreadUv(3)
    .merge(
      ...times(30, index =>
        stand(
          tree().scale(random(1, 2)),
          Math.sin(index * 0.2 + 0.25) * random(46, 60),
          Math.cos(index * 0.2 + 0.25) * random(48, 60),
        ),
      ),
      stand(tree().scale(1.6), -6, 37),
      stand(tree().scale(1.3), 11, 37),
      ...times(20, index =>
        stand(vault(0, -0.3, 0, 0.8, 1.5, 0.2).paint(ROCK), random(3, 14) * (index % 2 ? 1 : -1), random(36, 48)),
      ),
    );
};

export const moat = (): Shape => block(0, -6.7, 0, 128, 1, 128).paint(WATER).spreadUv(5);

export const flame = (): Shape =>
  ring(lathe([0, -0.5, 0.1, -0.3, 0, 0.2], 5).rotate(0.2, 0, 0).move(0.1, 0, 0), 3).each(
    vertex => (vertex.color = vec(2, 0.6 - vertex.y * 1.5, 0.2)),
  );

export const leverPost = (): Shape => turned(ROCK, 0.4, -1, 0.25, -0.8, 0.25, -0.2, 0.35, 0, 0, 0.1);

export const leverArm = (): Shape =>
  turned(METAL, 0.03, 0, 0.03, 0.6).merge(turned(PLANKS, 0, 0.5, 0.07, 0.6, 0.07, 0.8, 0, 0.85).tint(1.5, 1, 0.6));

export const portcullis = (): Shape =>
  repeat(block(-1, 0, 0, 0.08, 3.6, 0.08), 6, 0.4, 0, 0)
    .merge(repeat(block(0, 0.4, 0, 2.4, 0.08, 0.12), 6, 0, 0.6, 0))
    .paint(METAL)
    .spreadUv(3);

/** Upright, with its hinge on the origin. It serves as the drawbridge and, scaled, as the locked door. */
export const timbers = (width: number, height: number): Shape =>
  block(0, 0, 0, width, height, 0.2)
    .paint(PLANKS)
    .merge(mirror(block(width * 0.4, 0, 0, 0.2, height, 0.26).paint(METAL)))
    .spreadUv(2);

export const key = (): Shape =>
  turned(METAL, 0.1, 0, 0.1, 0.03, 0.07, 0.03, 0.07, 0, 0.1, 0)
    .merge(block(0.25, 0, 0, 0.34, 0.03, 0.03), repeat(block(0.32, 0, 0.05, 0.03, 0.03, 0.1), 2, 0.08, 0, 0))
    .rotate(1.57, 0, 1)
    .tint(2, 1.5, 0.4);

export const crown = (): Shape =>
  ring(turned(METAL, 0, 0, 0.06, 0, 0.05, 0.08, 0, 0.3).move(0.17, 0, 0), 10).tint(2, 1.5, 0.4);

export const head = (): Shape =>
  cube(1, 1, 1, 4, 4, 4)
    .paint(ROCK, ROCK, ROCK, ROCK, ROCK, FACE)
    .each(vertex => (vertex.z *= 0.4))
    .spherify(0.25)
    .scale(0.9, 1.4, 0.8)
    .smooth();

/** The queen, with her face on the origin. Her arms reach ahead, and her shroud hangs in rags. */
export const queen = (): Shape =>
  head()
    .tint(1.5)
    .merge(
      ring(turned(ROCK, 0, -1.9, 0.1, -0.9, 0.08, -0.2, 0, 0).rotate(0, 0, 0.14).move(0.1, -0.3, 0), 13)
        .each(vertex => (vertex.y *= 1 + (Math.sin(vertex.x * 30) * vertex.y) / 12))
        .merge(
          mirror(
            turned(ROCK, 0.07, 0, 0.025, 0.7)
              .merge(
                ring(turned(ROCK, 0.012, 0, 0.012, 0.15, 0, 0.35).rotate(0.2, 0, 0), 5)
                  .each(vertex => (vertex.z -= vertex.y * vertex.y * 3))
                  .move(0, 0.68, 0),
              )
              .rotate(-1.3, 0, 0)
              .move(0.2, -0.55, 0),
          ),
        )
        .paint(ROCK)
        .tint(1, 1.3, 1.4),
      // Her hair.
      ring(turned(ROCK, 0, -1.1, 0.1, 0, 0, 0.3).move(0.22, 0, 0), 9)
        .select(vertex => vertex.z < -0.1)
        .move(0, 0, 0.3)
        .all()
        .tint(0.2),
    );
