// A page whose every tick is the same from run to run. The test driver and the recorder both build on this, which
// is why a recording replays as it was played.

import type { Emulator } from '../headset/emulator.ts';
import { type Conditions, type Input, TICKS_PER_SECOND } from '../protocol.ts';
import { installAnimations } from './animations.ts';
import { installAudio } from './audio.ts';
import { installClock, TICK_MS } from './clock.ts';
import { installDevices } from './devices.ts';
import { installLoading } from './loading.ts';
import { installMedia } from './media.ts';
import { isLoaded, nextTask, real, waitUntil } from './patch.ts';
import type { Phone } from './phone.ts';
import { installSpeech } from './speech.ts';

export interface Simulation {
  /** Tick 0: the page loads, unpacks and decodes its images, while no game time passes. */
  start: () => Promise<void>;
  tick: (headset?: Emulator) => Promise<void>;
  apply: (input: Input) => boolean;
}

/** No simulation at all: a tick is one of the browser's own frames, and Node gives input as the system would. */
export const liveSimulation = (): Simulation => ({
  start: async () => {
    do await new Promise(resolve => real.setTimeout(resolve, 5));
    while (!isLoaded());
  },
  tick: async () => {
    await new Promise(real.requestAnimationFrame);
    await nextTask();
  },
  apply: () => true,
});

/**
 * With `onRealEvent` a person is playing, so sound and CSS animations keep their real clocks. With `phone`, input is
 * left to the browser.
 */
export const installSimulation = (
  { seed, touch, phone }: Conditions & { phone?: Phone },
  attempt: (callback: () => void) => void,
  onRealEvent?: (event: Event) => void,
): Simulation => {
  const clock = installClock(seed, attempt);
  const loading = installLoading();
  const devices = phone ? { hasGesture: phone.hasGesture, apply: () => true } : installDevices(touch, onRealEvent);
  const sounds = onRealEvent ? [] : [installAudio(devices.hasGesture), installMedia(loading), installSpeech()];
  const animate = onRealEvent ? undefined : installAnimations();

  const settle = async (): Promise<void> => {
    for (;;) {
      // No timer runs until a page has loaded, so it goes the same for one that a packer writes later.
      if (!isLoaded()) await waitUntil(isLoaded);
      else if (!(await loading.deliver()) && !clock.runTimer()) return;
      await nextTask();
    }
  };
  let ticks = 0;
  const runHeadsetFrames = async (headset: Emulator): Promise<void> => {
    const rate = headset.rate();
    const framesBy = (tick: number): number => Math.floor((tick * rate) / TICKS_PER_SECOND);
    for (let frame = framesBy(ticks - 1) + 1; frame <= framesBy(ticks); frame++) {
      clock.advance((frame * TICKS_PER_SECOND) / rate);
      await settle();
      headset.runFrame();
      await nextTask();
    }
  };
  return {
    apply: devices.apply,
    start: async () => {
      do {
        await nextTask();
        await settle();
      } while (clock.runStartupTimer());
      animate?.(0);
    },
    tick: async headset => {
      ticks++;
      if (headset?.status().inSession) await runHeadsetFrames(headset);
      clock.advance(ticks);
      for (const advance of sounds) advance(TICK_MS / 1000);
      await settle();
      clock.runFrame(headset?.holdsPage());
      await nextTask();
      animate?.(clock.now());
    },
  };
};
