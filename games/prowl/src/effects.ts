// Everything made of particles: dust, embers, fireflies, waterfalls and weather.

import {
  add,
  ahead,
  burst,
  clock,
  distance,
  jitter,
  length,
  particles,
  type Spray,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { FIREFLY, HURT, KINDLE, SQUASH } from './events.ts';
import { type Game, LANTERNS } from './game.ts';
import { LANTERN } from './route.ts';

export const time = clock();
export const sparks = particles(time);

const ember: Spray = { color: vec(3, 1.6, 0.4), size: 0.15, seconds: 1.5, gravity: -1 };
const dust: Spray = { color: vec(1, 0.9, 0.8), size: 0.25, seconds: 0.4, gravity: 0 };
const gloom: Spray = { color: vec(0.5, 0.1, 0.9), size: 0.5, seconds: 0.7, gravity: 5 };
const firefly: Spray = { color: vec(2, 2, 0.6), size: 0.25, seconds: 0.4, gravity: 1 };
const beacon: Spray = { color: vec(0.5, 1.5, 2), size: 0.3, seconds: 3, gravity: -3 };
const water: Spray = { color: vec(0.7, 0.8, 1), size: 1.5, seconds: 3, gravity: 5 };
const skyLantern: Spray = { color: vec(3, 1.3, 0.4), size: 1, seconds: 12, gravity: -0.3 };

/** What drifts in each area's air: leaves, sand, spores and snow. */
const WEATHER = [vec(1, 0.4, 0.1), vec(1, 0.9, 0.6), vec(0.5, 2, 2), vec(2, 2, 2)];

export const emitEffects = (game: Game): void => {
  const { fox } = game;
  const isNear = (position: Vec, reach: number): boolean => distance(position, fox.position) < reach;
  if (fox.grounded) burst(sparks, dust, fox.position, length(fox.velocity) / 30, 1);
  if (game.dashing > 0) burst(sparks, ember, add(fox.position, UP, 0.5), 4, 1);
  for (const { kind, home, heading, radius, stretch, area } of game.platforms) {
    if (kind !== LANTERN || !isNear(home, 90)) continue;
    if (stretch <= game.lit) burst(sparks, stretch < game.lit ? ember : beacon, add(home, UP, 1.3), 0.4, 0.6);
    if (area % 2 === 0) burst(sparks, water, ahead(home, heading + 2.3, radius, -1.3), 1, 0.3);
  }
  for (const position of game.fireflies) if (isNear(position, 35)) burst(sparks, firefly, position, 1, 0.6);
  for (const { position, rank } of game.cubs) if (!rank) burst(sparks, ember, position, 0.3, 1);
  for (const [event, position] of game.events) {
    if (event === SQUASH || event === HURT) burst(sparks, gloom, position, 40, 4);
    else burst(sparks, event < FIREFLY ? dust : ember, position, event === KINDLE ? 400 : 15, event === KINDLE ? 8 : 2);
  }
  burst(
    sparks,
    { color: WEATHER[game.refuge.area], size: 0.13, seconds: 6, gravity: 0.3 },
    add(fox.position, jitter(14)),
    1,
    1,
  );
  if (game.lit === LANTERNS) sparks.emit(skyLantern, add(fox.position, jitter(60)), ZERO);
};
