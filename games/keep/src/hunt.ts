// The queen hunts in rounds. She rests, rises behind the player with a wail, and then comes through the walls faster than
// anyone can walk. She cannot move while she is in sight, and a long enough stare sends her back to rest.

import { add, distance, findUsable, normalize, rotateY, subtract, TICK, vec } from 'pinch3d';
import type { Game } from './game.ts';

export const QUEEN_SPEED = 7;
export const STARE_SECONDS = 1.2;
const WAIL_SECONDS = 1.2;
const RISING_DISTANCE = 13;
const SIGHT = 20;
const REACH = 0.6;
const UNDERGROUND = vec(0, -30, 0);
/** She never wakes for someone who is south of this. */
const MOAT_MIDDLE = 20;

/** She is a `Usable` so that `findUsable` can tell whether she is in sight. */
export const createQueen = () => ({
  // On the title she stands by the moat.
  position: vec(21, 4, 34),
  prompt: '',
  on: false,
  /** Until she rises. Below zero, it counts how long she has hunted. */
  restSeconds: 3,
  stareSeconds: 0,
  isWatched: false,
  speed: QUEEN_SPEED,
});

export const banish = ({ queen, random, treasure }: Game): void => {
  queen.restSeconds = treasure.on ? random(2, 5) : random(12, 26);
  queen.stareSeconds = 0;
};

export const stepHunt = (game: Game): void => {
  const { queen, camera, random } = game;
  queen.isWatched = !!findUsable([queen], camera, game.world, SIGHT);
  if (queen.restSeconds > 0) {
    queen.position = UNDERGROUND;
    if (camera.position.z < MOAT_MIDDLE) queen.restSeconds -= TICK;
    if (queen.restSeconds <= 0) {
      queen.position = add(camera.position, rotateY(vec(0, 0, RISING_DISTANCE), camera.yaw + random(-0.6, 0.6)));
      game.events.push('rise');
    }
  } else if (queen.isWatched) {
    queen.stareSeconds += TICK;
    if (queen.stareSeconds > STARE_SECONDS) {
      banish(game);
      game.hasStared = true;
      game.events.push('banish');
    }
  } else {
    queen.restSeconds -= TICK;
    if (queen.restSeconds < -WAIL_SECONDS)
      queen.position = add(queen.position, normalize(subtract(camera.position, queen.position)), TICK * queen.speed);
    if (distance(queen.position, camera.position) < REACH) game.ending = 'caught';
  }
};
