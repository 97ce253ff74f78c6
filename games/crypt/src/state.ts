// The game's data. Times are in ticks.

import { type Ending, type Grid, type GridMap, type SceneNode, type ThirdPersonCamera, type Vec, ZERO } from 'pinch3d';
import type { Kind } from './kinds.ts';

export const CELL = 2.5;

export const DODGE_TICKS = 46;
/** The end of a dodge, in which the knight can be hurt, and can strike but not dodge. */
export const RECOVERY_TICKS = 22;

/** What can happen in a tick. The screen and the speaker each answer in their own way. */
export type Happening =
  'coin' | 'flask' | 'swing' | 'roll' | 'hit' | 'shatter' | 'hurt' | 'alert' | 'cast' | 'rumble' | 'blaze' | 'reward';

export interface Body extends SceneNode {
  kind: Kind;
  yaw: number;
  health: number;
  /** Metres a tick: where it means to go, and where a blow sends it. */
  stride: Vec;
  knock: Vec;
  /** Each counts down to 0. */
  attacking: number;
  reeling: number;
  searching: number;
  attacks: number;
  /** Where a foe last saw the knight, or will look next. */
  goal: Vec;
}

export interface Loot extends SceneNode {
  isFlask: boolean;
  velocity: Vec;
}

export interface Bolt {
  position: Vec;
  velocity: Vec;
  /** Thrown or struck back by the knight, so that it hurts foes. */
  isFriendly?: boolean;
}

/** What goes with the knight from floor to floor. */
export interface Quest {
  maps: GridMap[];
  depth: number;
  gold: number;
  /** One may be taken many times, and grows stronger. */
  boons: string[];
  falls: number;
  seconds: number;
}

export interface Game {
  quest: Quest;
  /** The floor as it is built, and as it blocks the way: with its gate as a wall, until that opens. */
  plan: Grid;
  grid: Grid;
  gate: Vec;
  knight: Body;
  /** Each counts down to 0. A blazing blade, which a timed dodge earns, does double harm. */
  dodging: number;
  blazing: number;
  /** A strike that was asked for during the last one. */
  willStrike?: boolean;
  /** Since this floor began. */
  ticks: number;
  camera: ThirdPersonCamera;
  bodies: Body[];
  /** Those that must be destroyed, and those that have been. */
  quarries: Body[];
  loot: Loot[];
  bolts: Bolt[];
  ending?: Ending;
  random: (low?: number, high?: number) => number;
  events: [happening: Happening, position: Vec][];
}

export const createBody = (kind: Kind, position: Vec): Body => ({
  kind,
  position,
  yaw: Math.PI,
  health: kind.health,
  stride: ZERO,
  knock: ZERO,
  attacking: 0,
  reeling: 0,
  searching: 0,
  attacks: 0,
  goal: position,
});
