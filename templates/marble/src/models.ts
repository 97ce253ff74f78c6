import { bake, cube, glsl, type Shape, times } from 'pinch3d';
import { BRIDGES, ISLANDS } from './course.ts';

/** There are no textures: `PATTERNS` reads these layers instead. */
const TILES = 1;
const SEA = 2;
const SWIRL = 3;

export const PATTERNS = glsl`
  vec3 place = worldPosition;
  float wave = sin(place.x - place.z + time * 2.0) * 0.5;
  if (uv.z > 2.5) albedo.rgb = sin(uv.x * 9.0) > 0.0 ? albedo.rgb : vec3(1);
  else if (uv.z > 1.5) albedo.rgb += 0.2 * step(1.75, sin(place.x + place.z + wave) + sin(place.x * 0.6 + sin(place.z * 0.5) * 2.0));
  else if (uv.z > 0.5) albedo.rgb *= 1.0 - 0.07 * mod(floor(place.x + 0.01) + floor(place.z + 0.01), 2.0);
  else if (place.y < 0.2 + wave * 0.2) albedo.rgb = vec3(1);`;

const spike = (width: number): Shape =>
  cube(width, 1, width)
    .select(vertex => vertex.y > 0)
    .scale(0, 1, 0)
    .all();

const tree = (): Shape =>
  cube(0.2, 1, 0.2)
    .tint(0.5, 0.3, 0.25)
    .merge(
      ...times(3, tier =>
        spike(1.2 - tier * 0.3)
          .move(0, 0.9 + tier * 0.45, 0)
          .tint(0.1, 0.55 + tier * 0.07, 0.4),
      ),
    );

/** Turf on layers of rock, with a tree in each of the corners that hide nothing. */
const island = ([x, height, z, width, depth]: number[]): Shape =>
  cube(width, 0.4, depth)
    .move(0, -0.2, 0)
    .tint(0.55, 0.8, 0.35)
    .paint(TILES)
    .merge(
      ...times(height, layer => {
        const inset = 0.3 + (layer % 2) * 0.3;
        return cube(width - inset, 1, depth - inset)
          .move(0, -0.9 - layer, 0)
          .tint(0.95, 0.75 - layer * 0.04, 0.5);
      }),
      tree().move(0.7 - width / 2, 0, 0.7 - depth / 2),
      tree().move(0.7 - width / 2, 0, depth / 2 - 0.7),
    )
    .move(x, height, z);

const bridge = ([x, height, z, width, depth, fall]: number[]): Shape =>
  cube(width, 0.4, depth)
    .each(vertex => (vertex.y -= vertex.z * fall + 0.2))
    .tint(1, 0.9, 0.7)
    .paint(TILES)
    .move(x, height, z);

export const land = bake([...ISLANDS.map(island), ...BRIDGES.map(bridge)].reduce((all, part) => all.merge(part)));
export const sea = bake(cube(300, 2, 300).move(0, -1, 0).tint(0.15, 0.65, 0.8).paint(SEA));

export const marble = bake(
  cube(1, 1, 1, 8, 8, 8)
    .spherify(0.5)
    .smooth()
    .each(vertex => (vertex.u = vertex.x + vertex.y * vertex.z * 3))
    .tint(1, 0.15, 0.25)
    .paint(SWIRL),
);

/** Each node stretches it to the size of a body, and tints it. */
export const block = bake(cube(1, 1, 1));

export const flag = bake(
  cube(2, 0.04, 2).merge(cube(0.08, 2.4, 0.08).move(0, 1.2, -1), cube(0.9, 0.6, 0.05).move(0.45, 2.1, -1)),
);
