// The game's data. Everything that moves is a piece: a rigid body of some kind, from a block of marble to the hero.

import {
  add,
  type FirstPersonCamera,
  type Geometry,
  type Rigid,
  type Routes,
  rigidBall,
  rigidBox,
  type Shape,
  UP,
  type Vec,
} from 'pinch3d';

export interface Kind {
  /** Its look, for a piece of that size. `stride` swings from -1 to 1 as it walks. */
  model?: (size: Vec, stride: number) => Shape;
  /** The models that have been baked, by size and pose. */
  baked?: Record<string, Geometry>;
  /** A box has a size, here or of its own, and a ball has a radius. */
  size?: Vec;
  radius?: number;
  /** In kilograms. Masonry has none, and is weighed by its size. */
  mass?: number;
  bounce?: number;
  health: number;
  /** The damage that it does for each metre a second that it strikes at. */
  harm: number;
  points?: number;
  /** Ticks from its death until it is gone. */
  lingers: number;
  explodes?: boolean;
  /** Nothing breaks marble, and nothing else hurts Talos. */
  isMarble?: boolean;
  /** Metres a second, for those that walk or fly. */
  pace?: number;
  /** It has no weight until it dies. */
  flies?: boolean;
  /** How many metres it strays from the middle of its quay, if it is a guardian. */
  leash?: number;
  /** How near a foe must be to wind up, and how near it likes to come. */
  range?: number;
  standoff?: number;
  attack?: (game: Game, foe: Piece, toHero: Vec) => void;
}

export interface Piece extends Rigid {
  kind: Kind;
  health: number;
  /** Ticks until it is gone. */
  life: number;
  /** How fast it was flying as the tick began. Walking does not count. */
  rush: number;
  /** Ticks for which it flashes from a wound. The hero is safe for as long. */
  stung: number;
  /** Ticks for which a foe is out of its own control: lunging, thrown or blown away. */
  coasting: number;
  /** Ticks until a foe's next attack. */
  wait: number;
  /** It has been thrown by the claw, so even a glancing crash is at its whole speed. */
  wasThrown?: boolean;
}

export type Weapon = 'gun' | 'bomb' | 'claw';
export type Cause = 'shot' | 'blast' | 'crush' | 'sea';

/** Something to see and hear. */
export interface GameEvent {
  type: Weapon | 'hit' | 'impact' | 'break' | 'blast' | 'warn' | 'arrive' | 'chain' | 'hurt' | 'clear';
  position: Vec;
  piece: Piece;
}

export interface Game {
  /** Counts from 0. */
  arena: number;
  pieces: Piece[];
  hero: Piece;
  camera: FirstPersonCamera;
  routes: Routes;
  ticks: number;
  /** Ticks for which the garrison stands still. They start to run out when something is struck, or the hero comes near. */
  calmTicks: number;
  /** How many foes the arena began with. */
  garrison: number;
  /** Ticks since Talos's towers were spent and the last stone fell. */
  stillTicks: number;
  /** How many squads have come. */
  squads: number;
  weapon: Weapon;
  /** Ticks until the next shot. */
  reload: number;
  /** What bombs and grabs spend. It comes back at one a tick. */
  power: number;
  carried?: Piece;
  /** What is in the sights. */
  sighted?: Piece;
  score: number;
  /** The score that this arena began with, which a defeat goes back to. */
  banked: number;
  /** How many things the level has destroyed in a row, for how many more ticks that goes on, and how the last one went. */
  chain: number;
  chainTicks: number;
  chainScore: number;
  lastCause?: Cause;
  events: GameEvent[];
}

export const GRAVITY = 16;
/** Kilograms in a cubic metre of masonry. */
const DENSITY = 3;

/** A piece that stands on `feet`. */
export const createPiece = (kind: Kind, feet: Vec, size = kind.size, yaw = Math.PI): Piece => {
  const options = {
    mass: kind.mass ?? size!.x * size!.y * size!.z * DENSITY,
    friction: kind.pace ? 0 : 0.6,
    bounce: kind.bounce,
    gravity: kind.flies ? 0 : GRAVITY,
    yaw,
  };
  return {
    ...(size ? rigidBox(add(feet, UP, size.y / 2), size, options) : rigidBall(feet, kind.radius!, options)),
    kind,
    health: kind.health,
    life: Infinity,
    rush: 0,
    stung: 0,
    coasting: 0,
    wait: 90,
  };
};

export const addPiece = (game: Game, kind: Kind, feet: Vec, size?: Vec, yaw?: number): Piece => {
  const piece = createPiece(kind, feet, size, yaw);
  game.pieces.push(piece);
  return piece;
};

export const report = (game: Game, type: GameEvent['type'], piece: Piece, position = piece.position): void => {
  game.events.push({ type, position, piece });
};

export const livingFoes = (game: Game): Piece[] => game.pieces.filter(piece => piece.kind.attack && piece.health > 0);
