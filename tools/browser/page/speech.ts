// Speech on the injected clock. A player's browser has a voice and a test machine's may have none, so one stands in.

import { defineGetter, globals, wrapMethod } from './patch.ts';

const LETTERS_PER_SECOND = 15;
const VOICE = { name: 'English', voiceURI: 'English', lang: 'en-US', localService: true, default: true };

/** Returns a function that moves speech on by a number of seconds. */
export const installSpeech = (): ((seconds: number) => void) => {
  if (!globals.SpeechSynthesis) return () => {};
  const { prototype } = SpeechSynthesis;
  const queue: SpeechSynthesisUtterance[] = [];
  /** For how long the first in the queue has been spoken. */
  let spoken = 0;

  wrapMethod(prototype, 'getVoices', () => [VOICE]);
  // The real property takes only a real voice.
  Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { value: null, writable: true });
  wrapMethod(prototype, 'speak', (_, _self, [utterance]) => void queue.push(utterance));
  wrapMethod(prototype, 'cancel', () => {
    queue.length = spoken = 0;
  });
  defineGetter(prototype, 'speaking', () => queue.length > 0);
  defineGetter(prototype, 'pending', () => queue.length > 1);
  speechSynthesis.addEventListener('voiceschanged', event => event.isTrusted && event.stopImmediatePropagation());

  let hasAnnounced = false;
  return seconds => {
    if (!hasAnnounced) speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    hasAnnounced = true;
    const [utterance] = queue;
    if (!utterance) return;
    const isFirst = !spoken;
    spoken += seconds;
    const isLast = spoken * utterance.rate * LETTERS_PER_SECOND >= utterance.text.length;
    if (isLast) {
      queue.shift();
      spoken = 0;
    }
    if (isFirst) utterance.dispatchEvent(new SpeechSynthesisEvent('start', { utterance }));
    if (isLast) utterance.dispatchEvent(new SpeechSynthesisEvent('end', { utterance }));
  };
};
