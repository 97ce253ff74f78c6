// Sounds from the parameter lists of ZzFX 1.3, Frank Force's sound effect format, so that its designer can be used.
// The samples are computed once, as a chain: phase, wave, envelope, echo, filter. Randomness varies the playback rate.

import { check, DEV } from '../dev.ts';
import { TAU } from '../math/scalar.ts';
import { createBuffer, startBuffer } from './buffer.ts';
import type { Sound } from './sound.ts';

/** The format's noise and bit crush depend on this rate. */
const RATE = 44100;
const MASTER_VOLUME = 0.3;

/** Each takes a phase in turns. */
const WAVES: ((turns: number, curve: number) => number)[] = [
  turns => Math.sin(turns * TAU),
  turns => 1 - 4 * Math.abs(turns - Math.round(turns)),
  turns => 1 - 2 * (turns - Math.floor(turns)),
  turns => Math.min(Math.max(Math.tan(turns * TAU), -1), 1),
  turns => Math.sin((turns * TAU) ** 3),
  (turns, curve) => (turns % 1 < curve / 2 ? 1 : -1),
];

/** A two-pole filter with a Q of 2: high-pass for a positive `cutoff`, low-pass for a negative one. */
const createFilter = (cutoff: number): ((input: number) => number) => {
  const side = Math.sign(cutoff);
  const angle = (2 * TAU * cutoff * side) / RATE;
  const damping = Math.sin(angle) / 4;
  const gain = (1 + side * Math.cos(angle)) / 2;
  let last = 0;
  let beforeLast = 0;
  return input => {
    const state = (input + 2 * Math.cos(angle) * last - (1 - damping) * beforeLast) / (1 + damping);
    const output = gain * (state - 2 * side * last + beforeLast);
    beforeLast = last;
    last = state;
    return cutoff ? output : input;
  };
};

export const zzfxSamples = ([
  volume = 1,
  ,
  frequency = 220,
  attack = 0,
  sustain = 0,
  release = 0.1,
  shape = 0,
  curve = 1,
  slide = 0,
  slideChange = 0,
  jump = 0,
  jumpSeconds = 0,
  repeatSeconds = 0,
  roughness = 0,
  modulation = 0,
  crush = 0,
  echo = 0,
  sustainLevel = 1,
  decay = 0,
  tremolo = 0,
  cutoff = 0,
]: (number | undefined)[]): number[] => {
  // From here on, times count samples.
  const attackEnd = attack * RATE || 9;
  const decayEnd = attackEnd + decay * RATE;
  const sustainEnd = decayEnd + sustain * RATE;
  const echoDelay = echo * RATE;
  const length = Math.floor(sustainEnd + release * RATE + echoDelay);
  const period = Math.floor(repeatSeconds * RATE);
  if (DEV) {
    check(length > 0 && length <= 60 * RATE, `A ZzFX sound is ${length / RATE} seconds long. Keep it from 0 to 60.`);
    check(WAVES[shape], `A ZzFX sound has the shape ${shape}. Give a whole number from 0 to 5.`);
  }
  const levelAt = (time: number): number => {
    if (time < attackEnd) return time / attackEnd;
    if (time < decayEnd) return 1 + ((sustainLevel - 1) * (time - attackEnd)) / decay / RATE;
    if (time < sustainEnd) return sustainLevel;
    return time < length - echoDelay ? (sustainLevel * (length - echoDelay - time)) / release / RATE : 0;
  };
  const filtered = createFilter(cutoff);
  const samples: number[] = [];
  let turns = 0;
  let sample = 0;
  let jumpTimer = 1;
  for (let time = 0; time < length; time++) {
    // Bit crush holds each sample for a while.
    if (!((time + 1) % Math.floor(crush * 100))) {
      const wave = WAVES[shape](turns, curve);
      sample = (wave < 0 ? -1 : 1) * Math.abs(wave) ** curve * levelAt(time);
      if (period) sample *= 1 + tremolo * (Math.sin((TAU * time) / period) - 1);
      if (echo) {
        const earlier = samples[Math.floor(time - echoDelay)] ?? 0;
        sample = (sample + earlier * Math.min((length - time) / echoDelay, 1)) / 2;
      }
      sample = filtered(sample);
    }
    samples.push(sample);

    // Slides start afresh at each repeat, while jumps add up.
    const sliding = (period ? time % period : time) + 1;
    const hertz = frequency + ((500 * sliding) / RATE) * (slide + (slideChange * (sliding + 1)) / 2 / RATE);
    turns += (hertz / RATE) * Math.cos((TAU * modulation * time) / RATE) * (1 + roughness * Math.sin(time ** 5));
    if (jumpTimer && ++jumpTimer > jumpSeconds * RATE) {
      frequency += jump;
      jumpTimer = 0;
    }
    if (sliding === period) jumpTimer ||= 1;
  }
  return samples.map(value => value * volume * MASTER_VOLUME);
};

/** A sound from a ZzFX parameter list, as its designer copies it: `zzfx([, , 925, 0.04, 0.3, 0.6, 1])`. */
export const zzfx = (parameters: (number | undefined)[]): Sound => {
  if (DEV)
    check(
      Array.isArray(parameters) &&
        parameters.length <= 21 &&
        parameters.every(value => value === undefined || Number.isFinite(value)),
      `A ZzFX list is "${parameters}". Give one array of up to 21 numbers or gaps: zzfx([1, , 440]).`,
    );
  const samples = zzfxSamples(parameters);
  const randomness = parameters[1] ?? 0.05;
  let buffer: AudioBuffer | undefined;
  return {
    seconds: samples.length / RATE,
    volume: [1],
    sources: [
      ({ context, start, pitch }) => {
        buffer ??= createBuffer(context, 1, samples.length, index => samples[index], RATE);
        const node = startBuffer(context, buffer, start);
        node.playbackRate.value = pitch * (1 + randomness * (Math.random() * 2 - 1));
        return node;
      },
    ],
  };
};
