import { cue, filter, noise, type Sound, sound, struck, tone, vibrato } from 'pinch3d';
import type { EventKind } from './events.ts';

// Instruments are written at 440 Hz.
export const koto = sound(1.2, struck(0.12), filter('lowpass', [4000, 900, 600, 500], 1, tone('sawtooth', [440])));
export const bell = sound(2, struck(0.07), tone('sine', [440]), tone('sine', [882]), tone('sine', [1214]));
export const drone = sound(2, [0, 0.03, 0.03, 0.02], tone('triangle', [439]), tone('triangle', [441]));

export const paw = sound(0.08, struck(0.2), filter('lowpass', [700], 1, noise));
export const hop = sound(0.15, struck(0.2), tone('triangle', [250, 500]));
export const whirl = sound(0.3, [0, 0.5, 0.2], filter('bandpass', [500, 2500], 3, noise));
export const boing = sound(0.5, struck(0.3), vibrato(18, [200], tone('triangle', [100, 300, 400])));
export const crack = sound(0.7, [0.5, 0, 0.3, 0, 0.5], filter('bandpass', [3000, 900], 3, noise));
export const squash = sound(0.3, struck(0.4), filter('lowpass', [3000, 300], 3, noise, tone('sawtooth', [200, 50])));

/** A fox's cry: "wow", high and hoarse. */
export const yelp = sound(
  0.35,
  [0, 0.5, 0.4, 0.2],
  filter('bandpass', [900, 2000, 1500, 800], 2, vibrato(60, [60], tone('sawtooth', [500, 950, 800, 450]))),
);

export const drum = sound(0.4, struck(0.2), tone('sine', [170, 60, 50, 45, 40]));
export const wind = sound(6, [0, 0.2, 0.3, 0.2], filter('bandpass', [250, 420, 700, 480, 280], 5, noise));

/** The flame catches, and a koto turns on the tune's first notes before it leaps. */
export const kindle = sound(
  3,
  [2, 2, 2, 2],
  cue(whirl, 0, 0.5),
  ...[1, 1.5, 1.33, 1.2, 2].map((pitch, index) => cue(koto, index ** 2 / 30 + 0.2, pitch * 2)),
);

export const eventSounds: Record<EventKind, Sound> = {
  jump: hop,
  flip: whirl,
  dash: whirl,
  land: paw,
  bounce: boing,
  crack,
  squash,
  hurt: yelp,
  firefly: bell,
  cub: sound(2, [1, 1, 1, 1], cue(yelp, 0, 1.6), cue(yelp, 0.2, 2)),
  kindle,
};
