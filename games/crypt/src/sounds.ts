import { cue, filter, noise, type Sound, song, sound, struck, tone, track } from 'pinch3d';
import type { Happening } from './state.ts';

// Instruments are written at 440 Hz.
export const bell = sound(2, struck(0.07), tone('sine', [440]), tone('sine', [882]), tone('sine', [1046]));
export const choir = sound(
  3,
  [0, 0.03, 0.03, 0.02],
  filter('lowpass', [600, 1400, 600], 3, tone('sawtooth', [438]), tone('sawtooth', [442])),
);
export const drum = sound(0.5, struck(0.1), tone('sine', [130, 50, 45, 40]));
export const bass = sound(0.3, struck(0.03), tone('sawtooth', [440]));

export const coin = sound(0.3, struck(0.03), tone('sine', [1760]), tone('sine', [2640]));
/** A peal that falls, then climbs out of the dirge's minor key. */
export const chime = sound(
  3,
  [1, 1, 1, 1],
  ...[2.67, 2, 2.38, 2.67, 3.36].map((pitch, index) => cue(bell, index / 6, pitch)),
);
export const swish = sound(0.25, [0, 0.5, 0.2], filter('bandpass', [500, 2500, 900], 3, noise));

export const clang = sound(0.3, struck(0.1), filter('bandpass', [3000, 900], 1, noise), tone('square', [620, 600]));
export const shatter = sound(0.6, [0.4, 0, 0.3, 0, 0.2, 0, 0.2], filter('bandpass', [3000, 900], 3, noise));
export const groan = sound(0.4, struck(0.2), filter('lowpass', [1400, 300], 3, noise, tone('sawtooth', [200, 70])));
export const hiss = sound(
  0.7,
  [0, 0.5, 0.2],
  filter('bandpass', [600, 1400, 500], 3, noise, tone('sawtooth', [70, 90, 50])),
);
export const spell = sound(0.5, struck(0.2), tone('triangle', [300, 900, 200]));
export const quake = sound(1.5, struck(0.2), filter('lowpass', [400, 90], 3, noise, tone('sawtooth', [50, 30])));
export const blaze = sound(1, struck(0.2), tone('triangle', [600, 1760, 1760, 1760]), tone('sine', [2640]));

export const EVENT_SOUNDS: Record<Happening, Sound> = {
  coin,
  flask: bell,
  swing: swish,
  roll: swish,
  hit: clang,
  shatter,
  hurt: groan,
  alert: hiss,
  cast: spell,
  rumble: quake,
  blaze,
  reward: chime,
};

/** Two tunes answer each other through four keys. Drums join for one hunter, a bass for two, and a high choir for more. */
export const dirge = song(
  0.18,
  track(
    bell,
    'D5 . . . . . A4 . . . . . F5 . E5 . E5 . . . . . . . C#5 . . . A4 . . .',
    '0 . 5 . -2 . 7 . . . 5 0 . 5 7 .',
  ),
  track(bell, 'F5 . . . E5 . D5 . A5 . . . A#5 . . . G5 . . . F5 . E5 . C#5 . . . E5 . . .', '. 0 . 0 . 5 . 0'),
  track(choir, 'D2+A3+F4 . . . . . . . . . . . . . . . A2+C#4+E4 . . . . . . . . . . . . . . .', '0 0 5 0 -2 5 7 0'),
  track(drum, 'x . . x . . x .', '0', 1),
  track(bass, 'A2 A2 A3 A2', '0 0 5 0 -2 5 7 0', 2),
  track(choir, 'A4 . . . . . . .', '0 0 5 0 -2 5 7 0', 3),
);
