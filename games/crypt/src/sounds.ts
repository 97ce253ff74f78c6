import { cue, filter, noise, song, sound, struck, tone, track } from 'pinch3d';

// Instruments are written at 440 Hz.
export const bell = sound(2, struck(0.07), tone('sine', [440]), tone('sine', [882]), tone('sine', [1046]));
export const choir = sound(
  3,
  [0, 0.03, 0.03, 0.02],
  filter('lowpass', [600, 1400, 600], 3, tone('sawtooth', [438]), tone('sawtooth', [442])),
);
export const drum = sound(0.5, struck(0.25), tone('sine', [130, 50, 45, 40]));

export const step = sound(0.08, struck(0.2), filter('lowpass', [700], 1, noise));
export const coin = sound(0.3, struck(0.05), tone('sine', [1760]), tone('sine', [2640]));
export const chime = sound(3, [1, 1, 1, 1], ...[1, 1.2, 1.5, 2].map((pitch, index) => cue(bell, index / 8, pitch)));
export const swish = sound(0.25, [0, 0.5, 0.2], filter('bandpass', [500, 2500, 900], 3, noise));
export const roll = sound(0.4, [0, 0.3, 0.1, 0.3], filter('lowpass', [900, 300], 3, noise));
export const clang = sound(0.3, struck(0.15), filter('bandpass', [3000, 900], 1, noise), tone('square', [620, 600]));
export const shatter = sound(0.6, [0.6, 0, 0.4, 0, 0.3, 0, 0.2], filter('bandpass', [3000, 900], 3, noise));
export const groan = sound(0.4, struck(0.3), filter('lowpass', [1400, 300], 3, noise, tone('sawtooth', [200, 70])));
export const hiss = sound(
  0.7,
  [0, 0.4, 0.2],
  filter('bandpass', [600, 1400, 500], 9, noise, tone('sawtooth', [70, 90, 50])),
);
export const spell = sound(0.5, struck(0.2), tone('triangle', [300, 900, 200]));
export const quake = sound(1.5, struck(0.4), filter('lowpass', [400, 90], 3, noise, tone('sawtooth', [50, 30])));

export const dirge = song(
  0.36,
  track(
    bell,
    `D5 . . A4 . . F5 E5   D5 . . . A#4 . . .   G4 . A#4 . D5 . G5 F5   E5 . . . C#5 . A4 .
     F5 . . E5 . . D5 A5   A#5 . . . F5 . . .   G5 . F5 . E5 . D5 .   C#5 . E5 . A4 . . .`,
  ),
  track(choir, 'D2+A3+F4 . . . . . . .   A#2+D3+F4 . . . . . . .   G2+A#3+D4 . . . . . . .   A2+C#4+E4 . . . . . . .'),
);

/** Joins in while a foe is on the hunt. */
export const battle = song(0.18, track(drum, 'x . . x . . x .'), track(step, '. . x . x x . x'));
