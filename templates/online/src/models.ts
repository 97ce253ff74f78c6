import { bake, ball, createRandom, cube, glsl, lathe, type Shape, TAU, times } from 'pinch3d';
import { FLOE_RADIUS } from './night.ts';

/** There are no textures: `WATER` reads this layer instead. */
const SEA = 1;

/** The sea mirrors an aurora, and laps at the floe. */
export const WATER = glsl`
  if (uv.z > 0.5) {
    vec2 place = worldPosition.xz;
    place += sin(place.yx * 1.7 + time) * 0.2;
    float curtain = sin(place.y * 0.22 + sin(place.x * 0.17 + time * 0.3) * 1.4 + 5.0) * 0.5 + 0.5;
    color += mix(vec3(0.07, 0.01, 0.14), vec3(0.01, 0.3, 0.17), curtain * curtain) * curtain * (0.8 + 0.2 * sin(place.x * 2.0 + place.y));
    color += skyColor * 0.7 * step(length(place), 10.7 + sin(time * 1.5) * 0.2);
  }`;

const random = createRandom(5);

const fir = (): Shape =>
  lathe([0.15, 0, 0.15, 1], 5)
    .tint(0.4, 0.3, 0.3)
    .merge(
      ...times(3, tier =>
        lathe([0, 0, 1, 0, 0, 1.5], 7)
          .scale(1 - tier / 4)
          .move(0, 0.6 + tier * 0.7, 0)
          .tint(0.2 + tier * 0.25, 0.6 + tier * 0.15, 0.55 + tier * 0.2),
      ),
    );

const floe = (radius: number, sides: number): Shape =>
  lathe([radius, -1, radius + 0.3, -0.2, radius, 0], sides)
    .tint(0.5, 0.85, 1)
    .merge(lathe([radius, 0, 0, 0], sides).tint(0.9, 0.95, 1));

const islet = (): Shape =>
  floe(1.5, 6)
    .merge(fir().move(0.5, 0, 0), fir().scale(0.6).move(-0.7, 0, 0.4))
    .scale(random(0.8, 1.6))
    .move(0, 0, random(-4, 1));

/** Copies of a shape round the fire, each `out` metres from it. */
const circle = (count: number, out: number, make: () => Shape): Shape[] =>
  times(count, index =>
    make()
      .move(0, 0, out)
      .rotate(0, (index * TAU) / count, 0),
  );

export const land = bake(
  floe(FLOE_RADIUS, 17).merge(
    cube(300, 1, 300).move(0, -1.2, 0).tint(0.1, 0.25, 0.45).paint(SEA),
    ...circle(9, 1.2, () => ball(0.35, random(0.2, 0.4), 0.25).tint(0.45, 0.45, 0.5)),
    ...circle(5, 0.5, () => cube(0.25, 0.25, 1.1).rotate(0.6, 0, 0).move(0, 0.3, 0).tint(0.5, 0.25, 0.15)),
    ...circle(16, 5, () =>
      ball(random(0.3, 1), 0.12, random(0.3, 0.6)).move(random(-1, 1), 0, random(-1, 4)).tint(0.9, 0.95, 1),
    ),
    // None is on the camera's side, where it would hide the game.
    ...circle(15, -16, islet).filter((_, index) => Math.abs(index - 7.5) > 2),
    ...circle(30, 13, () => floe(random(0.1, 0.8), 5).move(random(-2, 2), -0.5, random(0, 22))),
  ),
);

/** Two eyes and an orange nose, for a head at the origin. */
const face = (nose: number): Shape =>
  lathe([0.09, 0, 0, nose], 6)
    .rotate(-1.4, 0, 0)
    .tint(1, 0.5, 0.1)
    .merge(...[-0.17, 0.17].map(x => ball(0.07, 0.1).move(x, 0.14, 0).tint(0.1)));

const hero = ([red, green, blue]: number[]): Shape =>
  lathe([0.55, 0.1, 0.5, 0.5, 0.3, 1, 0.5, 1.2, 0.4, 1.5, 0, 2])
    .smooth()
    .merge(...[-0.55, 0.55].map(x => ball(0.17).move(x, 0.65, -0.1)))
    .tint(red, green, blue)
    .merge(
      ball(0.36, 0.3).move(0, 1.2, -0.2).tint(1, 0.8, 0.65),
      face(0.1).move(0, 1.13, -0.5),
      ball(0.17).move(0, 2, 0),
      ball(0.62, 0.14, 0.62).move(0, 0.16, 0),
    );

/** Each player sees itself in red. */
export const [redHero, ...otherHeroes] = [
  [1, 0.3, 0.3],
  [0.3, 1, 0.4],
  [1, 0.9, 0.1],
  [0.8, 0.4, 1],
  [1, 0.6, 0.8],
].map(color => bake(hero(color).scale(1.15)));

export const snowling = bake(
  ball(0.55, 0.5)
    .move(0, 0.45, 0)
    .merge(...circle(5, 0.2, () => lathe([0.18, 0, 0, 0.6], 4).rotate(0.5, 0, 0).move(0, 0.75, 0)))
    .tint(0.6, 0.9, 1.1)
    .merge(face(0.5).move(0, 0.55, -0.47)),
);

/** Flames, sparks, spray and snow. */
export const speck = bake(cube(1, 1, 1));
export const ring = bake(lathe([1, 0, 0.95, 0.06, 0.9, 0], 32));
