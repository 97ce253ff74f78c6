// Everything made of particles: bubbles, specks in the water, the sonar's trail and blasts.

import {
  add,
  ahead,
  burst,
  clock,
  createRandom,
  distance,
  forwardOf,
  jitter,
  length,
  normalize,
  particles,
  type Spray,
  subtract,
  TAU,
  times,
  vec,
} from 'pinch3d';
import { chambers, zoneAt } from './caves.ts';
import { GEYSER } from './drifters.ts';
import { BLAST, GLEAM, PING, RECOVER, ROAR } from './events.ts';
import type { Game } from './game.ts';

export const time = clock();
export const sparks = particles(time);

const bubbles: Spray = { color: vec(0.8, 1, 1), size: 0.14, seconds: 1.5, gravity: -2, layer: 2 };
const fire: Spray = { color: vec(3, 1.4, 0.4), size: 1.6, seconds: 0.6, gravity: -3 };
const rubble: Spray = { color: vec(0.2, 0.2, 0.25), size: 0.6, seconds: 2, gravity: 6 };
const steam: Spray = { color: vec(1.5, 0.6, 0.3), size: 0.6, seconds: 1.4, gravity: -4 };
const signal: Spray = { color: vec(0.5, 3, 1.4), size: 0.3, seconds: 2, gravity: -1 };

/** What drifts in each zone's water: silt, plankton and embers. */
const SPECKS = [vec(1, 1, 0.9), vec(0.4, 1.5, 2), vec(3, 1, 0.3)];

const random = createRandom(1);

export const emitEffects = ({ sub, torpedoes, events, found, hull, isBoosting, drifters }: Game): void => {
  // Above water there are only flares.
  if (sub.position.y > -1) {
    if (random() < 0.04) {
      const flare = { color: vec(random(0, 3), random(0, 2), random(0, 2)), size: 0.4, seconds: 2, gravity: 3 };
      burst(sparks, flare, ahead(sub.position, random(0, TAU), 40, 14), 200, 9);
    }
    return;
  }
  const zone = zoneAt(sub.position.y);
  burst(
    sparks,
    bubbles,
    add(sub.position, forwardOf(sub), -2.8),
    isBoosting ? 9 : 0.1 + length(sub.velocity) / 12,
    1.5,
  );
  burst(sparks, rubble, sub.position, Math.max(0.4 - hull, 0), 2);
  burst(
    sparks,
    { color: SPECKS[zone], size: 0.09, seconds: 4, gravity: 0.1 - zone / 4 },
    add(add(sub.position, sub.velocity, 1.5), jitter(22)),
    2,
    1,
  );
  for (const { position } of torpedoes) burst(sparks, bubbles, position, 4, 1);
  for (const { position, kind } of drifters)
    if (kind === GEYSER && distance(position, sub.position) < 50)
      sparks.emit(steam, position, add(vec(0, 6, 0), jitter(2)));
  const goal = chambers[found]?.position;
  if (goal && distance(goal, sub.position) < 80) burst(sparks, signal, goal, 1, 3);
  for (const [event, position] of events) {
    if (event === PING) {
      times(12, index =>
        sparks.emit(
          signal,
          sub.position,
          add(sub.velocity, normalize(subtract(position, sub.position)), 6 + index * 2),
        ),
      );
    } else if (event === BLAST) {
      burst(sparks, fire, position, 90, 10);
      burst(sparks, rubble, position, 70, 7);
    } else if (event !== ROAR)
      burst(sparks, event < GLEAM ? bubbles : signal, position, event === RECOVER ? 400 : 60, event);
  }
};
