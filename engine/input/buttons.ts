// What keys, mouse buttons, pad buttons and touch buttons share: they go down and up at any time, and are read once a tick.
// Several sources, such as two fingers, may hold one button. It goes down with the first and comes up with the last.

import type { Device } from './input.ts';

/** Says which button a source now holds. With no code, it holds none. */
export type Hold = (source: string | number, code?: string | false) => void;

/** Gives a function to report sources to, the device that hands their buttons on, and a way to release them all. */
export const trackButtons = (): [hold: Hold, read: Device, releaseAll: () => void] => {
  let holds: Record<string, string | false | undefined> = {};
  let presses: string[] = [];
  const releaseAll = (): void => {
    holds = {};
  };
  // A release in another window never arrives.
  addEventListener('blur', releaseAll);
  return [
    (source, code) => {
      if (code && !Object.values(holds).includes(code)) presses.push(code);
      holds[source] = code;
    },
    input => {
      for (const code of Object.values(holds)) if (code) input.held[code] = true;
      for (const code of presses) input.pressed[code] = input.held[code] = true;
      presses = [];
    },
    releaseAll,
  ];
};
