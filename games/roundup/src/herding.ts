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
import { announce, BOARD, DELIVER, HONK, TOSS } from './events.ts';
import type { Game } from './game.ts';
import { onGround, VALLEY_RADIUS, YARD_RADIUS } from './land.ts';

export const KINDS = ['cow', 'sheep', 'pig'];
export const SEATS = 3;

export interface Stray {
  /** An index into `KINDS`, and into the land's farms. */
  kind: number;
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

export const nextRider = (game: Game): Stray | undefined =>
  nearest(game, game.riders, ({ kind }) => game.land.farms[kind]);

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
  const pace = game.horn > 0 && range < 60 ? 12 : range < 25 ? stray.kind * -4 : 0;
  const step = onGround(game.land, add(stray.position, normalize(toTruck), pace * TICK));
  const isSafe = terrainNormal(game.land.terrain, step.x, step.z).y > 0.85 && length(step) < VALLEY_RADIUS;
  faceAlong(stray, subtract(step, stray.position));
  if (isSafe && range > 4) stray.position = step;
  if (range < 6 && game.riders.length < SEATS) {
    stray.isFound = true;
    game.riders.push(stray);
    announce(game, BOARD, `Hop in, ${KINDS[stray.kind]}!`);
  }
};

export const herd = (game: Game, { pressed }: Input): void => {
  const { riders } = game;
  if (pressed.KeyE) {
    game.horn = 3;
    game.events.push(HONK);
  }
  for (const stray of game.strays) if (!stray.isFound) roam(game, stray);
  const rider = nextRider(game);
  if (!rider) game.streak = 0;
  else if (distance(game.land.farms[rider.kind], game.truck.position) < YARD_RADIUS) {
    riders.splice(riders.indexOf(rider), 1);
    game.delivered++;
    announce(game, DELIVER, `The ${KINDS[rider.kind]} is home!`, 12, 400 + 100 * ++game.streak);
  }
};

export const stepTwisters = (game: Game): void => {
  const { truck, riders, land } = game;
  for (const twister of game.twisters) {
    const toTruck = subtract(truck.position, twister.position);
    twister.rest -= TICK;
    if (twister.rest < 0 && riders.length) {
      twister.position = onGround(land, add(twister.position, normalize(toTruck), 7 * TICK));
      if (length(toTruck) < 5) {
        // The top rider is blown back to where it first strayed.
        const rider = riders.pop()!;
        rider.isFound = false;
        rider.position = land.hideouts[game.strays.indexOf(rider)].position;
        truck.climb = 18;
        twister.rest = 25;
        announce(game, TOSS, `The ${KINDS[rider.kind]} blew away!`);
      }
    }
  }
};
