// The way up, as a list of steps. It spirals inward and upward, so the spire at its end is always in view.

import { ahead, distance, mixVec, times, type Vec, vec } from 'pinch3d';
import { AREAS, type Area } from './areas.ts';

export type Kind =
  'isle' | 'lantern' | 'pillar' | 'aqueduct' | 'ferry' | 'lift' | 'beam' | 'mushroom' | 'crumble' | 'swing' | 'shard';

/** `gap` and `rise` lead here from the step before, and `turn` leans left. `kind` decides the foes' breed. */
type Step = [kind: Kind, radius: number, gap: number, rise: number, turn: number, foes?: number];

const zigzag = (count: number, kind: Kind, radius: number, gap: number, rise: number): Step[] =>
  times(count, index => [kind, radius, gap, rise, index % 2 ? 0.5 : -0.5]);

// biome-ignore format: one list to each area, and one line to each lantern
const STEPS: Step[][] = [
  [
    ['isle', 10, 0, 0, 0], ['isle', 4, 1, 0.5, 0.3], ['isle', 3, 2, 1, -0.4], ['lantern', 7, 2, 0.5, 0],
    ...zigzag(3, 'pillar', 2, 2.5, 1), ['isle', 5, 4, 2.2, 0], ['isle', 3, 6, -2, -0.3], ['lantern', 8, 3, 1, 0.3, 1],
    ['ferry', 2.5, 7, 0, 0], ['isle', 4, 7, 1, 0], ['swing', 2.5, 3, 0, 0], ['swing', 2.5, 3, 0, 0], ['isle', 4, 3, 1, 0, 1], ['ferry', 2.5, 7, 0, 0], ['lantern', 8, 7, 1, 0, 2],
  ],
  [
    ['aqueduct', 9, 2, 1, 0, 1], ['aqueduct', 9, 3, 1, 0, 1], ['isle', 4, 2, 0, 0], ...zigzag(3, 'pillar', 2, 3, 1), ['lantern', 7, 3, 0, 0, 2],
    ['beam', 6, 2, 0, 0], ['pillar', 2.5, 2, 1, 0, 1], ['beam', 6, 2, 0, -0.4], ['beam', 6, 2, 1, 0.4], ['swing', 2, 2, 0, 0], ['aqueduct', 9, 3, 1, 0, 2], ['lantern', 7, 2, 1, 0, 2],
    ['lift', 2.5, 3, 4, 0], ['aqueduct', 9, 3, 4, 0, 2], ['ferry', 2, 7, 0, 0], ['ferry', 2, 11, 0, 0], ['lantern', 8, 7, 0, 0, 3],
  ],
  [
    ['mushroom', 3, 3, -2, 0], ['isle', 4, 3, 5, -0.3], ['mushroom', 2.5, 4, -2, 0.3], ['mushroom', 2.5, 5, 2, 0], ['lantern', 7, 4, 4, 0, 2],
    ...zigzag(5, 'mushroom', 2, 6, 0), ['isle', 4, 5, 2, 0, 2], ...zigzag(3, 'swing', 2, 3, 1), ['mushroom', 2, 6, -4, 0], ['lantern', 7, 5, 4, 0, 3],
    ['beam', 5, 2, 0, 0, 1], ['mushroom', 2, 4, 0, -0.4], ['lift', 2, 5, 3, 0.4], ...zigzag(2, 'mushroom', 2, 6, 2), ['lantern', 7, 5, 3, 0, 3],
  ],
  [
    ...zigzag(4, 'crumble', 2, 3, 1), ['aqueduct', 9, 3, 1, 0, 2], ['swing', 2, 3, 0, 0], ['isle', 4, 3, 1, 0, 1], ['lantern', 6, 4, 1, 0, 2],
    ['ferry', 2.5, 7, 0, 0], ['pillar', 2.5, 7, 1, 0], ...zigzag(3, 'crumble', 1.7, 3, 1.5), ['lantern', 6, 3, 1, 0, 3],
    ['lift', 2, 3, 4, 0], ['beam', 4, 2, 4, 0, 1], ['crumble', 2, 3, 1, 0], ['mushroom', 2, 4, 0, 0], ['lantern', 5, 4, 4, 0, 2],
    ...zigzag(2, 'crumble', 1.7, 3, 2), ['lift', 2.5, 3, 4, 0], ['isle', 3, 3, 4, 0], ['mushroom', 2, 4, 1, 0.3], ['lantern', 9, 4, 4, 1.2, 3],
  ],
];

export interface Place {
  kind: Kind;
  radius: number;
  foes: number;
  area: Area;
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
  return STEPS.flatMap((steps, index) =>
    steps.map(([kind, radius, gap, rise, turn, foes = 0]) => {
      const stride = lastRadius + gap + radius;
      // The last term turns a tangent into a chord.
      const heading = Math.atan2(-home.z, home.x) + INWARD + turn + stride / Math.hypot(home.x, home.z) / 2;
      home = ahead(home, heading, stride, rise);
      lastRadius = radius;
      return {
        kind,
        radius,
        foes,
        area: AREAS[index],
        home,
        heading,
        stretch: kind === 'lantern' ? lanterns++ : lanterns,
      };
    }),
  );
};

export const path = layOut();

export const lanterns = path.filter(({ kind }) => kind === 'lantern');

/** Isles never sink or move, and a fall puts the fox back on the last. */
export const isIsle = ({ kind }: Place): boolean => kind === 'isle' || kind === 'lantern';

export const SUMMIT = path[path.length - 1];

/** At each area's second lantern the way forks: outward to a cub, and inward to a short cut. */
const forks = lanterns.filter(({ stretch }) => stretch % 3 === 1);

/** The isles of the lost cubs, each a long leap away. */
export const dens = forks.map((place): Place => {
  const heading = place.heading - 0.9;
  return { ...place, kind: 'isle', radius: 3, foes: 0, heading, home: ahead(place.home, heading, place.radius + 12) };
});

/** At most. It is about all that a jump and a flip can cross. */
const SHARDS_APART = 14;

/** A short cut is a bow of small golden shards from one lantern to the next. Each crumbles underfoot. */
const shards = forks.flatMap(place => {
  const { home, heading, stretch } = lanterns[place.stretch + 1];
  const leaps = Math.ceil(distance(place.home, home) / SHARDS_APART);
  return times(leaps - 1, (index): Place => {
    const along = (index + 1) / leaps;
    const middle = ahead(mixVec(place.home, home, along), place.heading + 2, Math.sin(along * Math.PI) * 6);
    return { ...place, kind: 'shard', radius: 1.5, foes: 0, heading, home: middle, stretch };
  });
});

export const route = [...path, ...dens, ...shards];
