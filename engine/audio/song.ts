// A song is tracks of notes on one grid of equal steps. Each track repeats at its own length, so a drum needs one bar.
// A section is as long as the longest track. In each, a track may rest or be transposed, and layers follow the action.
// Every step's time is worked out from the start of the song on the audio clock, so a loop has no gap and cannot drift.

import { check, DEV } from '../dev.ts';
import { clamp } from '../math/scalar.ts';
import { type Sound, schedule } from './sound.ts';
import type { Speaker } from './speaker.ts';

/** One instrument and what it plays. */
export interface Track {
  instrument: Sound;
  steps: string[];
  /** For each section, the semitones that it is moved by, or '.' to rest. */
  sections?: string[];
  /** The intensity at which it is at full volume. It is silent at 1 less. */
  layer?: number;
}

/** Made by `song`. It belongs to no device, so a module can export it. */
export interface Song {
  stepSeconds: number;
  tracks: Track[];
}

/** Call it every tick for as long as it should be heard. It schedules what falls due within `ahead` seconds. */
export type Playback = (ahead?: number) => void;

/** Long enough to ride out a slow frame, and short enough that music stops promptly. */
export const LOOK_AHEAD = 0.3;

const checkSteps = (notes: string): void => {
  check(notes.trim(), 'A track has no steps. Write notes such as "C4 . E4 -".');
  notes
    .trim()
    .split(/\s+/)
    .forEach((step, index) => {
      check(
        /^([.x-]|[A-G]#?\d(\+[A-G]#?\d)*)$/.test(step),
        `Step ${index + 1} of a track is "${step}". Write a note (C4, or A#3 for B flat), a chord (C4+E4), ` +
          '"x" for a hit, "-" to hold or "." to rest, with spaces between steps.',
      );
      check(index || step !== '-', 'A track starts with "-", which has no note to hold. Start with a note or ".".');
    });
};

const checkArrangement = (sections = '0', layer = 0): void => {
  check(
    /^\s*((\.|[+-]?\d+)(\s+|$))+$/.test(sections),
    `A track's sections are "${sections}". Write semitones or "." for each, with spaces between, as in ". 0 5 -2".`,
  );
  check(layer >= 0, `A track's layer is ${layer}. Give the intensity at which it is at full volume, such as 1.`);
};

/**
 * `notes` are steps with spaces between: `C#4` a note, `C4+E4` a chord, `x` the instrument as it is, `.` a rest, and
 * `-` one step more of the note before. Write the instrument at 440 Hz, which is A4.
 * `sections` repeat too: `0` as written, `5` or `-12` moved by semitones, and `.` a rest. For `layer`, see `loopSong`.
 */
export const track = (instrument: Sound, notes: string, sections?: string, layer?: number): Track => {
  if (DEV) {
    checkSteps(notes);
    checkArrangement(sections, layer);
  }
  return { instrument, steps: notes.match(/\S+/g)!, sections: sections ? sections.match(/\S+/g)! : undefined, layer };
};

/** Tracks played together, one step every `stepSeconds`. */
export const song = (stepSeconds: number, ...tracks: Track[]): Song => {
  if (DEV) {
    check(stepSeconds >= 0.01, `A song's step is ${stepSeconds} seconds long. Give it 0.01 or more.`);
    check(stepSeconds <= 20, `A song's step is ${stepSeconds} seconds long. Give seconds, not beats a minute.`);
    check(tracks.length, 'A song has no tracks. Give it one or more, made by track().');
  }
  return { stepSeconds, tracks };
};

/** How many times higher than A4 a note is. An `x` has no octave, and so gives 1. */
export const notePitch = (note: string): number => {
  const sharps = note.length - 2;
  return 2 ** (+note[sharps + 1] + ('C D EF G A B'.indexOf(note[0]) + sharps - 57) / 12) || 1;
};

/** How many steps a section has. */
export const sectionSteps = (tracks: Track[]): number => Math.max(...tracks.map(track => track.steps.length));

/** What multiplies a track's pitch at a step. Where it rests, that is NaN. */
const transposition = (sections: string[], tracks: Track[], step: number): number =>
  2 ** (+sections[((step / sectionSteps(tracks)) | 0) % sections.length] / 12);

/**
 * Plays a song round and round, from the first call of the result. Steps missed between calls are left out.
 * A track of layer 1 fades in as `intensity` goes from 0 to 1, one of layer 2 from 1 to 2. Without it, all play.
 */
export const loopSong = (speaker: Speaker, { stepSeconds, tracks }: Song, intensity?: () => number): Playback => {
  let start: number | undefined;
  let step = 0;
  return (ahead = LOOK_AHEAD) => {
    const now = speaker.context.currentTime;
    if (DEV && intensity)
      check(Number.isFinite(intensity()), `A song's intensity is ${intensity()}. Return a number, such as 0 or 1.`);
    for (start ??= now; start + step * stepSeconds < now + ahead; step++) {
      const time = start + step * stepSeconds;
      if (time >= now)
        for (const track of tracks) {
          const held = { ...track.instrument };
          const index = step % track.steps.length;
          const pitch = track.sections ? transposition(track.sections, tracks, step) : 1;
          const loudness = intensity && track.layer ? clamp(intensity() + 1 - track.layer, 0, 1) : 1;
          for (let next = index + 1; track.steps[next] === '-'; next++) held.seconds += stepSeconds;
          if (pitch && loudness)
            for (const note of track.steps[index].match(/\w#?\d?/g) ?? [])
              schedule(speaker, held, notePitch(note) * pitch, loudness, time);
        }
    }
  };
};
