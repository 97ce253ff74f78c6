// Everything made of particles: bubbles, specks in the water, the beacon's sparks and blasts.

import { add, burst, clock, distance, forwardOf, jitter, length, particles, type Spray, vec } from 'pinch3d';
import { zoneAt } from './caves.ts';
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

export const emitEffects = ({ sub, torpedoes, events, goal, hull, isBoosting, drifters }: Game): void => {
  if (sub.position.y > -1) return;
  const zone = zoneAt(sub.position.y);
  burst(
    sparks,
    bubbles,
    add(sub.position, forwardOf(sub), -2.8),
    isBoosting || hull <= 0 ? 9 : 0.1 + length(sub.velocity) / 12,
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
    if (kind === 'geyser' && distance(position, sub.position) < 50)
      sparks.emit(steam, position, add(vec(0, 6, 0), jitter(2)));
  if (distance(goal, sub.position) < 80) burst(sparks, signal, goal, 1, 3);
  for (const [event, position] of events) {
    if (event === 'blast') {
      burst(sparks, fire, position, 90, 10);
      burst(sparks, rubble, position, 70, 7);
    }
    if (event === 'breath' || event === 'hurt') burst(sparks, bubbles, position, 60, 5);
    if (event === 'gleam') burst(sparks, signal, position, 60, 5);
    if (event === 'recover') burst(sparks, signal, position, 400, 8);
  }
};
