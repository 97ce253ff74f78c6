// What keys, mouse buttons, pad buttons and touch buttons share: they go down and up at any time, and are read once a tick.
// Several sources, such as two fingers, may hold one button. It goes down with the first and comes up with the last.

import type { Input } from './input.ts';

/** The buttons of one device. */
export interface Tracker {
  /** The button that each source now holds, if any. */
  holds: Record<string, string | false | undefined>;
  /** Those that went down since the last tick. */
  presses: string[];
}

/** Each is told the code of a touch button as it goes down. It is for `muteOnKey`, which never sees an `Input`. */
export const touchListeners: ((code: string) => void)[] = [];

export const trackButtons = (): Tracker => {
  const tracker: Tracker = { holds: {}, presses: [] };
  // A release in another window never arrives.
  addEventListener('blur', () => (tracker.holds = {}));
  return tracker;
};

/** Says which button a source now holds. With no code, it holds none. */
export const hold = (tracker: Tracker, source: string | number, code?: string | false): void => {
  if (code && !Object.values(tracker.holds).includes(code)) tracker.presses.push(code);
  tracker.holds[source] = code;
};

export const readButtons = (tracker: Tracker, input: Input): void => {
  for (const code of Object.values(tracker.holds)) if (code) input.held[code] = true;
  for (const code of tracker.presses) input.pressed[code] = input.held[code] = true;
  tracker.presses = [];
};
