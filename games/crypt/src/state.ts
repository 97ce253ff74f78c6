// The game's data. Times are in ticks.

import { type Grid, type GridMap, type SceneNode, type ThirdPersonCamera, type Vec, ZERO } from 'pinch3d';

export const CELL = 2.5;

// Kinds of body. Those up to KING fight, those up to CHEST break, and the rest only stand in the way.
export const KNIGHT = 0;
export const SKELETON = 1;
export const WRAITH = 2;
export const KING = 3;
export const URN = 4;
export const CHEST = 5;
export const TOMB = 6;
export const STATUE = 7;
export const BRAZIER = 8;

/** What stands for each kind in a map. There are also k, the key's warden; D, the gate; X, the way down; ^, spikes;
 * =, carpet; O, a mosaic under a chandelier; and K, the throne. */
export const MARKERS = 'SewBuctAT';
export const HEALTH = [6, 4, 2, 80, 1, 1, 1, 1, 1];
/** How long an attack takes. It lands halfway through. */
export const ATTACK_TICKS = [20, 64, 100, 90];

export const COIN = 0;
export const HEART = 1;
export const KEY = 2;

// What can happen in a tick, after picking up those three. The screen and the speaker each answer in their own way.
export const SWING = 3;
export const DODGE = 4;
export const HIT = 5;
export const SHATTER = 6;
export const HURT = 7;
export const ALERT = 8;
export const CAST = 9;
export const RUMBLE = 10;

/** Each this much gold hones the blade once. */
export const HONING_GOLD = 40;
/** Spikes are up for the last third of this many ticks. */
export const SPIKE_TICKS = 150;

export const DODGE_TICKS = 46;
/** The end of a dodge, in which the knight can be hurt, and can strike but not dodge. */
export const RECOVERY_TICKS = 22;

export interface Body extends SceneNode {
  kind: number;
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
  /** Where it goes back to when the knight falls. Those whom the king raised have nowhere. */
  home?: Vec;
  /** A skeleton that holds the key, and that no blow moves. */
  isWarden?: boolean;
}

export interface Loot extends SceneNode {
  kind: number;
  velocity: Vec;
}

export interface Bolt {
  position: Vec;
  velocity: Vec;
  damage?: number;
  /** Thrown or struck back by the knight, so that it hurts foes. */
  isFriendly?: boolean;
}

export interface Game {
  maps: GridMap[];
  depth: number;
  /** The floor as it is built, and as it blocks the way: with its gate as a wall, until that opens. */
  plan: Grid;
  grid: Grid;
  gate: Vec;
  hasKey: boolean;
  knight: Body;
  dodging: number;
  /** A strike that was asked for during the last one. */
  willStrike?: boolean;
  /** A blow that lands holds everything still for a moment. */
  frozen: number;
  /** Since this floor began. */
  ticks: number;
  camera: ThirdPersonCamera;
  bodies: Body[];
  loot: Loot[];
  bolts: Bolt[];
  /** Floor that the knight has seen. */
  explored: Vec[];
  unexplored: Vec[];
  gold: number;
  /** In seconds. */
  age: number;
  /** Ticks since the king fell. */
  triumph: number;
  random: (low?: number, high?: number) => number;
  events: [kind: number, position: Vec][];
}

export const createBody = (kind: number, position: Vec, home?: Vec): Body => ({
  home,
  kind,
  position,
  yaw: Math.PI,
  health: HEALTH[kind],
  stride: ZERO,
  knock: ZERO,
  attacking: 0,
  reeling: 0,
  searching: 0,
  attacks: 0,
  goal: position,
});
