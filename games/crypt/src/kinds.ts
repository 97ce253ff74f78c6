// What can stand on a floor. Times are in ticks, and speeds in metres a tick.

export interface Kind {
  /** What stands for it in a map. */
  marker: string;
  /** A fighter moves, a vessel breaks, and a fixture only stands in the way. */
  role: 'fighter' | 'vessel' | 'fixture';
  health: number;
  coins: number;
  /** How much larger than the knight it is. No blow moves one that is larger. */
  size: number;
  /** How long an attack takes. It lands halfway through. */
  attackTicks: number;
  /** From how far off it starts an attack. */
  range: number;
  speed: number;
  /** A floor is won by destroying all of these. */
  isQuarry?: boolean;
}

const FIXTURE: Kind = { marker: '', role: 'fixture', health: 1, coins: 0, size: 1, attackTicks: 0, range: 0, speed: 0 };

export const KNIGHT: Kind = { ...FIXTURE, marker: 'S', role: 'fighter', health: 6, attackTicks: 20, speed: 0.1 };
export const SKELETON: Kind = { ...KNIGHT, marker: 'e', health: 3, coins: 3, attackTicks: 64, range: 3, speed: 0.07 };
export const WRAITH: Kind = { ...KNIGHT, marker: 'w', health: 2, coins: 5, attackTicks: 100, range: 11, speed: 0.04 };
export const WARDEN: Kind = { ...SKELETON, marker: 'k', health: 14, coins: 20, size: 1.5, isQuarry: true };
export const KING: Kind = { ...WARDEN, marker: 'B', health: 100, size: 2.4, attackTicks: 100, range: 6 };

export const URN: Kind = { ...FIXTURE, marker: 'u', role: 'vessel', coins: 2 };
export const CHEST: Kind = { ...URN, marker: 'c', coins: 20 };
/** Raises the dead until it is broken. */
export const SOUL_URN: Kind = { ...URN, marker: 'U', health: 12, coins: 5, size: 2.4, isQuarry: true };

export const TOMB: Kind = { ...FIXTURE, marker: 't' };
export const STATUE: Kind = { ...FIXTURE, marker: 'A' };
export const BRAZIER: Kind = { ...FIXTURE, marker: 'T' };
/** Turns, and spits bolts. */
export const IDOL: Kind = { ...FIXTURE, marker: 'I' };

/** Maps also have D, the gate; X, the way down; ^, spikes; =, carpet; O, a mosaic under a chandelier; and K, the throne. */
export const KINDS = [KNIGHT, SKELETON, WRAITH, WARDEN, KING, URN, CHEST, SOUL_URN, TOMB, STATUE, BRAZIER, IDOL];
