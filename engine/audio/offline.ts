// For tools and tests: recognises sounds and songs among a module's exports, and renders them with no device.
// It reads property names, so it works on source and not on a compiled game.

import { loopSong, type Song, sectionSteps } from './song.ts';
import { play, type Sound } from './sound.ts';

export const isSound = (value: unknown): value is Sound =>
  Array.isArray((value as Sound | undefined)?.sources) && typeof (value as Sound).seconds === 'number';

export const isSong = (value: unknown): value is Song =>
  Array.isArray((value as Song | undefined)?.tracks) && typeof (value as Song).stepSeconds === 'number';

/** The length of a sound, or of a song until its longest list of sections ends. */
export const secondsOf = (audio: Sound | Song): number =>
  isSong(audio)
    ? audio.stepSeconds *
      sectionSteps(audio.tracks) *
      Math.max(...audio.tracks.map(({ sections }) => sections?.length ?? 1))
    : audio.seconds;

/** One channel of a sound, or of a song once through. */
export const renderAudio = (audio: Sound | Song, sampleRate = 44100): Promise<AudioBuffer> => {
  const seconds = secondsOf(audio);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  if (isSong(audio)) {
    const playback = loopSong(context.destination, audio);
    // Chromium works on every node that waits to start, so a long song is many times faster a second at a time.
    // Firefox cannot pause an offline render.
    if (typeof context.suspend !== 'function') playback(seconds);
    else {
      playback(1.1);
      for (let second = 1; second < seconds - 0.01; second++) {
        context.suspend(second).then(() => {
          playback(1.1);
          return context.resume();
        });
      }
    }
  } else play(context.destination, audio);
  return context.startRendering();
};
