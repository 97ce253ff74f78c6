// Sounds that carry on: a loop with gaps, footsteps and an engine. Each is a function that the game calls every tick.

import { check, DEV } from '../dev.ts';
import { LOOK_AHEAD, type Playback } from './song.ts';
import { play, type Sound, schedule } from './sound.ts';
import { createFader, glide, type Speaker, setVolume } from './speaker.ts';

/**
 * Repeats a sound, with a random gap from `shortestGap` to `longestGap` seconds after each.
 * A gap of 0 joins them exactly, and a negative one overlaps them.
 */
export const loopSound = (speaker: Speaker, sound: Sound, shortestGap = 0, longestGap = shortestGap): Playback => {
  if (DEV)
    check(
      sound.seconds + shortestGap >= 0.01 && longestGap >= shortestGap,
      `A sound of ${sound.seconds} seconds is looped with gaps of ${shortestGap} to ${longestGap}. ` +
        'Give the shorter gap first, and let each repeat start at least 0.01 seconds after the last.',
    );
  const slack = (): number => Math.random() * (longestGap - shortestGap);
  let next = -1;
  return (ahead = LOOK_AHEAD) => {
    const now = speaker.context.currentTime;
    // Loops that start together should not sound together.
    if (next < now) next = now + slack();
    for (; next < now + ahead; next += sound.seconds + shortestGap + slack()) schedule(speaker, sound, 1, 1, next);
  };
};

/**
 * Plays a step every `stride` metres. Call the result with the metres walked this tick and the surface underfoot,
 * a key of `sounds`. A surface with no sound is silent, and so is `undefined`, for the air.
 */
export const createFootsteps = (
  speaker: Speaker,
  sounds: Sound[] | Record<string, Sound>,
  stride = 1.6,
): ((metres: number, surface: string | number | undefined) => void) => {
  let walked = 0;
  return (metres, surface) => {
    const step = (sounds as Record<string, Sound | undefined>)[surface!];
    walked += metres;
    if (step && walked >= stride) {
      walked %= stride;
      // No two steps sound quite alike.
      play(speaker, step, 0.85 + Math.random() * 0.3);
    }
  };
};

/**
 * A motor that runs until its loudness is set to 0. Call the result with a speed from 0, idling at `idleHertz`,
 * to 1, two octaves higher.
 */
export const createEngineNote = (speaker: Speaker, idleHertz = 45): ((speed: number, loudness?: number) => void) => {
  const { context } = speaker;
  const volume = createFader(speaker, 0);
  const muffler = context.createBiquadFilter();
  muffler.frequency.value = idleHertz * 7;
  muffler.connect(volume);
  // The firing note, and a second just off its octave: they beat, as uneven cylinders do.
  const cylinders = [1, 2.03].map(ratio => {
    const node = context.createOscillator();
    node.type = 'sawtooth';
    node.frequency.value = idleHertz * ratio;
    node.connect(muffler);
    node.start();
    return node;
  });
  return (speed, loudness = 1) => {
    for (const node of [muffler, ...cylinders]) glide(node.detune, Math.abs(speed) * 2400, context);
    setVolume(volume, loudness * 0.08);
  };
};
