// Everything made of particles: dust, embers, fireflies, waterfalls and weather.

import { add, ahead, burst, clock, distance, jitter, length, particles, type Spray, UP, type Vec, vec } from 'pinch3d';
import { type Game, LANTERNS } from './game.ts';
import { TURF } from './materials.ts';
import { lanterns } from './route.ts';

export const time = clock();
export const sparks = particles(time);

const ember: Spray = { color: vec(3, 1.6, 0.4), size: 0.15, seconds: 1.5, gravity: -1 };
const dust: Spray = { color: vec(1, 0.9, 0.8), size: 0.25, seconds: 0.4, gravity: 0 };
const gloom: Spray = { color: vec(0.5, 0.1, 0.9), size: 0.5, seconds: 0.7, gravity: 5 };
const firefly: Spray = { color: vec(2, 2, 0.6), size: 0.25, seconds: 0.4, gravity: 1 };
const beacon: Spray = { color: vec(0.5, 1.5, 2), size: 0.3, seconds: 3, gravity: -3 };
const water: Spray = { color: vec(0.7, 0.8, 1), size: 1.5, seconds: 3, gravity: 5 };
const skyLantern: Spray = { color: vec(3, 1.3, 0.4), size: 1, seconds: 12, gravity: -0.3 };

export const emitEffects = (game: Game): void => {
  const { fox } = game;
  const isNear = (position: Vec, reach: number): boolean => distance(position, fox.position) < reach;
  if (fox.grounded) burst(sparks, dust, fox.position, length(fox.velocity) / 30, 1);
  if (game.dashing > 0) burst(sparks, ember, add(fox.position, UP, 0.5), 4, 1);
  for (const { home, heading, radius, stretch, area } of lanterns) {
    if (!isNear(home, 90)) continue;
    if (stretch <= game.lit) burst(sparks, stretch < game.lit ? ember : beacon, add(home, UP, 1.3), 0.4, 0.6);
    if (area.floor === TURF) burst(sparks, water, ahead(home, heading + 2.3, radius, -1.3), 1, 0.3);
  }
  for (const position of game.fireflies) if (isNear(position, 35)) burst(sparks, firefly, position, 1, 0.6);
  for (const { position, rank } of game.cubs) if (rank === 0) burst(sparks, ember, position, 0.3, 1);
  for (const [kind, position] of game.events) {
    if (kind === 'squash' || kind === 'hurt') burst(sparks, gloom, position, 40, 4);
    else if (kind === 'kindle') burst(sparks, ember, position, 400, 8);
    else burst(sparks, kind === 'firefly' || kind === 'cub' ? ember : dust, position, 15, 2);
  }
  burst(
    sparks,
    { color: game.refuge.area.weather, size: 0.13, seconds: 6, gravity: 0.3 },
    add(fox.position, jitter(14)),
    1,
    1,
  );
  // The more lanterns are lit, the more paper ones rise.
  burst(sparks, skyLantern, add(fox.position, jitter(60)), (game.lit / LANTERNS) ** 2, 0);
};
