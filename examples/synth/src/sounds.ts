// Recipes to copy. Instruments are written at 440 Hz, so that a track can play any note on them.

import { cue, envelope, filter, formants, noise, song, sound, struck, tone, track, tremolo, vibrato } from 'pinch3d';

// A string loses its high overtones first, so the filter closes as the note dies.
export const pluck = sound(
  0.7,
  struck(0.2),
  filter('lowpass', [5000, 1400, 800, 600, 500], 1, tone('sawtooth', [440])),
);

// The overtones of struck metal are not whole multiples, and the higher ones die sooner.
export const bell = sound(
  3,
  struck(0.13),
  tone('sine', [440]),
  envelope([0.6, 0.3, 0], tone('sine', [882]), tone('sine', [1214])),
  envelope([0.4, 0, 0, 0, 0], tone('sine', [2376]), tone('sine', [3929])),
);

// Two tones a little out of tune drift through each other.
export const pad = sound(
  1.2,
  [0, 0.03, 0.035, 0.03],
  filter('lowpass', [700, 1800, 900], 1, tone('sawtooth', [438]), tone('sawtooth', [442])),
);

export const bass = sound(0.5, struck(0.14), filter('lowpass', [5000, 1500, 900], 5, tone('square', [440])));
export const kick = sound(0.35, struck(0.3), tone('sine', [170, 60, 50, 45, 42, 40, 40]));
export const snare = sound(0.25, struck(0.12), filter('highpass', [1200], 1, noise), tone('triangle', [210, 160]));
export const hat = sound(0.08, struck(0.07), filter('highpass', [7000], 1, noise));

// Loop it with a gap of -3, and each gust rises as the last one falls.
export const wind = sound(6, [0, 0.5, 0.8, 0.5], filter('bandpass', [250, 420, 700, 480, 560, 280], 5, noise));

// An animal is a buzzing throat with a pitch contour, heard through a mouth that opens and closes.
// "Mee-ah-ow": the first resonance rises as the jaw drops, and the second falls as the lips round.
export const cat = sound(
  0.9,
  [0, 0.3, 0.5, 0.5, 0.45, 0.3],
  formants(
    [[500, 900, 1400, 1200, 800, 600], [2600, 2700, 2100, 1600, 1200, 1000], [3600]],
    vibrato(7, [5, 25], tone('sawtooth', [480, 680, 760, 730, 660, 560, 430])),
  ),
);

export const cow = sound(
  1.8,
  [0, 0.3, 0.4, 0.7, 0.7, 0.6, 0.4],
  formants(
    [
      [200, 230, 450, 600, 550, 280],
      [500, 600, 850, 1000, 900, 650],
    ],
    vibrato(23, [10, 15, 50], tone('sawtooth', [85, 105, 112, 145, 150, 146, 135, 95])),
  ),
);

// A bleat is an open vowel that shakes in both pitch and volume.
export const sheep = sound(
  1,
  [0, 0.4, 0.45, 0.4, 0.4, 0.35, 0.3, 0.2],
  tremolo(
    9,
    [0.2, 0.7],
    formants([[500, 850, 800, 750], [1800], [2800]], vibrato(9, [30, 90], tone('sawtooth', [250, 300, 290, 280, 250]))),
  ),
);

const chirp = sound(0.09, [0, 0.2, 0.15], tone('sine', [2600, 4200, 3700, 2900]));
export const bird = sound(
  0.8,
  [1, 1, 1, 1, 1],
  cue(chirp),
  cue(chirp, 0.14),
  cue(chirp, 0.36, 1.2),
  cue(chirp, 0.47, 1.1),
);

export const tune = song(
  0.2,
  track(
    pluck,
    `E5 . C5 A4 . C5 E5 .   F5 . E5 C5 . A4 C5 .   G5 . E5 C5 . E5 G5 E5   D5 - - B4 . G4 B4 D5
     E5 . A5 E5 . C5 A4 .   F5 . A5 F5 . E5 C5 .   E5 . G5 E5 . D5 C5 .    B4 - - D5 . B4 G#4 .`,
  ),
  track(pad, 'A3+C4+E4 - - - - - - -   A3+C4+F4 - - - - - - -   G3+C4+E4 - - - - - - -   B3+D4+E4 - - - - - - -'),
  track(bass, 'A1 - . A2 . . A1 .   F1 - . F2 . . F1 .   C2 - . C3 . . C2 .   E2 - . E2 . . B1 .'),
  track(kick, 'x . . . x x . .'),
  track(snare, '. . x .'),
  track(hat, 'x'),
);
