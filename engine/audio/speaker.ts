// A speaker is any Web Audio node that sounds are played into: the device, a volume control, a reverb.

export type Speaker = AudioNode;

/** The player's sound device. It wakes on the first key or click, and sleeps while the page is hidden. */
export const createSpeaker = (): Speaker => {
  const context = new AudioContext();
  for (const type of ['keydown', 'pointerup', 'visibilitychange']) {
    addEventListener(type, () => (document.hidden ? context.suspend() : context.resume()));
  }
  return context.destination;
};
