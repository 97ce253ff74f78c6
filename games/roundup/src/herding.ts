// Strays shy from the truck and come to its horn, ride in the back, and hop off at home. Twisters hunt a loaded truck.

import {
  add,
  distance,
  faceAlong,
  type Input,
  length,
  normalize,
  subtract,
  TICK,
  terrainNormal,
  type Vec,
} from 'pinch3d';
import { announce } from './events.ts';
import type { Game } from './game.ts';
import type { Kind } from './kinds.ts';
import { onGround, VALLEY_RADIUS, YARD_RADIUS } from './land.ts';

export const SEATS = 3;
/** Strays come to the horn from this far. */
export const EARSHOT = 60;
const DELIVERY_SECONDS = 5;

export interface Stray {
  kind: Kind;
  /** The middle of its farm's yard. */
  home: Vec;
  position: Vec;
  yaw: number;
  isFound: boolean;
}

export interface Twister {
  position: Vec;
  /** Seconds until it hunts again. */
  rest: number;
}

/** The stray whose `place` is nearest the truck, if there is one. */
const nearest = ({ truck }: Game, strays: Stray[], place: (stray: Stray) => Vec): Stray | undefined =>
  [...strays].sort((a, b) => distance(place(a), truck.position) - distance(place(b), truck.position))[0];

export const nextRider = (game: Game): Stray | undefined => nearest(game, game.riders, rider => rider.home);

export const nextStray = (game: Game): Stray | undefined =>
  nearest(
    game,
    game.strays.filter(stray => !stray.isFound),
    stray => stray.position,
  );

const roam = (game: Game, stray: Stray): void => {
  const toTruck = subtract(game.truck.position, stray.position);
  const range = length(toTruck);
  // Cows stand their ground, sheep trot off, and pigs bolt.
  const pace = game.horn > 0 && range < EARSHOT ? 16 : range < 25 ? -stray.kind.shyness : 0;
  const step = onGround(game.land, add(stray.position, normalize(toTruck), pace * TICK));
  const isSafe = terrainNormal(game.land.terrain, step.x, step.z).y > 0.85 && length(step) < VALLEY_RADIUS;
  faceAlong(stray, subtract(step, stray.position));
  if (isSafe && range > 4) stray.position = step;
  if (range < 6 && game.riders.length < SEATS) {
    stray.isFound = true;
    game.riders.push(stray);
    announce(game, 'board', `Hop in, ${stray.kind.name}!`);
  }
};

export const herd = (game: Game, { pressed }: Input): void => {
  const { riders } = game;
  if (pressed.KeyE) {
    game.horn = 3;
    game.events.push('honk');
  }
  for (const stray of game.strays) if (!stray.isFound) roam(game, stray);
  const rider = nextRider(game);
  if (!rider) game.streak = 0;
  else if (distance(rider.home, game.truck.position) < YARD_RADIUS) {
    riders.splice(riders.indexOf(rider), 1);
    game.delivered++;
    game.streak++;
    announce(game, 'deliver', `The ${rider.kind.name} is home!`, DELIVERY_SECONDS, 500 * game.streak);
    // The whole herd comes to the last farm, to dance.
    if (game.delivered === game.strays.length) for (const stray of game.strays) stray.home = rider.home;
  }
};

export const stepTwisters = (game: Game): void => {
  const { truck, riders, land } = game;
  for (const twister of game.twisters) {
    const toTruck = subtract(truck.position, twister.position);
    twister.rest -= TICK;
    if (twister.rest < 0 && riders.length) {
      twister.position = onGround(land, add(twister.position, normalize(toTruck), (7 + game.level) * TICK));
      if (length(toTruck) < 5) {
        // The top rider is blown back to where it first strayed.
        const rider = riders.pop()!;
        rider.isFound = false;
        rider.position = land.hideouts[game.strays.indexOf(rider)].position;
        truck.climb = 18;
        twister.rest = 25;
        announce(game, 'toss', `The ${rider.kind.name} blew away!`);
      }
    }
  }
};
