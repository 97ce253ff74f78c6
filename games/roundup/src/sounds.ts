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
export const fiddle = sound(0.25, [0, 0.05, 0.04, 0.04], filter('lowpass', [2000], 3, tone('sawtooth', [440])));
export const whistle = sound(0.25, [0, 0.2, 0.2, 0.1], tone('triangle', [440]));
export const drum = sound(0.2, struck(0.2), tone('triangle', [150, 60, 40]));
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

export const moo = call(1.6, 140, 500, 23);
export const baa = call(1, 300, 850, 9);
export const oink = call(0.3, 190, 1100, 40);

const whistled = (...pitches: number[]): Sound =>
  sound(1.5, [1, 1, 1, 1], ...pitches.map((pitch, index) => cue(whistle, index / 6, pitch)));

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
export const cheer = whistled(3, 4);
export const welcome = whistled(2, 3);
/** From Old MacDonald. */
export const eieio = whistled(3.75, 3.75, 3.37, 3.37, 3);

/** Each section is two bars on one chord. The fiddle sits out one round of the chords in three. */
const band = (stepSeconds: number, roll: string, melody: string, chords: string): Song =>
  song(
    stepSeconds,
    track(banjo, roll, chords),
    track(bass, 'A2 . . . E2 . . .   A2 . . . E2 . B2 .', chords),
    track(fiddle, melody, `${chords.replace(/\S+/g, '.')} ${chords} ${chords}`),
    track(brush, '. . x . . . x x', '0', 1),
    track(drum, 'x . x x', '0', 2),
  );

export const hoedown = band(
  0.14,
  'A3 C#4 E4 A4 C#4 E4 A4 E4',
  'A4 - B4 C#5 E5 - C#5 B4   A4 - F#4 . E4 - - .',
  '0 5 0 7  0 5 7 0',
);
export const gallop = band(
  0.13,
  'A3 . A3 A3 E4 . A3 B3',
  'A4 - - - E4 . A4 B4   E5 - - B4 A4 . . .',
  '0 -2 -4 -5  0 3 -4 -5',
);
export const lament = band(
  0.17,
  'A4 E4 B3 E4 A4 . B4 E4',
  'E5 - - . B4 - A4 B4   E5 - - . A5 - - .',
  '-5 3 -2 5  -5 3 0 2',
);
