// Audio elements on the injected clock. Their files really load, so a bad one fails as it would for a player, but they
// never play. Real playing would lag far behind game time, and be cut short by pauses that a player's never meets.

import { LONGEST_WAIT_MS, type Loading } from './loading.ts';
import { defineGetter, waitUntil, watchConstructor, watchSetter, wrapMethod } from './patch.ts';

const hasSettled = (audio: HTMLMediaElement): boolean =>
  !!audio.error ||
  audio.readyState === audio.HAVE_ENOUGH_DATA ||
  (audio.networkState !== audio.NETWORK_LOADING && (!audio.src || (!!audio.readyState && audio.preload !== 'auto')));

/** Returns a function that moves each playing element on by a number of seconds. */
export const installMedia = (loading: Loading): ((seconds: number) => void) => {
  const times = new WeakMap<HTMLMediaElement, number>();
  const playing = new Set<HTMLMediaElement>();
  const { prototype } = HTMLAudioElement;
  const timeOf = (audio: HTMLMediaElement): number => times.get(audio) ?? 0;
  const send = (audio: HTMLMediaElement, ...types: string[]): void => {
    for (const type of types) audio.dispatchEvent(new Event(type));
  };

  const restart = (audio: HTMLMediaElement): void => {
    if (!(audio instanceof HTMLAudioElement)) return;
    times.delete(audio);
    playing.delete(audio);
    loading.add(() => waitUntil(() => audio.preload === 'none' || hasSettled(audio), LONGEST_WAIT_MS));
  };
  watchConstructor('Audio', restart);
  watchSetter(HTMLMediaElement.prototype, 'src', restart);
  wrapMethod(prototype, 'load', (original, audio) => {
    original.call(audio);
    restart(audio);
  });

  defineGetter(prototype, 'paused', audio => !playing.has(audio));
  defineGetter(prototype, 'ended', audio => timeOf(audio) >= audio.duration);
  Object.defineProperty(prototype, 'currentTime', {
    configurable: true,
    get() {
      return timeOf(this);
    },
    set(seconds) {
      times.set(this, Number(seconds));
    },
  });
  wrapMethod(prototype, 'play', (_, audio) => {
    const starts = !playing.has(audio);
    if (audio.ended) times.delete(audio);
    playing.add(audio);
    audio.preload = 'auto';
    return new Promise<void>((resolve, reject) =>
      loading.add(async () => {
        await waitUntil(() => hasSettled(audio), LONGEST_WAIT_MS);
        if (audio.error) {
          playing.delete(audio);
          return reject(new DOMException('The audio element has no source that can be played.', 'NotSupportedError'));
        }
        if (starts) send(audio, 'play', 'playing');
        resolve();
      }),
    );
  });
  wrapMethod(prototype, 'pause', (original, audio) => {
    // The `autoplay` attribute does start the real thing.
    original.call(audio);
    if (playing.delete(audio)) loading.add(async () => send(audio, 'pause'));
  });

  return seconds => {
    for (const audio of [...playing]) {
      // With nothing loaded yet, there is no duration.
      if (!audio.duration) continue;
      const time = timeOf(audio) + seconds * audio.playbackRate;
      times.set(audio, audio.loop ? time % audio.duration : Math.min(time, audio.duration));
      send(audio, 'timeupdate');
      if (audio.ended && playing.delete(audio)) send(audio, 'pause', 'ended');
    }
  };
};
