import { cue, filter, formants, noise, song, sound, struck, tone, track, vibrato } from 'pinch3d';

// Instruments are written at 440 Hz.
export const koto = sound(1.2, struck(0.12), filter('lowpass', [4000, 900, 600, 500], 1, tone('sawtooth', [440])));
export const bell = sound(2, struck(0.07), tone('sine', [440]), tone('sine', [882]), tone('sine', [1214]));
export const drone = sound(2, [0, 0.03, 0.03, 0.02], tone('triangle', [439]), tone('triangle', [441]));

export const paw = sound(0.08, struck(0.2), filter('lowpass', [700], 1, noise));
export const hop = sound(0.15, struck(0.2), tone('triangle', [250, 500]));
export const whirl = sound(0.3, [0, 0.5, 0.2], filter('bandpass', [500, 2500], 3, noise));
export const boing = sound(0.5, struck(0.3), vibrato(18, [200], tone('triangle', [100, 300, 400])));
export const crack = sound(0.7, [0.2, 0, 0.1, 0, 0.2], filter('bandpass', [3000, 900], 3, noise));
export const squash = sound(0.3, struck(0.3), filter('lowpass', [3000, 300], 3, noise, tone('sawtooth', [200, 50])));

/** A fox's cry: "wow", high and hoarse. */
export const yelp = sound(
  0.35,
  [0, 0.5, 0.4, 0.2],
  formants(
    [
      [700, 1400, 1100, 600],
      [1500, 2400, 1900, 1200],
    ],
    vibrato(60, [60], tone('sawtooth', [500, 950, 800, 450])),
  ),
);

export const drum = sound(0.4, struck(0.3), tone('sine', [170, 60, 50, 45, 40]));
export const wind = sound(6, [0, 0.2, 0.3, 0.2], filter('bandpass', [250, 420, 700, 480, 280], 5, noise));

export const kindle = sound(3, [1, 1, 1, 1], ...[1, 1.2, 1.5, 2, 3].map((pitch, index) => cue(bell, index / 8, pitch)));

/** For the upper half of the climb. */
export const nocturne = song(
  0.3,
  track(
    bell,
    `E5 . . B4 D5 . E5 .   G5 . F#5 . D5 . . .   C5 . . G4 B4 . C5 .   E5 . D5 . A4 . . .
     E5 . . G5 B5 . A5 .   G5 . F#5 . D5 . B4 .   C5 . E5 . G5 . E5 .   F#5 . . . D5 . . .`,
  ),
  track(koto, 'E2 B2 E3 G3 . E3 B2 .   B2 F#3 B3 D4 . B3 F#3 .   C3 G3 C4 E4 . C4 G3 .   D3 A3 D4 F#4 . D4 A3 .'),
  track(drone, 'G3+B3+E4 . . . . . . .   F#3+B3+D4 . . . . . . .   G3+C4+E4 . . . . . . .   F#3+A3+D4 . . . . . . .'),
);

/** Joins either song while there are guards to fight. */
export const alarm = song(0.15, track(drum, 'x . . x . . x . x . . x . x x .'), track(paw, '. . x .'));

export const tune = song(
  0.24,
  track(
    koto,
    `A4 . E5 . D5 C5 A4 .   . . G4 A4 C5 . D5 .   E5 . G5 . E5 D5 C5 .   D5 . . . . . G4 .
     A4 . E5 . G5 A5 E5 .   . . D5 C5 A4 . C5 .   G4 . C5 . D5 E5 D5 .   A4 . . . . . . .
     C5 D5 E5 . A5 . G5 E5   A5 . C6 . A5 G5 E5 .   G5 . E5 . C5 D5 E5 G5   D5 . . . B4 . G4 .
     A4 C5 E5 . D5 . C5 A4   C5 . . . A4 . G4 A4   E4 . G4 . C5 . E5 .   D5 . B4 . G4 . . .`,
  ),
  track(koto, 'A2 E3 . A3 . E3 . .   F2 C3 . A3 . C3 . .   C3 G3 . C4 . G3 . .   G2 D3 . G3 . D3 . .'),
  track(drone, 'A3+C4+E4 . . . . . . .   A3+C4+F4 . . . . . . .   G3+C4+E4 . . . . . . .   G3+B3+D4 . . . . . . .'),
  track(paw, 'x . . x . . x .'),
);
