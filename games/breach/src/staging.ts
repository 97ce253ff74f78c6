// The light, and the cameras of the title and the endings.

import { add, ahead, type Camera, type FrontState, jitter, type Light, mixVec, UP, vec } from 'pinch3d';
import { hurt } from './damage.ts';
import { bossOf, stepLevel } from './game.ts';
import { ink } from './ink.ts';
import { CLAY } from './kinds.ts';
import { type Game, report } from './state.ts';

export const light = { sunDirection: vec(-4, 3, 2.2), groundColor: vec(0.5, 0.25, 0.35) } as Light;

/** The day goes by as the hero goes north, and a wound or low health reddens the picture's edges. */
export const stepLight = ({ hero }: Game): void => {
  const lateness = (hero.position.z / 320) ** 2;
  light.sunColor = mixVec(vec(1.8, 1.5, 1), vec(2.4, 1, 0.3), lateness);
  light.skyColor = mixVec(vec(0.15, 0.42, 0.9), vec(0.25, 0.22, 0.7), lateness);
  light.background = mixVec(vec(0.7, 0.92, 1), vec(1, 0.55, 0.3), lateness);
  ink.wound = Math.max(hero.stung / 30, 0.4 - hero.health / 100, 0);
};

/** Behind the title the first tower falls, and at an ending the camera rises and circles. Neither is played. */
export const stage = (game: Game, state: FrontState): Camera => {
  stepLevel(game);
  if (state === 'title') {
    if (game.ticks === 120) game.pieces[1].life = 0;
    // A pause on the first tick of play would enter it for the record.
    game.score = 0;
    return { position: vec(-3, 1.5, 17), yaw: -0.1, pitch: 0.25, fov: 1.2 };
  }
  const subject = (state === 'won' && bossOf(game)) || game.hero;
  const yaw = game.ticks / 300;
  if (state === 'won' && game.ticks % 15 === 0) {
    subject.spin = vec(1, 0, 0);
    hurt(game, game.pieces.find(piece => piece.kind === CLAY) ?? subject, CLAY.health, 'shot');
    report(game, 'blast', subject, add(add(subject.position, UP, 4), jitter(6)));
  }
  return { position: ahead({ ...subject.position, y: 17 }, yaw, -19), yaw, pitch: -0.6, fov: 1.2 };
};
