import {
  ball,
  createRandom,
  cube,
  distance,
  glsl,
  lathe,
  nearestAlong,
  pair,
  poseAlong,
  type Shape,
  TAU,
  times,
  vec,
} from 'pinch3d';
import { circuit } from './track.ts';

const SEA_LEVEL = -24;

/** Bands of sunset above, with a striped sun, and a glittering sea below. */
export const SUNSET = glsl`
  vec3 skyAt(vec3 direction) {
    float height = abs(direction.y), sun = distance(direction, normalize(vec3(-0.4, 0.16, -1)));
    vec3 color = mix(vec3(1, 0.8, 0.5), vec3(1, 0.4, 0.55), smoothstep(0.0, 0.25, height));
    color = mix(color, vec3(0.25, 0.2, 0.6), smoothstep(0.1, 0.8, height)) + 0.02 * floor(0.9 / (sun + 0.1));
    if (sun < 0.22 && sin(height * 220.0) < height * 12.0 - 0.6) color = vec3(1, 1, 0.75);
    if (direction.y > 0.0) return color;
    vec2 sea = camera[3].xz + direction.xz / height * (camera[3].y - float(${SEA_LEVEL}));
    float wave = step(1.6, sin(sea.y * 0.3 + sin(sea.x * 0.1) * 2.0) + sin(sea.x * 0.07 + sin(sea.y * 0.05) * 3.0));
    return mix(vec3(1, 0.8, 0.6), vec3(0.1, 0.65, 0.75) + wave * 0.3, smoothstep(0.0, 0.15, height));
  }`;

/** Paints the road from its texture coordinates, which are metres round its profile and along the circuit. */
export const MARKINGS = glsl`
  if (uv.z > 0.0) {
    float across = abs(uv.x - 14.0), stripe = step(0.0, sin(uv.y * 0.3));
    albedo.xyz = vec3(0.3, 0.25, 0.5) + stripe * 0.03;
    if (abs(across - 3.0) < 0.15 * stripe) albedo.xyz = vec3(1, 0.9, 0.7);
    if (abs(across - 8.2) < 0.2) albedo.xyz = vec3(0.3, 1.3, 1.3);
    if (abs(uv.y) < 3.0) albedo.xyz = vec3(step(0.0, sin(uv.x * 2.0) * sin(uv.y * 2.0)));
    if (across > 9.0) albedo.xyz = vec3(1, 0.25, 0.4) + stripe * vec3(0, 0.7, 0.5);
  }`;

const seaStack = (): Shape =>
  lathe([1.2, 0, 0.9, 0.5, 0.8, 1.6, 0.6, 1.7, 0.55, 3], 6)
    .tint(1, 0.55, 0.45)
    .merge(
      lathe([0.55, 3, 0.8, 3.05, 0.7, 3.3, 0, 3.4], 6).tint(0.3, 0.85, 0.55),
      lathe([2, 0, 1, 0.15], 9).tint(1, 0.9, 0.6),
    );

const cloud = (): Shape =>
  ball(1, 0.8, 1)
    .merge(pair(side => ball(1, 0.5, 1).move(side, -0.3, side * 0.5)))
    .move(0, 9, 0)
    .tint(1.3, 1.1, 1.2);

/** Sea stacks and clouds, clear of the road. */
export const islands = (): Shape => {
  const random = createRandom(3);
  return times(150, () => vec(random() * 1000 - 450, 10, random() * 1100 - 620))
    .filter(place => distance(poseAlong(circuit, nearestAlong(circuit, place)).position, place) > 50)
    .map((place, index) =>
      (index % 3 ? seaStack().scale(1, 0.5 + random(), 1) : cloud())
        .scale(9 + random() * 13)
        .rotate(0, index, 0)
        .move(place.x, SEA_LEVEL, place.z),
    )
    .reduce((all, one) => all.merge(one));
};

/** A hoop for the road to run through. */
export const hoop = (): Shape =>
  lathe([13, -1, 14.5, -1, 14.5, 1, 13, 1, 13, -1], 8)
    .rotate(TAU / 4, 0, TAU / 16)
    .move(0, 4, 0)
    .tint(0.3, 1.3, 1.3);

/** Three arrows. */
export const pad = (): Shape =>
  times(3, arrow => cube(5, 0.3, 1.4, 2).each(vertex => (vertex.z += Math.abs(vertex.x) + arrow * 3 - 4)))
    .reduce((all, one) => all.merge(one))
    .tint(2, 1.4, 0.2);

/** A hover racer, which faces -Z. Its colour is a place round the colour wheel. */
export const racer = (hue: number): Shape =>
  cube(1.3, 0.6, 3.6)
    .select(vertex => vertex.z < 0)
    .scale(0.3, 0.3, 1.2)
    .merge(
      pair(side =>
        cube(0.1, 0.8, 0.9)
          .select(vertex => vertex.y > 0)
          .move(side * 0.4, 0, 0.6)
          .all()
          .move(side, 0.6, 1.1),
      ),
      cube(2, 0.1, 1).move(0, 0, 0.9),
    )
    .tint(0.6 + Math.cos(hue) * 0.6, 0.6 + Math.cos(hue - 2) * 0.5, 0.6 + Math.cos(hue + 2) * 0.6)
    .merge(
      ball(0.42, 0.4, 0.9).move(0, 0.3, 0.3).tint(0.1, 0.2, 0.4),
      pair(side =>
        lathe([0, -1, 0.3, -0.6, 0.42, 0.8, 0, 0.8], 8)
          .rotate(TAU / 4, 0, 0)
          .move(side, 0, 0.8),
      ),
    )
    .move(0, 0.7, 0);

/** The jets' flames, which start at the origin. */
export const flames = (): Shape =>
  pair(side =>
    lathe([0.3, 0, 0, 1], 6)
      .rotate(TAU / 4, 0, 0)
      .move(side, 0, 0),
  ).tint(3, 1.2, 0.3);
