// A page whose every tick is the same from run to run. The test driver and the recorder both build on this, which
// is why a recording replays as it was played.

import type { Conditions, Input } from '../protocol.ts';
import { installAnimations } from './animations.ts';
import { installAudio } from './audio.ts';
import { installClock, TICK_MS } from './clock.ts';
import { installDevices } from './devices.ts';
import { installLoading } from './loading.ts';
import { nextTask, real } from './patch.ts';
import type { Phone } from './phone.ts';

export interface Simulation {
  /** Tick 0: the page loads, unpacks and decodes its images, while no game time passes. */
  start: () => Promise<void>;
  tick: () => Promise<void>;
  apply: (input: Input) => boolean;
}

const isLoaded = (): boolean => document.readyState === 'complete';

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
  const deliverLoaded = installLoading();
  const devices = phone ? { hasGesture: phone.hasGesture, apply: () => true } : installDevices(touch, onRealEvent);
  const advanceAudio = onRealEvent ? undefined : installAudio(devices.hasGesture);
  const animate = onRealEvent ? undefined : installAnimations();

  const settle = async (): Promise<void> => {
    while ((await deliverLoaded()) || clock.runTimer()) await nextTask();
  };
  return {
    apply: devices.apply,
    start: async () => {
      do {
        await nextTask();
        await settle();
        while (!isLoaded()) {
          await new Promise(resolve => real.setTimeout(resolve, 5));
          if (isLoaded()) await settle();
        }
      } while (clock.runStartupTimer());
      animate?.(0);
    },
    tick: async () => {
      clock.advance();
      advanceAudio?.(TICK_MS / 1000);
      await settle();
      clock.runFrame();
      await nextTask();
      animate?.(clock.now());
    },
  };
};
