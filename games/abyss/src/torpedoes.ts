// Torpedoes run straight, bend toward eels, and burst on anything. Every blast leaves a crater.

import { add, distance, forwardOf, normalize, probeDensity, subtract, TICK, type Vec } from 'pinch3d';
import { rockNear } from './caves.ts';
import { type Eel, pointAlong, type Segment } from './eels.ts';
import type { Game } from './game.ts';

export interface Torpedo extends Segment {
  fuse: number;
}

export const CRATER = 6;
/** Mines this near a blast go off a moment later. */
const CHAIN_REACH = 15;

const eelsWithin = ({ eels }: Game, position: Vec, reach: number): Eel[] =>
  eels.filter(({ body }) => body.some(segment => distance(segment.position, position) < reach + segment.scale));

export const detonate = (game: Game, position: Vec): void => {
  game.hollows.push({ position, radius: CRATER });
  game.events.push(['blast', position]);
  for (const drifter of game.drifters) {
    const gap = distance(drifter.position, position);
    if (drifter.kind === 'jellyfish' && gap < CRATER) drifter.isGone = true;
    if (drifter.kind === 'mine' && gap < CHAIN_REACH) drifter.fuse ??= 12;
  }
  for (const eel of eelsWithin(game, position, CRATER)) {
    if (eel.kind === 'leviathan' && eel.gape < 0.5) continue;
    eel.resting = 3;
    eel.gape = 0;
    eel.health = Math.max(eel.health - 1, 0);
    // It spits out a breath of air.
    game.drifters.push({ position: eel.body[0].position, kind: 'air' });
    game.events.push(['blast', eel.body[9].position]);
  }
  game.eels = game.eels.filter(eel => eel.health > 0 || eel.kind === 'leviathan');
};

/** False once it has burst. */
export const stepTorpedo = (torpedo: Torpedo, game: Game): boolean => {
  const position = (torpedo.position = add(torpedo.position, forwardOf(torpedo), 36 * TICK));
  const [prey] = eelsWithin(game, position, 14);
  if (prey) pointAlong(torpedo, add(forwardOf(torpedo), normalize(subtract(prey.body[0].position, position)), 0.12));
  torpedo.fuse -= TICK;
  const hasHit =
    torpedo.fuse < 0 ||
    // It bursts in any gap that the submarine could not pass.
    probeDensity(rockNear(game.hollows, position), position).depth > -1 ||
    eelsWithin(game, position, 1)[0] ||
    game.drifters.some(
      drifter => ['jellyfish', 'mine'].includes(drifter.kind) && distance(drifter.position, position) < 3,
    );
  // The crater lies ahead of the burst, so that a few in a row make a tunnel.
  if (hasHit) detonate(game, add(position, forwardOf(torpedo), 3));
  return !hasHit;
};
