import { expect, test } from 'vitest';
import { secondsOf } from './offline.ts';
import { loopSong, song, track } from './song.ts';
import { sound } from './sound.ts';

/** Plays a song for some seconds, and lists each note as its start, its semitones above A4 and its loudness. */
const listen = (seconds, makeTracks, intensity) => {
  const notes = [];
  let gain;
  const node = { connect: () => {} };
  const createGain = () => ({ ...node, gain: (gain = { linearRampToValueAtTime: () => {} }) });
  const context = { currentTime: 0, createGain };
  const instrument = sound(1, [1], ({ start, pitch }) => {
    notes.push([start, Math.round(Math.log2(pitch) * 12), gain.value]);
    return node;
  });
  const playback = loopSong(
    { context },
    song(1, ...makeTracks(instrument)),
    intensity && (() => intensity(context.currentTime)),
  );
  for (; context.currentTime < seconds; context.currentTime++) playback();
  return notes;
};

test('sections are as long as the longest track, transpose or rest, and come round again', () => {
  const notes = listen(16, beep => [track(beep, 'A4 C5', '0 . -12'), track(beep, '. . . .')]);
  expect(notes.map(([start]) => start)).toEqual([0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15]);
  expect(notes.map(([, semitones]) => semitones)).toEqual([0, 3, 0, 3, -12, -9, -12, -9, 0, 3, 0, 3]);
});

test('each layer fades in over its own span of intensity, and all play without one', () => {
  const tracks = beep => [track(beep, 'A4'), track(beep, 'A#4', '0', 1), track(beep, 'B4', '0', 2)];
  const notes = listen(6, tracks, time => time / 2);
  const loudnessOf = layer =>
    notes.filter(note => note[1] === layer).map(([start, , loudness]) => `${start}:${loudness}`);
  expect(loudnessOf(0)).toEqual(['0:1', '1:1', '2:1', '3:1', '4:1', '5:1']);
  expect(loudnessOf(1)).toEqual(['1:0.5', '2:1', '3:1', '4:1', '5:1']);
  expect(loudnessOf(2)).toEqual(['3:0.5', '4:1', '5:1']);
  expect(listen(1, tracks).map(note => note[2])).toEqual([1, 1, 1]);
});

const beep = sound(1, [1]);

test('a song lasts through its longest list of sections', () => {
  expect(secondsOf(song(0.5, track(beep, 'x . . .', '0 5'), track(beep, 'x', '. . 0')))).toBe(6);
});

test.each([
  [() => track(beep, 'x', '0 A4'), /semitones or "."/],
  [() => track(beep, 'x', '0.0'), /spaces between/],
  [() => track(beep, 'x', ''), /sections are ""/],
  [() => track(beep, 'x', '0', -1), /layer is -1/],
  [
    () =>
      listen(
        1,
        tone => [track(tone, 'x')],
        () => Number.NaN,
      ),
    /intensity is NaN/,
  ],
])('misuse names its fix: %#', (misuse, message) => expect(misuse).toThrow(message));
