// What each kind of piece is made of, and how each foe attacks. Every attack is a body in flight, so it also strikes the level.

import { add, length, normalize, rotateY, scale, UP, type Vec, vec } from 'pinch3d';
import {
  archer,
  barrel,
  block,
  bolt,
  bomb,
  bull,
  crab,
  globe,
  harpy,
  hoplite,
  pediment,
  pillar,
  talos,
} from './models.ts';
import { addPiece, type Game, type Kind, type Piece } from './state.ts';

/** Sends a ball from just outside a piece. It lasts for 90 ticks. */
export const launch = (game: Game, from: Piece, kind: Kind, velocity: Vec): Piece => {
  const place = add(from.position, normalize(velocity), length(from.size) / 2 + from.radius + 0.5);
  // One thrown at the feet would start under the paving.
  const ball = addPiece(game, kind, { ...place, y: Math.max(place.y, 0.4) });
  ball.velocity = velocity;
  ball.life = 90;
  return ball;
};

const lunge =
  (speed: number, ticks: number) =>
  (_game: Game, foe: Piece, toHero: Vec): void => {
    foe.velocity = scale(normalize(toHero), speed);
    foe.coasting = ticks;
  };

export const HERO: Kind = { radius: 0.9, mass: 12, health: 100, harm: 0, lingers: Infinity, pace: 8 };
export const MARBLE: Kind = { model: block, health: Infinity, harm: 25, lingers: 0, isMarble: true };
export const GLOBE: Kind = { ...MARBLE, model: globe, radius: 1.5, mass: 38 };
export const PEDIMENT: Kind = { ...MARBLE, model: pediment, size: vec(3, 2, 6), mass: 60 };
export const CLAY: Kind = { model: pillar, health: 30, harm: 12, lingers: 0 };
/** What a gate stands on. It is too heavy for the claw. */
export const FOOT: Kind = { ...CLAY, mass: 60 };
export const BARREL: Kind = {
  model: barrel,
  size: vec(1.3, 1.8, 1.3),
  mass: 9,
  health: 10,
  harm: 1,
  points: 20,
  lingers: 12,
  explodes: true,
};
export const BOMB: Kind = {
  model: bomb,
  radius: 0.4,
  mass: 9,
  bounce: 0.4,
  health: Infinity,
  harm: 0.5,
  lingers: 0,
  explodes: true,
};
const BOLT: Kind = { model: bolt, radius: 0.3, mass: 3, health: 10, harm: 0.5, lingers: 0, flies: true };

export const HOPLITE: Kind = {
  model: hoplite,
  size: vec(1.3, 2.6, 1.3),
  mass: 9,
  health: 70,
  harm: 1,
  points: 100,
  lingers: 150,
  pace: 4.5,
  range: 6,
  attack: lunge(13, 30),
};
export const ARCHER: Kind = {
  model: archer,
  size: vec(1.3, 2.6, 1.3),
  mass: 9,
  health: 30,
  harm: 1,
  points: 100,
  lingers: 150,
  pace: 3,
  range: 40,
  standoff: 20,
  attack: (game, foe, toHero) => {
    launch(game, foe, BOLT, scale(normalize(toHero), 24));
  },
};
/** A keg on legs, which lights its own fuse. */
export const CRAB: Kind = {
  model: crab,
  size: vec(1.3, 1.8, 1.3),
  mass: 9,
  health: 20,
  harm: 1,
  points: 50,
  lingers: 12,
  explodes: true,
  pace: 7,
  range: 6,
  attack: (_game, foe) => {
    foe.life = 1;
  },
};
export const HARPY: Kind = {
  model: harpy,
  size: vec(2, 1, 1.3),
  mass: 9,
  health: 20,
  harm: 1,
  points: 100,
  lingers: 150,
  pace: 6,
  flies: true,
  range: 12,
  standoff: 9,
  attack: lunge(13, 40),
};
export const BULL: Kind = {
  model: bull,
  size: vec(2.6, 2.6, 4),
  mass: 90,
  health: 250,
  harm: 3,
  points: 300,
  lingers: 150,
  pace: 3,
  range: 18,
  attack: lunge(17, 70),
};
/** Only marble hurts him. */
export const TALOS: Kind = {
  model: talos,
  size: vec(4, 12, 4),
  mass: 900,
  health: 15000,
  harm: 3,
  points: 1000,
  lingers: Infinity,
  pace: 3,
  leash: 5,
  range: 35,
  // Near by he charges. Further off he lobs a bomb, and three once he is half beaten.
  attack: (game, foe, toHero) => {
    if (length(toHero) < 10) lunge(13, 25)(game, foe, { ...toHero, y: 0 });
    else
      for (const aside of foe.health > TALOS.health / 2 ? [0] : [-0.5, 0, 0.5])
        launch(game, foe, BOMB, add(scale(rotateY(toHero, aside), 0.48), UP, 7));
  },
};
