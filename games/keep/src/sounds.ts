// Instruments are written at 440 Hz.

import { cue, filter, noise, song, sound, struck, tone, track, vibrato } from 'pinch3d';

const thud = (hertz: number, seconds: number, volume: number) =>
  sound(seconds, struck(volume), filter('bandpass', [hertz, hertz / 2], 2, noise));

export const footstep = thud(700, 0.1, 0.4);
export const clank = thud(1800, 0.5, 1);
export const grind = thud(200, 0.3, 1);
export const wind = sound(6, [0, 0.3, 0.3], filter('bandpass', [250, 700, 300], 6, noise));
export const wail = sound(
  2,
  [0.2, 0.4, 0.2, 0.2],
  filter('bandpass', [700, 1400, 600], 3, vibrato(7, [10, 90], tone('sawtooth', [500, 800, 750, 400]))),
);
export const gasp = sound(1, [0.5, 0.3], filter('bandpass', [4000, 700], 3, noise));

/** A music box whose second tine has gone flat, so that every note beats against itself. */
export const chime = sound(2.5, struck(0.06), tone('sine', [440]), tone('sine', [433]), tone('sine', [1230]));
const drone = sound(4, [0, 0.04, 0.04], tone('triangle', [440]), tone('triangle', [446]));
const heartbeat = sound(0.3, struck(0.3), tone('sine', [80, 40]));
const strings = sound(0.3, struck(0.03), tone('sawtooth', [440]), tone('sawtooth', [446]));

/** The music box winds down: high E, A sharp, and a B that resolves it. */
export const jingle = sound(3, [2, 2], cue(chime, 0, 6), cue(chime, 0.15, 4.24), cue(chime, 0.4, 4.49));

/**
 * A lullaby that keeps landing on the tritone, in eight sections of ten seconds, with a second tune between its verses.
 * A heart joins it while the queen hunts, and strings once her crown is taken.
 */
export const lullaby = song(
  0.4,
  track(chime, 'E5 . G5 F#5 . E5 A#4 . . B4 . . E5 . G5 B5 . A#5 F5 . . . . .', '0 0 . . 5 -12 . 1'),
  track(chime, 'B4 G4 E4 C5 G4 E4 B4 G4 E4 A#4 . .', '. -12 0 3 . 0 -2 1'),
  track(drone, 'E2 . . . . . A#2 . . . . .', '0 0 0 3 5 0 -2 1'),
  track(heartbeat, 'x', '0', 1),
  track(strings, 'E3 E3 F3 E3 E3 A#3', '0 0 0 3 5 0 -2 1', 2),
);
