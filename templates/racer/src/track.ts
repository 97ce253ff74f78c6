// The circuit. Move a point, and the road, the rivals' line and the scenery all follow.

import {
  addCollider,
  bake,
  createSpline,
  createWorld,
  nearestAlong,
  poseAlong,
  sweep,
  TAU,
  times,
  vec,
  ZERO,
} from 'pinch3d';

const RAMP = vec(170, 36, -120);

export const circuit = createSpline(
  [
    ZERO,
    vec(0, 0, -90),
    // The loop drifts to the right, so that it comes down beside its way in.
    ...times(9, at => vec(at * 3, 30 - Math.cos((at * TAU) / 8) * 30, -140 - Math.sin((at * TAU) / 8) * 30)),
    vec(30, 0, -200),
    vec(60, 8, -290),
    vec(130, 20, -310),
    vec(170, 28, -240),
    vec(170, 28, -170),
    RAMP,
    vec(170, 28, -70),
    vec(165, 22, 20),
    vec(110, 20, 70),
    vec(-50, 16, 60),
    vec(-100, 10, 110),
    vec(-50, 4, 160),
    vec(0, 0, 100),
  ],
  30,
);

/** The road stops short of the ramp's crest, and starts again beyond it. Both are metres along the circuit. */
export const takeOff = nearestAlong(circuit, RAMP) - 14;
export const landing = takeOff + 30;

// Over the left rail, across the road, over the right rail, and back underneath. Narrow strips keep it smooth where it twists.
// biome-ignore format: one part to a line
const PROFILE = [
  -10, 0, -10, 2, -9, 2,
  -9, 0, -6, 0, -3, 0, 0, 0, 3, 0, 6, 0, 9, 0,
  9, 2, 10, 2, 10, 0,
  7, -2, -7, -2, -10, 0,
];
/** Layer 1 asks for the markings in models.ts. */
export const road = bake(sweep(circuit, PROFILE, landing - circuit.length, takeOff).paint(1));
export const world = createWorld();
addCollider(world, road);

/** Boost pads, by metres along the circuit and to the right. */
export const pads = [
  [100, -4],
  [370, 4],
  [650, 0],
  [960, -5],
  [1330, 5],
].map(([metres, right]) => poseAlong(circuit, metres, right));
