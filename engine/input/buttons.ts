// What keys, mouse buttons, pad buttons and touch buttons share: they go down and up at any time, and are read once a tick.

import type { Buttons, Device } from './input.ts';

export type SetButton = (code: string, down: boolean) => void;

/** Gives a function to report buttons to, and the device that hands them on. */
export const trackButtons = (): [SetButton, Device] => {
  let held: Buttons = {};
  let pressed: Buttons = {};
  // A release in another window never arrives.
  addEventListener('blur', () => (held = {}));
  return [
    (code, down) => {
      if (down && !held[code]) pressed[code] = true;
      held[code] = down;
    },
    input => {
      for (const code in held) {
        input.held[code] ||= held[code] || pressed[code];
        input.pressed[code] ||= pressed[code];
      }
      pressed = {};
    },
  ];
};
