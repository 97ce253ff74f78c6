// The half of mix.ts that runs in the page. It renders chosen sources from the notes of mix-tap.ts, each through all
// the faders, panners and reverbs that it met in the game: once all of them, once the bed, and some cues one by one.

import { isSound } from '../../engine/audio/offline.ts';
import type { Call, NodeNote, Part, Playing, Tap } from './mix-tap.ts';
import { spectrum } from './spectrum.ts';

export interface Mix {
  /** The stretch that was rendered, in seconds on the audio clock. */
  from: number;
  seconds: number;
  /** The largest sample in either channel. Above 1 it clips. */
  peak: number;
  /** For each cue that was played in the stretch, how many decibels it stands above the bed. */
  cues: Record<string, number>;
}

/** Sound from before a stretch still rings in it. */
const LEAD_IN_SECONDS = 4;
/** Chromium works on every node that waits to start, so nodes are made a little at a time. */
const SLICE_SECONDS = 0.5;
/** A cue must be noticed this soon. */
const CUE_SECONDS = 0.6;
const PLAYINGS_PER_CUE = 3;
/** Samples in a moment: about a tenth of a second. */
const FRAME = 2048;
/** The lower edges of the octaves that are compared. Small speakers give little below the first. */
const OCTAVES = [45, 90, 180, 360, 720, 1440, 2880, 5760];
/** The share of the whole bed that masks every octave. */
const SPILL = 0.01;
/** A sine of amplitude 1 has about this power in a frame. */
const FULL_POWER = (FRAME * FRAME * 3) / 32;
/** Even with no bed, a player's room hides what is 60 dB below that. */
const ROOM_POWER = FULL_POWER * 1e-6;

/** Which argument of each method is a time. */
const TIME_ARGUMENTS: Record<string, number> = {
  start: 0,
  stop: 0,
  cancelScheduledValues: 0,
  cancelAndHoldAtTime: 0,
  setValueAtTime: 1,
  setTargetAtTime: 1,
  setValueCurveAtTime: 1,
  linearRampToValueAtTime: 1,
  exponentialRampToValueAtTime: 1,
};

const theTap = (): Tap => {
  const tap = Reflect.get(globalThis, 'audioTap');
  if (!tap) throw new Error('The sound was not noted. Open the game with { prelude: tapAudio }.');
  return tap;
};

/** From now on, each `play` of one of these sounds is a cue. As an instrument, or inside another sound, it is not. */
export const markCues = (names: string[], read: (expression: string) => unknown): void => {
  const tap = theTap();
  for (const name of names) {
    const sound = read(name);
    if (!isSound(sound)) throw new Error(`${name} is not a sound. Name a top-level sound of the game's source.`);
    const { sources } = sound;
    Object.defineProperty(sound, 'sources', {
      get: () => {
        // Below the heading and this getter come startVoice, schedule, and the caller of that.
        if (/\bat play\b/.test(new Error().stack!.split('\n')[4] ?? '')) {
          tap.playing = { name, sources: [] };
          tap.playings.push(tap.playing);
        }
        return sources;
      },
    });
  }
};

/** Rendering at half the device's rate takes half the time, and loses only what is above 11 kHz. */
const rateOf = (tap: Tap): number => tap.context!.sampleRate / 2;

const halves = new WeakMap<AudioBuffer, AudioBuffer>();

/** `buffer` at half its rate. Each new sample is the sum of two old ones, times `gain`. */
const halve = (buffer: AudioBuffer, gain: number): AudioBuffer => {
  if (!halves.has(buffer)) {
    const { length, numberOfChannels, sampleRate } = buffer;
    const half = new AudioBuffer({ length: length >> 1 || 1, numberOfChannels, sampleRate: sampleRate / 2 });
    for (let channel = 0; channel < numberOfChannels; channel++) {
      const [from, to] = [buffer.getChannelData(channel), half.getChannelData(channel)];
      for (let at = 0; at < length >> 1; at++) to[at] = (from[at * 2] + from[at * 2 + 1]) * gain;
    }
    halves.set(buffer, half);
  }
  return halves.get(buffer)!;
};

/** Two channels of `sources`, from `from` seconds on the game's audio clock. */
const render = async (tap: Tap, sources: NodeNote[], from: number, seconds: number): Promise<AudioBuffer> => {
  const sampleRate = rateOf(tap);
  const context = new OfflineAudioContext(2, Math.ceil(seconds * sampleRate), sampleRate);
  const needed = new Set(sources);
  for (const node of needed) for (const target of node.targets) needed.add(target);

  const made = new Map<NodeNote, object>();
  const find = ({ node, parameter }: Part): object => {
    if (!made.has(node))
      made.set(node, node.maker ? Reflect.get(context, node.maker).apply(context, node.args) : context.destination);
    return parameter ? Reflect.get(made.get(node)!, parameter) : made.get(node)!;
  };
  const repeat = (call: Call): void => {
    const part = find(call);
    const args = call.target ? [find(call.target), ...call.args] : [...call.args];
    const at = TIME_ARGUMENTS[call.member];
    if (at !== undefined) args[at] = Math.max(Number(args[at] ?? 0) - from, call.time - from, 0);
    // A reverb sums over its buffer, so with half as many samples each must count twice.
    if (args[0] instanceof AudioBuffer) args[0] = halve(args[0], part instanceof ConvolverNode ? 1 : 0.5);
    if (!call.isSetter) Reflect.get(part, call.member).apply(part, args);
    else if (part instanceof AudioParam && call.time > call.node.madeAt)
      part.setValueAtTime(Number(args[0]), Math.max(call.time - from, 0));
    else Reflect.set(part, call.member, args[0]);
  };

  const slices: Call[][] = Array.from({ length: Math.ceil(seconds / SLICE_SECONDS - 0.05) }, () => []);
  for (const call of tap.calls) {
    // A disconnection takes no time of its own, so it waits for the slice's end.
    const slice = Math.floor((call.time - from) / SLICE_SECONDS) + Number(call.member === 'disconnect');
    if (needed.has(call.node)) slices[Math.max(slice, 0)]?.push(call);
  }
  slices[0].forEach(repeat);
  const pauses = slices.slice(1).map(async (calls, index) => {
    await context.suspend((index + 1) * SLICE_SECONDS);
    calls.forEach(repeat);
    await context.resume();
  });
  return (await Promise.all([tap.startRendering.call(context), ...pauses]))[0];
};

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The power in each octave of one frame, averaged over the channels. */
const octavePowers = (buffer: AudioBuffer, start: number): number[] => {
  const spectra = [0, 1].map(channel => spectrum(buffer.getChannelData(channel), start, FRAME));
  const binOf = (hertz: number): number => Math.round((hertz * FRAME) / buffer.sampleRate);
  return OCTAVES.map(low => total(spectra.flatMap(powers => [...powers.subarray(binOf(low), binOf(low * 2))])) / 2);
};

/** In decibels, at the cue's loudest moment, in the best of the octaves that hold a tenth or more of it. */
const marginOver = (cue: AudioBuffer, bed: AudioBuffer, bedStart: number): number => {
  const frames = Array.from({ length: Math.floor((cue.length / FRAME - 1) * 2) }, (_, index) => {
    const start = (index * FRAME) / 2;
    return { start, powers: octavePowers(cue, start) };
  });
  const { start, powers } = frames.reduce((best, frame) => (total(frame.powers) > total(best.powers) ? frame : best));
  const under = octavePowers(bed, bedStart + start);
  const floor = total(under) * SPILL + ROOM_POWER;
  const ratios = powers.map((power, octave) => (power >= total(powers) / 10 ? power / (under[octave] + floor) : 0));
  return Math.round(100 * Math.log10(Math.max(...ratios, 1e-10))) / 10;
};

/** The start of the stretch in which most sources start. */
const busiestStart = (tap: Tap, seconds: number): number => {
  const starts = tap.sources.map(({ start }) => start).sort((a, b) => a - b);
  let [best, most, last] = [0, 0, 0];
  starts.forEach((start, first) => {
    while (starts[last] < start + seconds) last++;
    if (last - first > most) [best, most] = [start, last - first];
  });
  return Math.min(best, tap.context!.currentTime - seconds);
};

const startOf = ({ sources }: Playing): number => Math.min(...sources.map(({ start }) => start));

/** Time runs right and pitch runs up, from 45 Hz to 11.5 kHz. Below it, each cue has a row with a mark for each playing. */
const drawSpectrogram = (buffer: AudioBuffer, origin: number, mix: Mix, playings: Playing[]): string => {
  const [left, width, height, rowHeight] = [150, 1200, 400, 16];
  const names = Object.keys(mix.cues);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: left + width,
    height: height + (names.length + 2) * rowHeight,
  });
  const pen = canvas.getContext('2d')!;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const image = pen.createImageData(width, height);
  const right = buffer.getChannelData(1);
  const samples = buffer.getChannelData(0).map((sample, at) => (sample + right[at]) / 2);
  const binAt = (y: number): number => Math.round((45 * 2 ** (8 - (8 * y) / height) * FRAME) / buffer.sampleRate);
  for (let x = 0; x < width; x++) {
    const time = mix.from - origin + (x / width) * mix.seconds;
    const powers = spectrum(samples, Math.max(Math.round(time * buffer.sampleRate - FRAME / 2), 0), FRAME);
    for (let y = 0; y < height; y++) {
      const power = Math.max(...powers.subarray(binAt(y + 1), binAt(y) + 1));
      // Black at -80 dB, through blue, red and yellow, to white at -10 dB.
      const heat = (10 * Math.log10(power / FULL_POWER) + 80) / 70;
      const blue = Math.max(0.6 - Math.abs(heat - 0.25) * 2.4, heat * 5 - 4);
      image.data.set([(heat * 2.5 - 0.4) * 255, (heat * 2.5 - 1.2) * 255, blue * 255, 255], (y * width + x) * 4);
    }
  }
  pen.putImageData(image, left, 0);
  pen.fillStyle = '#fff';
  pen.font = '12px sans-serif';
  const xAt = (time: number): number => left + ((time - mix.from) / mix.seconds) * width;
  OCTAVES.forEach((hertz, octave) => pen.fillText(`${hertz} Hz`, left - 55, height * (1 - octave / 8)));
  pen.fillText(`peak ${mix.peak.toFixed(2)}`, 4, height + rowHeight);
  for (let time = Math.ceil(mix.from / 5) * 5; time < mix.from + mix.seconds; time += 5)
    pen.fillText(`|${time} s`, xAt(time), height + rowHeight);
  const yOf = (name: string): number => height + (names.indexOf(name) + 2) * rowHeight;
  for (const name of names) pen.fillText(`${name} ${mix.cues[name]} dB`, 4, yOf(name));
  for (const playing of playings) pen.fillRect(xAt(startOf(playing)), yOf(playing.name) - 10, 2, 10);
  return canvas.toDataURL();
};

export const measureMix = async (mostSeconds: number, wantsPicture: boolean): Promise<[Mix, string?]> => {
  const tap = theTap();
  if (!tap.context?.currentTime) throw new Error('The game has made no sound. Play it first.');
  const sampleRate = rateOf(tap);
  const { currentTime } = tap.context;
  const seconds = Math.min(mostSeconds, currentTime);
  const from = busiestStart(tap, seconds);
  const origin = Math.max(from - LEAD_IN_SECONDS, 0);
  const length = from + seconds + CUE_SECONDS - origin;
  const heard = tap.sources.filter(({ start, end }) => end > origin && start < origin + length);
  const [whole, bed] = await Promise.all(
    [heard, heard.filter(({ playing }) => !playing)].map(sources => render(tap, sources, origin, length)),
  );

  const mix: Mix = { from, seconds, peak: 0, cues: {} };
  for (const channel of [0, 1])
    for (const sample of whole.getChannelData(channel).subarray((from - origin) * sampleRate))
      mix.peak = Math.max(mix.peak, Math.abs(sample));

  const playings = tap.playings.filter(playing => startOf(playing) >= from && startOf(playing) < from + seconds);
  for (const name of new Set(playings.map(playing => playing.name))) {
    const all = playings.filter(playing => playing.name === name);
    const count = Math.min(all.length, PLAYINGS_PER_CUE);
    const margins: number[] = [];
    for (let index = 0; index < count; index++) {
      const playing = all[Math.floor(((index + 0.5) * all.length) / count)];
      // Starting early puts the attack in the middle of a frame, where the window does not hide it.
      const start = Math.max(startOf(playing) - FRAME / 2 / sampleRate, origin);
      const alone = await render(tap, playing.sources, start, CUE_SECONDS);
      margins.push(marginOver(alone, bed, Math.round((start - origin) * sampleRate)));
    }
    mix.cues[name] = margins.sort((a, b) => a - b)[(count - 1) >> 1];
  }
  return wantsPicture ? [mix, drawSpectrogram(whole, origin, mix, playings)] : [mix];
};
