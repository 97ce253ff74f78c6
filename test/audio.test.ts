// @module-tag browser
// Sound rendered offline in both browsers, and measured. Functions given to `render` run in the page.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { audioPage, decode, measure, measureSounds, SAMPLE_RATE, spectrum } from './support/audio.ts';

const largestJump = samples =>
  samples.reduce((most, sample, at) => Math.max(most, Math.abs(sample - (samples[at - 1] ?? 0))), 0);

/** When each sound begins, after at least 10 ms of silence. */
const onsets = samples => {
  const found = [];
  let lastLoud = -Infinity;
  samples.forEach((sample, at) => {
    if (Math.abs(sample) < 0.01) return;
    if (at - lastLoud > 441) found.push(at / SAMPLE_RATE);
    lastLoud = at;
  });
  return found;
};

describe.each(['chromium', 'firefox'] as const)('sound in %s', name => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchBrowser(name);
    page = await browser.newPage();
    await page.evaluate(`void (window.audio = ${await audioPage()})`);
  });
  afterAll(() => browser.close());

  /** `setUp(engine, speaker)` may return a function, which is called each tick with the time. Gives both channels. */
  const render = async (seconds, setUp, pausing = false) =>
    (await page.evaluate(`audio.renderTicks(${seconds}, ${setUp}, ${pausing})`)).map(decode);

  test('every recipe is audible and does not clip, and instruments are in tune', async () => {
    const measured = await measureSounds('examples/synth/src/sounds.ts', browser);
    expect(Object.keys(measured)).toHaveLength(13);
    for (const [name, { peak, rms }] of Object.entries(measured)) {
      expect(peak, name).toBeLessThan(0.95);
      expect(rms, name).toBeGreaterThan(0.005);
    }
    for (const name of ['pluck', 'bell', 'pad', 'bass']) expect(measured[name].pitch, name).toBeCloseTo(440, -1);
    expect(measured.kick.pitch).toBeLessThan(120);
    expect(measured.hat.pitch).toBeGreaterThan(6000);
  });

  test('pitch, loudness, sweeps and layers do what they say', async () => {
    const [out] = await render(4, ({ play, sound, tone, cue }, speaker) => {
      const flat = Array(20).fill(1);
      play(speaker, sound(1, flat, tone('sine', [300])), 2, 0.5);
      play(speaker, sound(1, flat, tone('sine', [200, 1200])), 1, 1, 1);
      play(speaker, sound(2, flat, cue(sound(0.5, flat, tone('sine', [100])), 1, 3)), 2, 1, 2);
    });
    expect(measure(out, 0, 0.9).pitch).toBeCloseTo(600, 0);
    expect(measure(out, 0, 0.9).peak).toBeCloseTo(0.5, 2);
    expect(measure(out, 1.49, 1.51).pitch).toBeCloseTo(700, -1);
    expect(measure(out, 2.01, 2.99).peak).toBe(0);
    expect(measure(out, 3, 3.4).pitch).toBeCloseTo(600, 0);
    expect(measure(out, 3.51).peak).toBe(0);
  });

  test('vibrato, tremolo and a filter sweep do what they say', async () => {
    const [out] = await render(3, ({ play, sound, tone, vibrato, tremolo, filter, noise }, speaker) => {
      const flat = Array(20).fill(0.4);
      play(speaker, sound(1, flat, vibrato(1, [1200], tone('sine', [400]))), 2);
      play(speaker, sound(1, flat, tremolo(1, [1], tone('sine', [400]))), 1, 1, 1);
      play(speaker, sound(1, flat, filter('bandpass', [500, 500, 4000, 4000], 30, noise)), 1, 1, 2);
    });
    expect(measure(out, 0.24, 0.26).pitch).toBeCloseTo(1600, -1);
    expect(measure(out, 0.74, 0.76).pitch).toBeCloseTo(400, -1);
    expect(measure(out, 1.24, 1.26).peak).toBeCloseTo(0.8, 1);
    expect(measure(out, 1.74, 1.76).peak).toBeLessThan(0.01);
    expect(measure(out, 2, 2.3).pitch).toBeCloseTo(500, -2);
    expect(Math.abs(measure(out, 2.7).pitch - 4000)).toBeLessThan(200);
  });

  test('a volume of 0 never throws, and is silent', async () => {
    const [out] = await render(0.5, ({ play, sound, tone, struck, createFader, setVolume }, speaker) => {
      const beep = sound(0.3, [1], tone('square', [440, 0]));
      play(speaker, beep, 1, 0);
      play(speaker, sound(0.3, struck(0), tone('sine', [440])));
      play(speaker, sound(0.3, [0], tone('sine', [440])), 0);
      const muted = createFader(speaker, 0);
      setVolume(muted, 0);
      play(muted, beep);
    });
    expect(measure(out).peak).toBe(0);
  });

  test('a sound that starts between two samples does not click', async () => {
    const [out] = await render(2, ({ play, sound, noise }, speaker) => {
      for (let index = 0; index < 90; index++)
        play(speaker, sound(0.01, [0.01], noise), 1, 1, index * (index % 2 ? 0.02 : 0.020003));
    });
    expect(measure(out).peak).toBeLessThan(0.012);
    expect(measure(out).peak).toBeGreaterThan(0.005);
  });

  test('reverb keeps the sound itself, and adds a wide tail that dies away', async () => {
    const [left, right] = await render(1.3, ({ play, sound, tone, reverb }, speaker) => {
      play(reverb(speaker, 1), sound(0.05, [0.4], tone('sawtooth', [440])));
    });
    expect(measure(left, 0, 0.005).peak).toBeGreaterThan(0.3);
    expect(measure(left, 0.1, 0.3).rms).toBeGreaterThan(0.005);
    expect(measure(left, 0.7, 0.9).rms).toBeLessThan(measure(left, 0.1, 0.3).rms / 10);
    expect(measure(left, 1.1).peak).toBeLessThan(1e-5);
    expect(
      measure(
        left.map((sample, at) => sample - right[at]),
        0.1,
        0.3,
      ).rms,
    ).toBeGreaterThan(0.005);
  });

  test('a song plays its notes, chords, holds and rests', async () => {
    const [out] = await render(1.5, ({ loopSong, song, track, sound, tone }, speaker) => {
      const organ = sound(0.2, Array(20).fill(0.3), tone('sine', [440]));
      loopSong(speaker, song(0.25, track(organ, 'C4 F#5 - . A4+E5 x')))(1.5);
    });
    expect(measure(out, 0, 0.2).pitch).toBeCloseTo(261.6, 0);
    expect(measure(out, 0.5, 0.65).pitch).toBeCloseTo(740, 0);
    expect(measure(out, 0.71, 0.99).peak).toBe(0);
    const power = spectrum(out, SAMPLE_RATE, 8192);
    const at = hertz => power[Math.round((hertz * 8192) / SAMPLE_RATE)];
    expect(Math.min(at(440), at(659))).toBeGreaterThan(at(550) * 1000);
    expect(measure(out, 1.25).pitch).toBeCloseTo(440, 0);
  });

  test('a song loops 20 times with no gap or drift, and comes back on the beat after a stall', async () => {
    const [out] = await render(8.2, ({ loopSong, song, track, sound, tone }, speaker) => {
      const music = loopSong(speaker, song(0.137, track(sound(0.02, [0.5], tone('sine', [440])), 'A5 C6 E6')));
      return time => ((time < 3 || time > 5) && Math.random() < 0.5 ? music() : time === 0 && music());
    });
    const steps = onsets(out).map(time => time / 0.137);
    for (const step of steps) expect(Math.abs(step - Math.round(step)) * 0.137).toBeLessThan(0.0002);
    const heard = steps.map(Math.round);
    const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
    expect(heard.filter(step => step < 22 || step > 38)).toEqual([...range(0, 22), ...range(39, 60)]);
    expect(heard.filter(step => step > 24 && step < 37)).toEqual([]);
  });

  test('a looped sound keeps to its gaps', async () => {
    const [out] = await render(6, ({ loopSound, sound, tone }, speaker) => {
      const drip = loopSound(speaker, sound(0.1, [0.5], tone('sine', [900])), 0.1, 0.4);
      return () => drip();
    });
    const starts = onsets(out);
    const gaps = starts.slice(1).map((time, index) => time - starts[index] - 0.1);
    expect(Math.min(...gaps)).toBeGreaterThan(0.099);
    expect(Math.max(...gaps)).toBeLessThan(0.401);
    expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(0.15);
  });

  test('a ZzFX sound is at its pitch, and loops without a gap', async () => {
    const [out] = await render(1, ({ loopSound, zzfx }, speaker) => {
      loopSound(speaker, zzfx([1, 0, 630, 0.001, 0.099, 0]))(1);
    });
    expect(measure(out).pitch).toBeCloseTo(630, 0);
    expect(measure(out).peak).toBeLessThan(0.31);
    expect(measure(out).rms).toBeCloseTo(0.3 / Math.SQRT2, 2);
    expect(onsets(out)).toHaveLength(1);
  });

  test('footsteps keep to the stride and the surface, and the air is silent', async () => {
    const [out] = await render(3, ({ createFootsteps, sound, tone }, speaker) => {
      const step = hertz => sound(0.1, [0.5], tone('sine', [hertz]));
      const walk = createFootsteps(speaker, { stone: step(2000), grass: step(300) }, 1);
      return time => walk(0.0625, time < 1 ? 'stone' : time < 2 ? undefined : 'grass');
    });
    expect(onsets(out).filter(time => time < 1)).toHaveLength(3);
    expect(measure(out, 0, 1).pitch).toBeGreaterThan(1600);
    expect(measure(out, 1, 1.99).peak).toBe(0);
    expect(Math.abs(measure(out, 2).pitch - 300)).toBeLessThan(50);
  });

  test('the engine note follows speed, and can be silenced', async () => {
    const [out] = await render(3, ({ createEngineNote }, speaker) => {
      const note = createEngineNote(speaker, 50);
      return time => note(time < 1 ? 0 : 1, time < 2 ? 1 : 0);
    });
    const lowest = from => {
      const power = spectrum(out, from * SAMPLE_RATE, 16384);
      const loud = Math.max(...power) / 3;
      return (power.findIndex(value => value > loud) * SAMPLE_RATE) / 16384;
    };
    expect(lowest(0.5)).toBeCloseTo(50, -1);
    expect(lowest(1.5)).toBeCloseTo(200, -1);
    expect(measure(out, 0.5, 2).rms).toBeGreaterThan(0.03);
    expect(measure(out).peak).toBeLessThan(0.4);
    expect(measure(out, 2.5).peak).toBeLessThan(1e-4);
  });

  test('a sound on the left is louder on the left, until the camera turns round', async () => {
    const [left, right] = await render(2, ({ createSoundscape, loopSound, sound, tone, vec }, speaker) => {
      const listen = createSoundscape(speaker);
      const hum = sound(3, [0.5, 0.5, 0.5], tone('sine', [300]));
      const emitters = [{ position: vec(15, 0, 7), start: voice => loopSound(voice, hum) }];
      return time => listen({ position: vec(20, 0, 7), yaw: time < 1 ? 0 : Math.PI }, emitters);
    });
    expect(measure(left, 0.3, 1).rms).toBeGreaterThan(measure(right, 0.3, 1).rms * 4);
    expect(measure(right, 1.3).rms).toBeGreaterThan(measure(left, 1.3).rms * 4);
    expect(largestJump(left)).toBeLessThan(0.02);
  });

  test('a placed sound is quieter with distance, and silent out of range', async () => {
    const [left, right] = await render(1.5, ({ speakerAt, play, sound, tone, vec }, speaker) => {
      // Turned left, so that -Z is on the right.
      const camera = { position: vec(0, 0, 0), yaw: Math.PI / 2 };
      for (const [index, metres] of [4, 20, 41].entries()) {
        play(speakerAt(speaker, camera, vec(0, 0, -metres)), sound(0.4, [0.5], tone('sine', [300])), 1, 1, index / 2);
      }
    });
    expect(measure(right, 0, 0.5).rms).toBeGreaterThan(measure(left, 0, 0.5).rms * 4);
    expect(measure(right, 0.5, 1).rms / measure(right, 0, 0.5).rms).toBeCloseTo(0.31, 1);
    expect(measure(right, 1).peak).toBe(0);
  });

  test('a listener that holds an orientation hears from its own right, upside down too', async () => {
    const [left, right] = await render(0.5, ({ speakerAt, play, rotationOf, sound, tone, vec }, speaker) => {
      const camera = { position: vec(0, 0, 0), orientation: rotationOf({ yaw: 1, roll: 2 }) };
      play(speakerAt(speaker, camera, vec(-0.9, 3.6, 1.4)), sound(0.4, [0.5], tone('sine', [300])));
    });
    expect(measure(right).rms).toBeGreaterThan(measure(left).rms * 4);
  });

  // Handing a voice over disconnects a node, which cannot be scheduled, and only Chromium can pause an offline render.
  if (name === 'chromium') {
    test('200 emitters share four voices, nearest first, without clicks or growth', async () => {
      const setUp = ({ createSoundscape, loopSound, sound, tone, times, vec }, speaker) => {
        const connected = new Set();
        const panners = new Set();
        const listen = createSoundscape(speaker, 40, 4);
        const emitters = times(200, index => ({
          position: vec(1, 0, ((index * 77) % 200) * 3),
          start: voice => {
            connected.add(voice);
            const disconnect = voice.disconnect.bind(voice);
            voice.disconnect = () => {
              connected.delete(voice);
              disconnect();
            };
            return loopSound(
              voice,
              sound(9, [0.2, 0.2], tone('sine', [(index * 77) % 200 < 100 ? 100 + index / 10 : 60])),
            );
          },
        }));
        const create = speaker.context.createStereoPanner.bind(speaker.context);
        speaker.context.createStereoPanner = () => {
          panners.add({});
          return create();
        };
        window.counts = [];
        return time => {
          listen({ position: vec(0, 0, time < 3 ? time * 20 : 500) }, emitters);
          counts.push([connected.size, panners.size]);
        };
      };
      const [left, right] = await render(4, setUp, true);
      const counts = await page.evaluate('counts');
      expect(new Set(counts.map(String))).toEqual(new Set(['4,0']));
      // Four tones of 0.2 at 120 Hz change by at most 0.014 a sample. One cut off would jump by up to 0.2.
      expect(Math.max(largestJump(left), largestJump(right))).toBeLessThan(0.014);
      expect(measure(right, 1, 3).rms).toBeGreaterThan(0.05);
      expect(measure(right, 1, 3).pitch).toBeGreaterThan(99);
      expect(measure(right, 3.5).pitch).toBeCloseTo(60, 0);
    });
  }
});
