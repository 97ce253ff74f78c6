import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { loopSound } from './ambience.ts';
import { isSong, isSound, secondsOf } from './offline.ts';
import { notePitch, song, track } from './song.ts';
import { play, sound } from './sound.ts';
import { reverb } from './speaker.ts';
import { zzfx, zzfxSamples } from './zzfx.ts';

// The package makes a context as it loads.
vi.stubGlobal('AudioContext', class {});
const { ZZFX } = await import('zzfx');
afterAll(() => vi.unstubAllGlobals());

const beep = sound(1, [1]);
const speaker = { context: { currentTime: 0 } };

test('every note name has its equal-tempered pitch', () => {
  const names = 'C C# D D# E F F# G G# A A# B'.split(' ');
  for (let midi = 12; midi < 132; midi++) {
    expect(notePitch(names[midi % 12] + (Math.floor(midi / 12) - 1))).toBeCloseTo(2 ** ((midi - 69) / 12), 9);
  }
  expect(notePitch('x')).toBe(1);
});

test('steps may be spaced by tabs, CRLF and no-break spaces, after a BOM', () => {
  expect(track(beep, '\uFEFF C4\t-\r\n\u00a0C#4+E4  x .\r\n').steps).toEqual(['C4', '-', 'C#4+E4', 'x', '.']);
});

test.each([
  [() => track(beep, 'C4 Bb3'), /Step 2 .* "Bb3".*A#3/],
  [() => track(beep, 'c4'), /Step 1/],
  [() => track(beep, 'x..x'), /spaces between/],
  [() => track(beep, ' '), /no steps/],
  [() => track(beep, '- C4'), /no note to hold/],
  [() => song(0, track(beep, 'x')), /0.01 or more/],
  [() => song(120, track(beep, 'x')), /not beats/],
  [() => song(1), /no tracks/],
  [() => sound(0, [1]), /length above 0/],
  [() => sound(500, [1]), /up to 60/],
  [() => play(speaker, beep, Number.NaN), /pitch NaN/],
  [() => reverb(speaker, 0), /length above 0/],
  [() => loopSound(speaker, beep, -1), /at least 0.01/],
  [() => loopSound(speaker, beep, 3, 2), /shorter gap first/],
  [() => zzfx(1, 0, 440), /one array/],
  [() => zzfx([1, 0, 440, 1e9]), /from 0 to 60/],
  [() => zzfx([1, 0, 440, 0, 0, 1, 7]), /shape 7/],
])('misuse names its fix: %#', (misuse, message) => expect(misuse).toThrow(message));

test('sounds and songs are told from other exports', () => {
  const tune = song(0.5, track(beep, 'x . .'), track(beep, 'x'));
  const values = [beep, zzfx([]), tune, null, undefined, 3, 'x', [], { seconds: 1 }, play];
  expect(values.filter(isSound)).toEqual(values.slice(0, 2));
  expect(values.filter(isSong)).toEqual([tune]);
  expect(secondsOf(tune)).toBe(1.5);
});

const between = (low, high) => fc.integer({ min: low * 100, max: high * 100 }).map(value => value / 100);
const maybe = (low, high) => fc.option(between(low, high), { nil: undefined, freq: 2 });

test('ZzFX lists give the samples of the zzfx package', () => {
  const lists = fc.tuple(
    ...[between(0.1, 2), fc.constant(0), fc.integer({ min: 30, max: 2000 }).map(hertz => hertz + Math.SQRT1_2)],
    ...[maybe(0, 0.1), maybe(0, 0.1), maybe(0.01, 0.2), fc.integer({ min: 0, max: 5 }), maybe(0, 3)],
    ...[maybe(-10, 10), maybe(-50, 50), maybe(-400, 400), maybe(0, 0.1), maybe(0, 0.1), maybe(0, 2), maybe(0, 50)],
    ...[maybe(0, 0.5), maybe(0, 0.1), maybe(0.3, 1), maybe(0, 0.1), maybe(0, 0.5), maybe(-2000, 2000)],
  );
  fc.assert(
    fc.property(lists, list => {
      const theirs = ZZFX.buildSamples(...list);
      const ours = zzfxSamples(list);
      expect(ours.length).toBe(theirs.length);
      // The noise shape cubes its phase, so rounding soon makes it another noise of the same loudness.
      const compared = list[6] === 4 ? ours.slice(0, 500) : ours;
      const error = compared.reduce((most, sample, index) => Math.max(most, Math.abs(sample - theirs[index])), 0);
      expect(error).toBeLessThan(1e-4);
      expect(Math.hypot(...ours) / Math.hypot(...theirs)).toBeCloseTo(1, 1);
    }),
    { seed: 1, numRuns: 150, endOnFailure: true },
  );
});
