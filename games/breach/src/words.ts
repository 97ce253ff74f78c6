// What the menus and the HUD say.

import { createBest, createPrompts, type FrontState, type MenuWords, watchDevice } from 'pinch3d';
import { hasEntered } from './arenas.ts';
import { bossOf, isGateShut } from './game.ts';
import type { Game } from './state.ts';

const NOISES = { shot: '', blast: 'BOOM', crush: 'KRUNCH', sea: 'SPLASH' };

const best = createBest('pinch3d-breach:best', Math.max);
const say = watchDevice();
const prompt = createPrompts();

/** Also enters the score for the record. */
export const menuWords = (game: Game, state: FrontState): MenuWords => {
  const scores = `Score ${game.score}  Best ${best(game.score)}`;
  if (state === 'title') return ['BREACH', `Bring the harbour down on them\nBest ${best()}`, 'Play'];
  if (state === 'pause')
    return [
      'Paused',
      `${scores}\n${say('Click: gun  Right click: claw  Q: bomb', 'RT: gun  LT: claw  RB: bomb', '')}`,
      'Resume',
    ];
  return state === 'lost' ? ['Broken', scores, 'Try again'] : ['Talos falls', scores, 'Play again', 180];
};

export const chainWords = ({ chain, chainScore, lastCause }: Game): string =>
  chain ? `${NOISES[lastCause!]} x${chain} +${chainScore}` : '';

export const hint = (game: Game): string => {
  if (isGateShut(game)) return "Shoot the gate's orange foot, and stand aside";
  if (!hasEntered(game)) return `Cross the bridge\n${say('Space', 'A', 'Jump')}: jump`;
  if (bossOf(game)) return 'Only marble hurts him';
  const hasThrown = game.weapon === 'claw' && game.chain > 0;
  return prompt([
    [`${say('Click', 'RT', 'Fire')}: shoot an orange pillar`, true, game.chain > 0 || game.squads > 0],
    [`${say('Q', 'RB', 'Bomb')}: lob a bomb`, game.arena > 0, game.weapon === 'bomb'],
    [`${say('Right click', 'LT', 'Claw')}: grab a stone, again to throw`, game.squads > 0, hasThrown],
  ]);
};
