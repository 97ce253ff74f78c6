// The scene that every engine gets: tumbled 1 m boxes, eight deep, dropped into a pit that grows with their count.

import { createRandom, type Rotation, rotationOf, times, type Vec, vec } from '../../engine/index.ts';

export const GRAVITY = 9.8;
export const FRICTION = 0.6;

export interface Scene {
  /** From the middle of the floor, which is at y = 0, to each wall. */
  halfWidth: number;
  boxes: { position: Vec; orientation: Rotation }[];
}

/** A scene, running in one engine. */
export interface Simulation {
  step: () => void;
  positions: () => Vec[];
}

const LAYERS = 8;
const SPACING = 1.8;

export const sceneOf = (count: number): Scene => {
  const random = createRandom(1);
  const side = Math.ceil(Math.sqrt(count / LAYERS));
  const across = (index: number): number => ((index % side) - (side - 1) / 2) * SPACING + random(-0.03, 0.03);
  return {
    halfWidth: (side * SPACING) / 2 + 0.2,
    boxes: times(count, index => ({
      position: vec(across(index), 1 + Math.floor(index / side / side) * SPACING, across(Math.floor(index / side))),
      orientation: rotationOf({ yaw: random(0, 7), pitch: random(0, 7), roll: random(0, 7) }),
    })),
  };
};
