// Teaching by play: words for the device in the player's hands, shown from when a control is needed until it is used.

import { connectedPads } from './gamepad.ts';
import { isTouchScreen } from './touch.ts';

/** Returns a function that picks the words for the device last used. It sees a pad only when called, so call it each tick. */
export const watchDevice = (): ((keys: string, pad: string, touch: string) => string) => {
  let isTouch = isTouchScreen();
  let isPad = false;
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, event => {
      isTouch = (event as PointerEvent).pointerType === 'touch';
      isPad = false;
    });
  }
  return (keys, pad, touch) => {
    // An axis that rests at -1 is a pedal or a trigger, which only a pad outside the standard layout has.
    isPad ||= connectedPads().some(
      ({ buttons, axes, mapping }) => buttons.some(button => button.pressed) || (mapping && Math.hypot(...axes) > 0.5),
    );
    return isPad ? pad : isTouch ? touch : keys;
  };
};

export type Prompt = [text: string, isNeeded: boolean | undefined, isUsed: boolean | undefined];

/**
 * Call what it returns each tick, with the same prompts in the same order. It gives the text of the first that is needed
 * and has never been used, or ''.
 */
export const createPrompts = (): ((prompts: Prompt[]) => string) => {
  const learnt: (boolean | undefined)[] = [];
  return prompts =>
    prompts.filter(([, isNeeded, isUsed], index) => !(learnt[index] ||= isUsed) && isNeeded)[0]?.[0] ?? '';
};
