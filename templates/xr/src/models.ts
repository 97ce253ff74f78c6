// The fairground at dusk. The player stands at the origin, behind the counter, and the booth is toward -Z.

import { bake, ball, cube, glsl, type Shape, times } from 'pinch3d';

/** There are no textures: a shape's layer is how many cream stripes cross each of its sides. */
export const STRIPES = glsl`
  if (uv.z > 0.0) albedo.rgb = mix(albedo.rgb, vec3(1, 0.9, 0.8), smoothstep(-0.1, 0.1, sin(uv.x * uv.z * 6.28)));`;

export const DUSK = glsl`
  vec3 skyAt(vec3 direction) {
    float star = step(0.997, fract(sin(dot(floor(direction * 200.0), vec3(1, 57, 113))) * 4000.0));
    return star * direction.y + mix(vec3(0.1, 0.1, 0.3), vec3(1, 0.5, 0.4), exp(-abs(direction.y) * 4.0));
  }`;

/** Upright, about its middle. */
const drum = (radius: number, height: number): Shape => cube(1, height, 1, 4, 1, 4).cylindrify(radius);

const cone = (radius: number, height: number): Shape =>
  drum(radius, height).each(vertex => {
    if (vertex.y > 0) vertex.x = vertex.z = 0;
  });

/** A colour above 1 glows. */
const bulb = (radius: number, index: number): Shape =>
  ball(radius, radius, radius, 2).tint(2.5, 1.2 + Math.cos(index * 2) * 0.6, 0.6);

const many = (count: number, make: (index: number) => Shape): Shape =>
  times(count, make).reduce((all, part) => all.merge(part));

/** What balls and tins can hit. */
const stall = cube(200, 1, 200)
  .move(0, -0.5, 0)
  .tint(0.25, 0.35, 0.3)
  .merge(
    cube(1.2, 1, 0.2).move(0, 0.45, -0.6).tint(0.9, 0.2, 0.2).paint(6),
    cube(1.3, 0.1, 0.3).move(0, 0.95, -0.6).tint(0.6, 0.35, 0.2),
    cube(5, 3, 0.2).move(0, 1.5, -4.6).tint(0.15, 0.2, 0.4),
    cube(5.4, 0.4, 2).move(0, 3, -3.8).tint(0.9, 0.2, 0.2).paint(9),
  );

export const solids = bake(stall);

export const fair = bake(
  stall.merge(
    cone(3, 1.2).scale(1, 1, 0.4).move(0, 3.8, -3.8).tint(0.9, 0.2, 0.2).paint(2),
    many(22, plank =>
      cube(0.24, 0.05, 7)
        .move(plank / 4 - 2.6, 0, -1.5)
        .tint(0.6 + Math.cos(plank * 2) * 0.05, 0.4, 0.3),
    ),
    many(2, side =>
      drum(0.1, 3)
        .move(side * 5 - 2.5, 1.5, -3)
        .tint(0.9, 0.2, 0.2)
        .paint(1),
    ),
    many(19, index => bulb(0.05, index).move(index * 0.3 - 2.7, 2.8, -2.8)),
    // A dark board, for the HUD to be read against.
    cube(2.6, 0.8, 0.1).move(0, 2.8, -2.7).tint(0.15, 0.2, 0.4),
    // Tents all around, with a string of bulbs that sags from each to the next.
    many(12, tent =>
      drum(2.2, 2.4)
        .move(0, 1.2, 0)
        .merge(cone(2.6, 2).move(0, 3.4, 0))
        .tint(0.5 + Math.cos(tent * 2) * 0.4, 0.4, 0.5 - Math.cos(tent * 2) * 0.3)
        .paint(2)
        .merge(many(12, index => bulb(0.08, index).move(index * 0.6, 4.4 - Math.sin(index / 4), -index * 0.16)))
        .move(0, 0, 14)
        .rotate(0, tent * 0.524, 0),
    ),
  ),
);

export const wheel = bake(
  many(24, spoke =>
    cube(0.1, 9, 0.1)
      .move(0, 4.5, 0)
      .merge(cube(2.4, 0.2, 0.1).move(0, 9, 0))
      .tint(0.5, 0.3, 0.5)
      .merge(many(4, index => bulb(0.1 + index * 0.05, spoke).move(0, 3 + index * 2, 0.2)))
      .rotate(0, 0, spoke * 0.262),
  ),
);

export const shelf = bake(
  cube(1, 0.1, 0.2)
    .tint(1, 0.7, 0.2)
    .merge(drum(0.03, 3).move(0, -1.5, 0).paint(1)),
);

/** One colour for each shelf. */
export const tins = times(3, index =>
  bake(
    drum(0.1, 0.26)
      .tint(0.8, 0.9, 1)
      .merge(drum(0.103, 0.16).tint(0.6 + Math.cos(index * 2) * 0.5, 0.2 + index * 0.3, 0.3 + (index % 2) * 0.7)),
  ),
);

export const toy = bake(ball(0.06).tint(0.9, 0.2, 0.2).paint(1));

/** A fist in a white glove, for either hand. In a grip's space the thumb is toward -Z, and the wrist toward +Y. */
export const mitt = bake(
  many(4, finger => ball(0.03, 0.05, 0.015).move(0, 0, finger * 0.02 - 0.03)).merge(
    ball(0.015, 0.015, 0.03).move(0, 0.02, -0.05),
    drum(0.02, 0.05).move(0, 0.05, 0).tint(0.9, 0.2, 0.2),
  ),
);
