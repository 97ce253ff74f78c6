// The way up, as a list of steps. It spirals inward and upward, so the spire at its end is always in view.

import { ahead, times, type Vec, vec } from 'pinch3d';

export const ISLE = 0;
export const LANTERN = 1;
export const PILLAR = 2;
export const AQUEDUCT = 3;
export const FERRY = 4;
export const LIFT = 5;
export const BEAM = 6;
export const MUSHROOM = 7;
export const CRUMBLE = 8;

export const SWING = 9;

export const FROST = 3;

/** `gap` and `rise` lead here from the step before, and `turn` leans left. `kind` decides the foes' breed. */
type Step = [kind: number, radius: number, gap: number, rise: number, turn: number, foes?: number];

const zigzag = (count: number, kind: number, radius: number, gap: number, rise: number): Step[] =>
  times(count, index => [kind, radius, gap, rise, index % 2 ? 0.5 : -0.5]);

// biome-ignore format: one line to each lantern
const AREAS: Step[][] = [
  [
    [ISLE, 10, 0, 0, 0], [ISLE, 4, 1, 0.5, 0.3], [ISLE, 3, 2, 1, -0.4], [LANTERN, 7, 2, 0.5, 0],
    ...zigzag(3, PILLAR, 2, 2.5, 1), [ISLE, 5, 4, 2.2, 0], [ISLE, 3, 6, -2, -0.3], [LANTERN, 8, 3, 1, 0.3, 1],
    [FERRY, 2.5, 7, 0, 0], [ISLE, 4, 7, 1, 0], [SWING, 2.5, 3, 0, 0], [SWING, 2.5, 3, 0, 0], [ISLE, 4, 3, 1, 0, 1], [FERRY, 2.5, 7, 0, 0], [LANTERN, 8, 7, 1, 0, 2],
  ],
  [
    [AQUEDUCT, 9, 2, 1, 0, 1], [AQUEDUCT, 9, 3, 1, 0, 1], [ISLE, 4, 2, 0, 0], ...zigzag(3, PILLAR, 2, 3, 1), [LANTERN, 7, 3, 0, 0, 2],
    [BEAM, 6, 2, 0, 0], [PILLAR, 2.5, 2, 1, 0, 1], [BEAM, 6, 2, 0, -0.4], [BEAM, 6, 2, 1, 0.4], [SWING, 2, 2, 0, 0], [AQUEDUCT, 9, 3, 1, 0, 2], [LANTERN, 7, 2, 1, 0, 2],
    [LIFT, 2.5, 3, 4, 0], [AQUEDUCT, 9, 3, 4, 0, 2], [FERRY, 2, 7, 0, 0], [FERRY, 2, 11, 0, 0], [LANTERN, 8, 7, 0, 0, 3],
  ],
  [
    [MUSHROOM, 3, 3, -2, 0], [ISLE, 4, 3, 5, -0.3], [MUSHROOM, 2.5, 4, -2, 0.3], [MUSHROOM, 2.5, 5, 2, 0], [LANTERN, 7, 4, 4, 0, 2],
    ...zigzag(5, MUSHROOM, 2, 6, 0), [ISLE, 4, 5, 2, 0, 2], ...zigzag(3, SWING, 2, 3, 1), [MUSHROOM, 2, 6, -4, 0], [LANTERN, 7, 5, 4, 0, 3],
    [BEAM, 5, 2, 0, 0, 1], [MUSHROOM, 2, 4, 0, -0.4], [LIFT, 2, 5, 3, 0.4], ...zigzag(2, MUSHROOM, 2, 6, 2), [LANTERN, 7, 5, 3, 0, 3],
  ],
  [
    ...zigzag(4, CRUMBLE, 2, 3, 1), [AQUEDUCT, 9, 3, 1, 0, 2], [SWING, 2, 3, 0, 0], [ISLE, 4, 3, 1, 0, 1], [LANTERN, 6, 4, 1, 0, 2],
    [FERRY, 2.5, 7, 0, 0], [PILLAR, 2.5, 7, 1, 0], ...zigzag(3, CRUMBLE, 1.7, 3, 1.5), [LANTERN, 6, 3, 1, 0, 3],
    [LIFT, 2, 3, 4, 0], [BEAM, 4, 2, 4, 0, 1], [CRUMBLE, 2, 3, 1, 0], [MUSHROOM, 2, 4, 0, 0], [LANTERN, 5, 4, 4, 0, 2],
    ...zigzag(2, CRUMBLE, 1.7, 3, 2), [LIFT, 2.5, 3, 4, 0], [ISLE, 3, 3, 4, 0], [MUSHROOM, 2, 4, 1, 0.3], [LANTERN, 9, 4, 4, 1.2, 3],
  ],
];

export interface Place {
  kind: number;
  radius: number;
  foes: number;
  area: number;
  /** The middle of its top, at rest. */
  home: Vec;
  /** The direction of travel on arriving. */
  heading: number;
  /** How many lanterns come before it. */
  stretch: number;
}

/** How much the route leans toward the middle of the world. */
const INWARD = 0.14;

const layOut = (): Place[] => {
  let home = vec(145, 0, 0);
  let lastRadius = 0;
  let lanterns = 0;
  return AREAS.flatMap((steps, area) =>
    steps.map(([kind, radius, gap, rise, turn, foes = 0]) => {
      const stride = lastRadius + gap + radius;
      // The last term turns a tangent into a chord.
      const heading = Math.atan2(-home.z, home.x) + INWARD + turn + stride / Math.hypot(home.x, home.z) / 2;
      home = ahead(home, heading, stride, rise);
      lastRadius = radius;
      return { kind, radius, foes, area, home, heading, stretch: kind === LANTERN ? lanterns++ : lanterns };
    }),
  );
};

const path = layOut();

export const SUMMIT = path[path.length - 1];

/** Beside each area's second lantern, on the outer side and a long leap away, is the isle of a lost cub. */
export const dens = path
  .filter(({ kind, stretch }) => kind === LANTERN && stretch % 3 === 1)
  .map((place): Place => {
    const heading = place.heading - 0.9;
    return { ...place, kind: ISLE, radius: 3, foes: 0, heading, home: ahead(place.home, heading, place.radius + 12) };
  });

export const route = [...path, ...dens];
