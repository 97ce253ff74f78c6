// Buffers of computed samples, for noise, reverb and ZzFX.

/** Firefox copies a buffer when a node is given it, so it must be full by then. */
export const createBuffer = (
  context: BaseAudioContext,
  channels: number,
  length: number,
  sample: (index: number) => number,
  rate = context.sampleRate,
): AudioBuffer => {
  const buffer = context.createBuffer(channels, length, rate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) samples[index] = sample(index);
  }
  return buffer;
};

export const whiteNoise = (): number => Math.random() * 2 - 1;

export const startBuffer = (context: BaseAudioContext, buffer: AudioBuffer, start: number): AudioBufferSourceNode => {
  const node = context.createBufferSource();
  node.buffer = buffer;
  node.start(start);
  return node;
};
