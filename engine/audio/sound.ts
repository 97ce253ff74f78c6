// A sound is plain data: sources, summed, under one volume curve. Playing it builds native nodes that free themselves.

import { check, DEV } from '../dev.ts';
import type { Speaker } from './speaker.ts';

/** Values spread evenly over a sound's length and joined by straight lines. One value holds still. */
export type Curve = number[];

/** One playing of a sound. */
export interface Voice {
  context: BaseAudioContext;
  start: number;
  seconds: number;
  /** Multiplies every frequency. */
  pitch: number;
}

/** Builds and starts the nodes for one voice, and returns the last of them. */
export type Source = (voice: Voice) => AudioNode;

export interface Sound {
  seconds: number;
  /** From 0 to 1. It always falls to 0 after its last value. */
  volume: Curve;
  sources: Source[];
}

export const sound = (seconds: number, volume: Curve, ...sources: Source[]): Sound => ({ seconds, volume, sources });

/** Drives `parameter` along a curve. Only straight ramps are used, since an exponential one throws at 0. */
export const follow = (parameter: AudioParam, voice: Voice, curve: Curve, factor: number): void => {
  if (DEV)
    check(
      curve.length && curve.every(Number.isFinite),
      `A sound has the curve [${curve}]. Give one or more finite numbers.`,
    );
  parameter.setValueAtTime(curve[0] * factor, voice.start);
  curve.forEach((value, index) =>
    parameter.linearRampToValueAtTime(value * factor, voice.start + (voice.seconds * index) / (curve.length - 1 || 1)),
  );
};

/** An oscillator whose frequency, in hertz, follows a curve. */
export const tone =
  (type: OscillatorType, frequency: Curve): Source =>
  voice => {
    const oscillator = voice.context.createOscillator();
    oscillator.type = type;
    follow(oscillator.frequency, voice, frequency, voice.pitch);
    oscillator.start(voice.start);
    oscillator.stop(voice.start + voice.seconds);
    return oscillator;
  };

/** Plays now, or at `start` on the audio clock. `pitch` 2 is an octave up. */
export const play = (
  speaker: Speaker,
  sound: Sound,
  pitch = 1,
  loudness = 1,
  start = speaker.context.currentTime,
): void => {
  if (DEV) check(sound.seconds > 0, `A sound is ${sound.seconds} seconds long. Give it a length above 0.`);
  const voice: Voice = { context: speaker.context, start, seconds: sound.seconds, pitch };
  const envelope = voice.context.createGain();
  follow(envelope.gain, voice, [...sound.volume, 0], loudness);
  for (const source of sound.sources) source(voice).connect(envelope);
  envelope.connect(speaker);
};
