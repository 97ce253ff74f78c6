// A sound is plain data: sources, summed, under one volume curve. Playing it builds native nodes that free themselves.
// Every change over time is a curve stretched over the sound's length, so one sound can be played long or short.

import { check, DEV } from '../dev.ts';
import { times } from '../math/scalar.ts';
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
export type Source<Node extends AudioNode = AudioNode> = (voice: Voice) => Node;

/** Made by `sound` or `zzfx`. It belongs to no device, so a module can export it. */
export interface Sound {
  seconds: number;
  volume: Curve;
  sources: Source[];
}

/** The sum of `sources`. `volume` runs from 0 to 1, and falls to 0 after its last value. */
export const sound = (seconds: number, volume: Curve, ...sources: Source[]): Sound => {
  if (DEV)
    check(seconds > 0 && seconds <= 60, `A sound is ${seconds} seconds long. Give it a length above 0, up to 60.`);
  return { seconds, volume: [...volume, 0], sources };
};

/** Drives `parameter` along a curve. It uses straight lines, since an exponential ramp throws at 0. */
export const follow = (parameter: AudioParam, voice: Voice, curve: Curve, factor: number): void => {
  if (DEV)
    check(
      curve.length && curve.every(Number.isFinite),
      `A sound has the curve [${curve}]. Give one or more finite numbers.`,
    );
  // A source can begin a sample before its curve does, and would click at the default gain of 1.
  parameter.value = curve[0] * factor;
  curve.forEach((value, index) => {
    parameter.linearRampToValueAtTime(value * factor, voice.start + (voice.seconds * index) / (curve.length - 1 || 1));
  });
};

const sum = (voice: Voice, volume: Curve, sources: Source[], loudness: number): GainNode => {
  const node = voice.context.createGain();
  follow(node.gain, voice, volume, loudness);
  for (const source of sources) source(voice).connect(node);
  return node;
};

/** The sum of `sources` under a volume curve of their own. */
export const envelope =
  (volume: Curve, ...sources: Source[]): Source =>
  voice =>
    sum(voice, volume, sources, 1);

const startVoice = (
  context: BaseAudioContext,
  sound: Sound,
  pitch: number,
  loudness: number,
  start: number,
): GainNode => sum({ context, start, seconds: sound.seconds, pitch }, sound.volume, sound.sources, loudness);

/** A whole sound inside another, `delay` seconds in. It keeps its own length, and is cut off with the outer sound. */
export const cue =
  (inner: Sound, delay = 0, pitch = 1): Source =>
  voice =>
    startVoice(voice.context, inner, voice.pitch * pitch, 1, voice.start + delay);

/** The volume curve of something struck: `peak` at once, then dying away. */
export const struck = (peak: number): Curve => times(20, index => peak * 0.8 ** index);

/** Plays at `start`, even if the clock has yet to run. It is for loops, which never schedule far past the clock. */
export const schedule = (speaker: Speaker, sound: Sound, pitch: number, loudness: number, start: number): void => {
  startVoice(speaker.context, sound, pitch, loudness, start).connect(speaker);
};

/**
 * A device's clock stands still until the first gesture, and takes a moment to start after it.
 * An offline context, which has no `close`, waits for none.
 */
const isAwake = (speaker: Speaker): number | boolean =>
  speaker.context.currentTime || !(speaker.context as AudioContext).close || navigator.userActivation?.hasBeenActive;

/** Plays now, or at `start` on the audio clock. `pitch` 2 is an octave up. Before the device can wake, it does nothing. */
export const play = (
  speaker: Speaker,
  sound: Sound,
  pitch = 1,
  loudness = 1,
  start = speaker.context.currentTime,
): void => {
  if (DEV)
    check(
      Number.isFinite(pitch) && Number.isFinite(loudness),
      `A sound was played at pitch ${pitch} and loudness ${loudness}. Give finite numbers.`,
    );
  // Sounds that waited would all start together.
  if (isAwake(speaker)) schedule(speaker, sound, pitch, loudness, start);
};
