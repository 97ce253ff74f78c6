import { cue, envelope, filter, noise, type Sound, song, sound, struck, tone, track, vibrato } from 'pinch3d';
import type { EventKind } from './events.ts';

// Instruments are written at 440 Hz.
export const glass = sound(2, struck(0.1), tone('sine', [440]), envelope([0.5], tone('sine', [1322])));
export const swell = sound(4, [0, 0.04, 0.04, 0.02], tone('triangle', [439]), tone('triangle', [441]));

export const ping = sound(1.2, struck(0.15), tone('sine', [1320, 1300]));
export const launch = sound(0.6, struck(0.6), filter('bandpass', [4000, 800], 1, noise));
export const blast = sound(1.6, struck(0.4), filter('lowpass', [900, 200, 80, 60], 1, noise, tone('sine', [90, 30])));
export const clang = sound(
  0.7,
  struck(0.2),
  filter('lowpass', [2000, 300], 3, noise, tone('sawtooth', [93]), tone('sine', [317])),
);
export const sting = sound(0.5, struck(0.2), vibrato(40, [700], tone('sawtooth', [500, 90])));
export const roar = sound(
  1.6,
  [0, 0.2, 0.2, 0.1],
  filter('lowpass', [200, 900, 200], 5, vibrato(23, [300], tone('sawtooth', [60, 110, 45]))),
);
export const gulp = sound(0.3, struck(0.3), vibrato(16, [500], tone('sine', [300, 900])));
export const motor = sound(0.25, [0, 0.15, 0.1], filter('lowpass', [160], 3, noise, tone('sawtooth', [50])));

export const chime = sound(1, [1.5, 1.5], cue(glass, 0, 4), cue(glass, 0.1, 6));

/** A ship's bell, struck in falling pairs as for the end of a watch. */
export const bells = sound(
  3,
  [1.6, 1.6, 1.6, 1.6],
  ...[4, 3, 2.67].flatMap((pitch, pair) => [cue(glass, pair / 2, pitch), cue(glass, pair / 2 + 0.15, pitch)]),
);

const EVENT_SOUNDS = {
  ping,
  launch,
  blast,
  crash: clang,
  hurt: sting,
  roar,
  breath: gulp,
  gleam: chime,
  recover: bells,
};

export const soundOf = (event: EventKind): Sound => EVENT_SOUNDS[event];

export const whaleSong = sound(
  4,
  [0, 0.06, 0.05, 0.06, 0.02],
  vibrato(5, [0, 40], tone('triangle', [170, 330, 310, 420, 240, 200])),
);
export const current = sound(6, [0, 0.2, 0.3, 0.2], filter('lowpass', [120, 300, 180, 260, 100], 5, noise));

export const heartbeat = sound(0.3, struck(0.3), tone('sine', [90, 45, 40]));
export const saw = sound(0.2, struck(0.12), filter('lowpass', [4000, 800], 3, tone('sawtooth', [440])));

/** Twelve sections of 6.4 seconds, each on one open chord. */
const CHORDS = '0 0 -4 -2 0 5 3 -2 -4 -2 -5 -5';

export const tune = song(
  0.2,
  track(swell, 'D2+A3+E4 . . . . . . . . . . . . . . .', CHORDS),
  track(
    glass,
    'D5 . . . A4 . . . G5 . E5 . . . . . D5 . . . . . A4 . . . G4 . . . . .',
    '0 0 -4 -2 . . . . -4 -2 -5 .',
  ),
  track(glass, 'D4 . A4 . D5 . E5 . A5 . . . E5 . . .', '. . . . 0 5 3 -2 -4 . -5 -5'),
  track(heartbeat, 'x x . . . . . .', '0', 1),
  track(saw, 'D2 D2 D3 D2 D#2 D2 D#3 D2', CHORDS, 2),
  track(saw, 'D4+A4 - - D#4+A4 - - G#4 -', CHORDS, 3),
);
