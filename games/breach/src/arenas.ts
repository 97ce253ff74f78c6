// Six quays lie in a row, to the north, and a gate stands across the channel after each. Places are given from a quay's middle.
// Clay breaks and marble does not, so a structure falls toward whichever clay is shot away.

import { add, ahead, times, type Vec, vec } from 'pinch3d';
import { ARCHER, BARREL, BULL, CLAY, CRAB, FOOT, GLOBE, HARPY, HOPLITE, MARBLE, PEDIMENT, TALOS } from './kinds.ts';
import { addPiece, type Game, type Kind, livingFoes } from './state.ts';

export interface Arena {
  name: string;
  /** Raises all that can fall, and posts the garrison. */
  raise: () => void;
  /** This many squads come from the far end, whenever fewer than `crowd` foes are left. They draw on `reserves` in turn. */
  squads: number;
  crowd: number;
  reserves: Kind[];
}

/** From the middle of one quay to the next, in metres. */
export const SPACING = 60;
export const middleOf = (arena: number): Vec => vec(0, 0, -arena * SPACING);

/** Whether the hero has crossed to the arena that is standing. */
export const hasEntered = (game: Game): boolean => game.hero.position.z < middleOf(game.arena).z + 23;

const PIER = vec(1.4, 4, 1.4);
const STOREY = 5;
const ACROSS = Math.PI / 2;

/** The game that is being built in. */
let site: Game;

const put = (kind: Kind, place: Vec, size?: Vec, yaw?: number) =>
  addPiece(site, kind, add(middleOf(site.arena), place), size, yaw);

const huddle = (kind: Kind, x: number, z: number, count: number) =>
  times(count, index => put(kind, ahead(vec(x, 0, z), index * 2.4, index ** 0.5 * 1.9)));

/** Piers in a row that runs along `yaw`, under beams. The lowest storey is clay, and a `crown` tops each span. */
const arcade = (x: number, z: number, yaw: number, spans: number, storeys: number, crown?: Kind): void => {
  const at = (span: number, height: number): Vec => ahead(vec(x, height, z), yaw, (span - spans / 2) * 6);
  times(storeys, storey => {
    times(spans + 1, pier => put(storey ? MARBLE : CLAY, at(pier, storey * STOREY), PIER, yaw));
    times(spans, span => put(MARBLE, at(span + 0.5, storey * STOREY + PIER.y), vec(3, 1, spans > 1 ? 5.98 : 8), yaw));
  });
  if (crown)
    times(spans, span =>
      put(crown, at(span + 0.5, storeys * STOREY + (crown.radius ?? 0)), crown.size, crown.pace ? Math.PI : yaw),
    );
};

/** Slabs that fall one after another. */
const dominoes = (x: number, z: number, yaw: number, count: number) =>
  times(count, index => put(MARBLE, ahead(vec(x, 0, z), yaw, index * 4), vec(3, 7, 0.6), yaw));

const cover = (x: number, z: number) =>
  times(5, brick => put(CLAY, vec(x + ((brick * 1.7) % 4.25), brick > 2 ? 1.1 : 0, z), vec(1.6, 1.1, 1)));

const fuse = (x: number, z: number, yaw: number, count: number) =>
  times(count, index => put(BARREL, ahead(vec(x, 0, z), yaw, index * 4.5)));

/** The towers round Talos, which stand again whenever they are spent. */
const towers = () =>
  times(4, index => {
    const yaw = index * ACROSS + 0.8;
    const { x, z } = ahead(vec(0, 0, 0), yaw, 14);
    arcade(x, z, yaw, 1, 4, GLOBE);
  });

export const ARENAS: Arena[] = [
  {
    name: 'The landing',
    raise: () => {
      arcade(0, 2, ACROSS, 1, 3, PEDIMENT);
      huddle(HOPLITE, 0, 2, 1);
      huddle(HOPLITE, 7, 2, 2);
      huddle(HOPLITE, -7, 2, 2);
      arcade(-9, -12, ACROSS, 1, 2, ARCHER);
      huddle(BARREL, 10, -12, 3);
      cover(-14, 12);
    },
    reserves: [HOPLITE, HOPLITE, HOPLITE, ARCHER],
    squads: 2,
    crowd: 3,
  },
  {
    name: 'The powder quay',
    raise: () => {
      dominoes(-10, 10, 0, 6);
      huddle(HOPLITE, -10, -15, 4);
      fuse(-5, -15, -ACROSS, 4);
      fuse(12, 4, 0, 5);
      arcade(9, -8, ACROSS, 1, 3, ARCHER);
      huddle(CRAB, 1, -8, 3);
      cover(4, 14);
    },
    reserves: [CRAB, HOPLITE, HOPLITE, CRAB, ARCHER],
    squads: 4,
    crowd: 4,
  },
  {
    name: 'The aqueduct',
    raise: () => {
      arcade(0, -8, ACROSS, 5, 2, ARCHER);
      huddle(HOPLITE, 0, -8, 2);
      huddle(HOPLITE, 12, -8, 2);
      huddle(BARREL, -9, -5, 1);
      huddle(BARREL, 9, -5, 1);
      huddle(BARREL, 12, 14, 3);
      cover(-12, 12);
      cover(3, 12);
    },
    reserves: [HARPY, HOPLITE, CRAB, HOPLITE, HARPY],
    squads: 5,
    crowd: 5,
  },
  {
    name: 'The bullring',
    raise: () => {
      arcade(0, 0, ACROSS, 1, 4, GLOBE);
      huddle(BULL, 0, -12, 1);
      arcade(-14, -4, 0, 3, 1, ARCHER);
      dominoes(12, 12, 0, 6);
      huddle(HOPLITE, 12, -13, 4);
      fuse(-11, 5, 0, 4);
    },
    reserves: [CRAB, BULL, HOPLITE, HARPY, ARCHER, HOPLITE, HOPLITE],
    squads: 5,
    crowd: 6,
  },
  {
    name: 'The temple',
    raise: () => {
      arcade(-8, -2, 0, 3, 2, ARCHER);
      arcade(8, -2, 0, 3, 2, ARCHER);
      arcade(0, -16, ACROSS, 1, 4, PEDIMENT);
      fuse(-5, 6, 0, 2);
      fuse(5, -4, 0, 2);
      huddle(HOPLITE, 0, -6, 5);
      cover(11, 14);
    },
    reserves: [HOPLITE, HARPY, CRAB, BULL, HOPLITE, ARCHER, CRAB, HOPLITE],
    squads: 7,
    crowd: 7,
  },
  {
    name: 'Talos',
    raise: () => {
      towers();
      huddle(TALOS, 0, 0, 1);
    },
    reserves: [HOPLITE, HARPY, HOPLITE, ARCHER],
    squads: 6,
    crowd: 3,
  },
];

export const raiseTowers = (game: Game): void => {
  site = game;
  towers();
};

/** Raises the game's arena, and the gate after it: a slab that stands on clay. Without the clay it falls across the channel. */
export const raiseArena = (game: Game): void => {
  site = game;
  ARENAS[game.arena].raise();
  game.garrison = livingFoes(game).length;
  if (ARENAS[game.arena + 1]) {
    put(FOOT, vec(0, 0, -35.6), vec(4, 1, 1));
    put(MARBLE, vec(0, 1, -36.25), vec(6, 17, 0.6));
  }
};
