// Instruments are written at 440 Hz.

import { filter, noise, song, sound, struck, tone, track } from 'pinch3d';

/** A knock with a body: a falling tone under falling noise. */
const knock = (seconds: number, volume: number, hertz: number) =>
  sound(
    seconds,
    struck(volume),
    tone('triangle', [hertz, hertz / 3, hertz / 4]),
    filter('lowpass', [hertz * 12, hertz * 2], 1, noise),
  );
const sweep = (seconds: number, volume: number, hertz: number[]) =>
  sound(seconds, [volume, volume], filter('lowpass', [2500], 1, tone('sawtooth', hertz)));

export const shot = knock(0.2, 0.15, 500);
export const thud = knock(0.4, 0.2, 200);
export const boom = knock(1.2, 0.3, 110);
export const whirr = sweep(0.2, 0.1, [100, 600]);
export const warning = sweep(0.7, 0.2, [500, 700, 1400]);
export const groan = sweep(0.3, 0.2, [200, 70]);
export const chime = sound(0.6, struck(0.15), tone('triangle', [880]));

const lyre = sound(0.4, struck(0.05), filter('lowpass', [4000, 900, 500], 1, tone('sawtooth', [440])));

/** A dance in seven, in the Phrygian dominant mode. Drums join for a few foes, and the lyre doubles for a crowd. */
export const dance = song(
  0.16,
  track(lyre, 'D2 . A2 . D3 A2 C3', '0 0 5 0 0 -2 5 1'),
  track(
    lyre,
    'D4 D#4 F#4 . G4 A4 . A#4 A4 G4 . F#4 D#4 . F#4 G4 A4 . C5 A#4 A4 G4 F#4 D#4 . D4 . .',
    '. 0 5 0 12 . 5 1',
  ),
  track(knock(0.2, 0.08, 150), 'x . x . x . .', '0', 1),
  track(knock(0.06, 0.04, 900), '. x . x . x x', '0', 2),
  track(lyre, 'D5 A4 D5 A4 D#5 D5 A4', '0 0 5 0 0 -2 5 1', 3),
);
