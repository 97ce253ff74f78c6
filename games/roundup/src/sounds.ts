import {
  cue,
  filter,
  formants,
  noise,
  type Song,
  type Sound,
  song,
  sound,
  struck,
  tone,
  track,
  vibrato,
} from 'pinch3d';

// Instruments are written at 440 Hz.
export const banjo = sound(0.5, struck(0.07), filter('lowpass', [6000, 1400, 800, 600], 3, tone('sawtooth', [440])));
export const bass = sound(0.5, struck(0.2), tone('triangle', [440]));
export const brush = sound(0.1, struck(0.06), filter('highpass', [4000], 1, noise));

/** A throat that shakes `wobble` times a second, heard through a mouth that opens and closes. */
const call = (seconds: number, pitch: number, mouth: number, wobble: number): Sound =>
  sound(
    seconds,
    [0, 0.5, 0.7, 0.6, 0.4],
    formants(
      [
        [mouth / 2, mouth, mouth, mouth * 0.7],
        [mouth * 1.5, mouth * 2, mouth * 1.5],
      ],
      vibrato(wobble, [20, 90], tone('sawtooth', [pitch * 0.7, pitch, pitch, pitch * 0.8])),
    ),
  );

/** Cow, sheep and pig. */
export const calls = [call(1.6, 140, 500, 23), call(1, 300, 850, 9), call(0.3, 190, 1100, 40)];

const jingle = (...pitches: number[]): Sound =>
  sound(1.5, [3, 3, 3, 3], ...pitches.map((pitch, index) => cue(banjo, index / 12, pitch)));

export const thud = sound(0.4, struck(0.4), filter('lowpass', [900, 100], 3, noise, tone('sawtooth', [90, 30])));
export const whoosh = sound(1.2, [0, 0.6, 0.3, 0.1], filter('bandpass', [400, 3000], 3, noise));
export const skid = sound(0.15, [0, 0.12], filter('bandpass', [1500], 3, noise));
export const thunder = sound(4, [0.6, 0.3, 0.7, 0.3, 0.2], filter('lowpass', [900, 200, 100, 60], 3, noise));
export const crunch = sound(0.2, struck(0.4), filter('bandpass', [1200, 300], 3, noise, tone('sawtooth', [200, 90])));
export const horn = sound(
  0.5,
  [0.1, 0.1, 0, 0.1, 0.1, 0.1],
  filter('lowpass', [2000], 3, tone('sawtooth', [370]), tone('sawtooth', [440])),
);
export const gale = sound(2, [0, 0.8, 0.8], filter('bandpass', [250, 700, 400, 600], 5, noise));
export const cheer = jingle(1.5, 2, 3);
export const welcome = jingle(1, 1.5);
export const fanfare = jingle(1, 1.26, 1.5, 2, 1.5, 2, 2.52, 3);

const band = (stepSeconds: number, melody: string, roots: string): Song =>
  song(stepSeconds, track(banjo, melody), track(bass, roots), track(brush, '. . x . . . x x'));

/** One for each region. */
export const tunes = [
  band(
    0.14,
    `A3 C#4 E4 A4 C#4 E4 A4 E4   F#4 . E4 C#4 E4 . . .   D4 F#4 A4 D5 F#4 A4 B4 A4   F#4 . A4 F#4 D4 . . .
     A3 C#4 E4 A4 C#4 E4 A4 B4   C#5 . B4 A4 F#4 . E4 .   E4 G#4 B4 E5 G#4 B4 C#5 B4   A4 . E4 . A4 . . .`,
    `A2 . . . E2 . . .   A2 . . . E2 . C#2 .   D2 . . . A2 . . .   D2 . . . A2 . F#2 .
     A2 . . . E2 . . .   A2 . . . E2 . C#2 .   E2 . . . B2 . . .   A2 . E2 . A2 . . .`,
  ),
  band(
    0.13,
    `A4 - - - E4 . A4 B4   C5 - - B4 A4 . . .   G4 - - - D4 . G4 A4   B4 - - A4 G4 . . .
     F4 - - - C4 . F4 G4   A4 - - G4 F4 . . .   E4 G#4 B4 E5 G#4 B4 C5 B4   E4 - - - . . . .`,
    `A2 . A2 A2 E2 . . .   A2 . A2 A2 E2 . . .   G2 . G2 G2 D2 . . .   G2 . G2 G2 D2 . . .
     F2 . F2 F2 C2 . . .   F2 . F2 F2 C2 . . .   E2 . E2 E2 B2 . . .   E2 . E2 E2 B2 . . .`,
  ),
  band(
    0.17,
    'E5 B4 G4 B4 E5 . F#5 G5   E5 C5 G4 C5 E5 - - .   D5 B4 G4 B4 D5 . G5 A5   F#5 D5 A4 D5 F#5 - - .',
    'E2 - - . B2 . . .   C2 - - . G2 . . .   G2 - - . D2 . . .   D2 - - . A2 . . .',
  ),
];
