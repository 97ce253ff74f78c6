// A speaker is any Web Audio node that sounds are played into: the device, a volume control, a reverb.
// Each function here takes a speaker and returns one that feeds it, so they chain.

import { check, DEV } from '../dev.ts';
import { touchListeners } from '../input/buttons.ts';
import { immersion } from '../xr/immersion.ts';
import { createBuffer, whiteNoise } from './buffer.ts';

/** Where sounds are played. The `destination` of an `OfflineAudioContext` is one too. */
export type Speaker = AudioNode;

/** The player's sound device. It wakes on the first key, click or tap, and sleeps while the page is hidden, unless by a headset. */
export const createSpeaker = (): Speaker => {
  const context = new AudioContext();
  // A finger counts as a gesture only when it lifts.
  for (const type of ['keydown', 'pointerup', 'touchend', 'visibilitychange']) {
    addEventListener(type, () => (!immersion.session && document.hidden ? context.suspend() : context.resume()));
  }
  return context.destination;
};

/** Moves `parameter` to `value` within about a tenth of a second, since a jump would click. */
export const glide = (parameter: AudioParam, value: number, context: BaseAudioContext): void => {
  // The clock stands still until the first gesture, and a target from every tick would pile up. Cancelling from just
  // after now spares a value that was set a moment ago, which Firefox would forget.
  const time = context.currentTime + 0.001;
  parameter.cancelScheduledValues(time).setTargetAtTime(value, time, 0.03);
};

/** A speaker with a volume of its own, for `setVolume`. */
export const createFader = (speaker: Speaker, volume = 1): GainNode => {
  const node = speaker.context.createGain();
  node.gain.value = volume;
  node.connect(speaker);
  return node;
};

/** Changes the volume without a click. 0 mutes. */
export const setVolume = (control: GainNode, volume: number): void => glide(control.gain, volume, control.context);

/** A speaker that a key, given by its `code`, turns off and on. So does a touch button with that code. */
export const muteOnKey = (speaker: Speaker, code = 'KeyM'): Speaker => {
  const control = createFader(speaker);
  const toggle = (pressed: string): void => {
    if (pressed === code) control.gain.value = 1 - control.gain.value;
  };
  addEventListener('keydown', event => event.repeat || toggle(event.code));
  touchListeners.push(toggle);
  return control;
};

/** A speaker in a room that rings for `seconds`. At a `wetness` of 1 the room is about as loud as the sound itself. */
export const reverb = (speaker: Speaker, seconds = 2, wetness = 0.5): Speaker => {
  if (DEV)
    check(seconds > 0 && seconds <= 20, `A reverb is ${seconds} seconds long. Give it a length above 0, up to 20.`);
  const { context } = speaker;
  const node = context.createConvolver();
  const length = seconds * context.sampleRate;
  // Walls soak up high notes, so the echoes are smoothed noise. The first sample lets the sound itself through.
  let smoothed = 0;
  const echo = (index: number): number => {
    smoothed = smoothed * 0.8 + whiteNoise();
    return index ? (smoothed * wetness * (1 - index / length) ** 4) / length ** 0.5 : 1;
  };
  node.normalize = false;
  node.buffer = createBuffer(context, 2, length, echo);
  node.connect(speaker);
  return node;
};
