// What each event sounds and feels like.

import { cameraShake, createFader, createHitStop, createSpeaker, play, reverb, rumble, speakerAt } from 'pinch3d';
import { boom, chime, groan, shot, thud, warning, whirr } from './sounds.ts';
import type { Game } from './state.ts';

/** A collapse has more impacts than an ear can tell apart, or than would fit under the mix's ceiling. */
const TICKS_BETWEEN_THUDS = 4;

export const fader = createFader(createSpeaker());
export const speaker = reverb(fader, 1.5, 0.3);
export const hitStop = createHitStop();
export const shake = cameraShake();
let thudWait = 0;

export const playEvents = ({ events, camera, chain }: Game): void => {
  thudWait--;
  for (const { type, position, piece } of events) {
    const there = () => speakerAt(speaker, camera, position, 90);
    // Heavy things sound low.
    const pitch = 3 / piece.mass ** 0.3;
    if (type === 'gun') play(speaker, shot);
    if (type === 'bomb') play(speaker, thud);
    if (type === 'claw') play(speaker, whirr);
    if (type === 'warn') play(there(), warning, pitch * 0.7);
    if (type === 'chain') {
      play(speaker, chime, 1 + chain / 8);
      hitStop.ticks = 2;
    }
    if (type === 'clear') play(speaker, whirr, 4);
    if (type === 'hurt') play(speaker, groan);
    if (type === 'blast') play(there(), boom);
    if (type === 'hurt' || type === 'blast') {
      shake.strength = 0.04;
      rumble(0.2);
    }
    if ((type === 'impact' || type === 'break') && thudWait < 0) {
      thudWait = TICKS_BETWEEN_THUDS;
      play(there(), thud, pitch, Math.min(piece.rush / 9 + 0.4, 1));
      shake.strength += Math.min(piece.rush * piece.mass, 600) / 1e5;
    }
  }
};
