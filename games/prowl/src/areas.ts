// How the four areas differ, apart from their steps.

import { type Shape, type Vec, vec } from 'pinch3d';
import { MASONRY, TURF } from './materials.ts';
import { type Color, random } from './parts.ts';
import { column, crystal, maple, toadstool } from './props.ts';

export interface Area {
  ground: Color;
  stone: Color;
  flower: Color;
  /** The colour of what drifts in the air: leaves, sand, spores or snow. */
  weather: Vec;
  /** The texture of an isle's top. */
  floor: number;
  growth: () => Shape;
  /** How fast the fox can change its pace on the ground. */
  grip: number;
  beetleSpeed: number;
}

export const mapleIsles: Area = {
  ground: [0.6, 0.8, 0.35],
  stone: [0.9, 0.8, 0.8],
  flower: [2, 1.5, 0.5],
  weather: vec(1, 0.4, 0.1),
  floor: TURF,
  growth: maple,
  grip: 60,
  beetleSpeed: 3.5,
};

export const aqueduct: Area = {
  ground: [0.6, 0.7, 0.7],
  stone: [0.7, 0.75, 0.8],
  flower: [1.5, 0.3, 0.3],
  weather: vec(1, 0.9, 0.6),
  floor: MASONRY,
  growth: () => column(random(1, 5)),
  grip: 60,
  beetleSpeed: 4,
};

export const glowcapHollow: Area = {
  ground: [0.45, 0.3, 0.8],
  stone: [0.5, 0.5, 0.8],
  flower: [0.5, 2, 2],
  weather: vec(0.5, 2, 2),
  floor: TURF,
  growth: () => toadstool().move(0, 3.5, 0),
  grip: 60,
  beetleSpeed: 4.5,
};

export const frostSpire: Area = {
  ground: [0.85, 0.95, 1],
  stone: [0.6, 0.8, 1],
  flower: [0.5, 1, 2],
  weather: vec(2, 2, 2),
  floor: TURF,
  growth: crystal,
  grip: 16,
  beetleSpeed: 5,
};

export const AREAS = [mapleIsles, aqueduct, glowcapHollow, frostSpire];
