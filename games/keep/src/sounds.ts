// Instruments are written at 440 Hz.

import { filter, noise, song, sound, struck, tone, track, vibrato } from 'pinch3d';

const thud = (hertz: number, seconds: number, volume: number) =>
  sound(seconds, struck(volume), filter('bandpass', [hertz, hertz / 2], 2, noise));

/** On wood, earth, stone and water. */
export const footsteps = [thud(250, 0.2, 1), thud(2000, 0.2, 0.1), thud(700, 0.1, 0.5), thud(1500, 0.5, 0.3)];
export const clank = thud(900, 0.5, 1);
export const grind = thud(200, 0.3, 1);
export const heartbeat = sound(0.3, struck(0.4), tone('sine', [80, 40]));
export const wind = sound(6, [0, 0.3, 0.4], filter('bandpass', [250, 700, 300], 6, noise));
export const wail = sound(
  2.5,
  [0, 0.3, 0.2, 0.2],
  filter('bandpass', [700, 1400, 600], 3, vibrato(7, [10, 90], tone('sawtooth', [500, 800, 750, 400]))),
);

/** A music box whose second tine has gone flat, so that every note beats against itself. */
export const chime = sound(2.5, struck(0.07), tone('sine', [440]), tone('sine', [433]), tone('sine', [1230]));
const drone = sound(4, [0, 0.04, 0.04], tone('triangle', [440]), tone('triangle', [446]));

/** A lullaby that keeps landing on the tritone. The drone is a step longer than a bar, and drifts against it. */
export const lullaby = song(
  0.4,
  track(chime, 'E5 . G5 F#5 . E5 A#4 . . B4 . . E5 . G5 B5 . A#5 F5 . . . . .'),
  track(drone, 'E2 . . . . . . A#2 . . . . .'),
);
