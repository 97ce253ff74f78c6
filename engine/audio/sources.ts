// The parts of a sound. `tone` and `noise` make a signal, and the rest wrap another source and change it.
// Frequencies are in hertz and follow the pitch that a sound is played at; the rates of wobbles do not.

import { createBuffer, startBuffer, whiteNoise } from './buffer.ts';
import { type Curve, envelope, follow, type Source, type Voice } from './sound.ts';

/** An oscillator whose frequency follows a curve. */
export const tone =
  (type: Exclude<OscillatorType, 'custom'>, frequency: Curve): Source<OscillatorNode> =>
  voice => {
    const node = voice.context.createOscillator();
    node.type = type;
    follow(node.frequency, voice, frequency, voice.pitch);
    node.start(voice.start);
    node.stop(voice.start + voice.seconds);
    return node;
  };

/** White noise, different each time. Filter it for wind, drums, water and footsteps. */
export const noise: Source = ({ context, start, seconds }) =>
  startBuffer(context, createBuffer(context, 1, seconds * context.sampleRate + 1, whiteNoise), start);

/** Filters the sum of `sources`, at a frequency that follows a curve. `resonance` is Web Audio's Q: 1 is mild. */
export const filter =
  (type: BiquadFilterType, frequency: Curve, resonance: number, ...sources: Source[]): Source<BiquadFilterNode> =>
  voice => {
    const node = voice.context.createBiquadFilter();
    node.type = type;
    node.Q.value = resonance;
    follow(node.frequency, voice, frequency, voice.pitch);
    for (const source of sources) source(voice).connect(node);
    return node;
  };

/** A throat and mouth: one resonance for each curve. It turns a sawtooth into vowels. */
export const formants = (resonances: Curve[], source: Source): Source =>
  envelope([1], ...resonances.map(frequency => filter('bandpass', frequency, 5, source)));

const wobble = (voice: Voice, rate: number, depth: Curve): AudioNode =>
  envelope(depth, tone('sine', [rate]))({ ...voice, pitch: 1 });

/** Wobbles the frequency of a tone or a filter `rate` times a second. 100 cents is a semitone. */
export const vibrato =
  <Node extends OscillatorNode | BiquadFilterNode>(rate: number, cents: Curve, source: Source<Node>): Source<Node> =>
  voice => {
    const node = source(voice);
    wobble(voice, rate, cents).connect(node.detune);
    return node;
  };

/** Wobbles the volume `rate` times a second. At a `depth` of 1 it swings between silence and double. */
export const tremolo =
  (rate: number, depth: Curve, source: Source): Source =>
  voice => {
    const node = voice.context.createGain();
    wobble(voice, rate, depth).connect(node.gain);
    source(voice).connect(node);
    return node;
  };
