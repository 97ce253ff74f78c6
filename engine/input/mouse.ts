import { clamp } from '../math/scalar.ts';
import { add, type Vec, vec, ZERO } from '../math/vec.ts';
import { hold, readButtons, trackButtons } from './buttons.ts';
import { type Device, look } from './input.ts';

/** Browsers sometimes report one enormous movement as the pointer locks, so no event counts for more than this. */
const LONGEST_MOVE_PIXELS = 300;

/**
 * Turns the view. A click of a mouse locks the pointer to `target`; where the browser refuses, dragging works.
 * Losing the lock is a press of Esc, since browsers keep that key for themselves.
 */
export const mouseLook = (target: HTMLElement, radiansPerPixel = 0.003): Device => {
  let turn: Vec = ZERO;
  let lostLock = false;
  // A click cannot tell a mouse from a finger in every browser.
  target.addEventListener('pointerup', event => {
    // Chromium refuses for a moment after Esc, and the next click simply asks again. Older browsers return no promise.
    if (event.pointerType === 'mouse' && !event.button) target.requestPointerLock?.()?.catch(() => {});
  });
  document.addEventListener('pointerlockchange', () => (lostLock = !document.pointerLockElement));
  addEventListener('mousemove', event => {
    if (document.pointerLockElement || event.buttons) {
      const across = clamp(event.movementX, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS);
      const down = clamp(event.movementY, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS);
      turn = add(turn, vec(across, 0, down), radiansPerPixel);
    }
  });
  return input => {
    input.pressed.Escape ||= lostLock;
    lostLock = false;
    look(input, turn, 1);
    turn = ZERO;
  };
};

/** The left, middle and right buttons, as 'Mouse0', 'Mouse1' and 'Mouse2'. */
export const mouseButtons = (): Device => {
  const tracker = trackButtons();
  addEventListener('mousedown', event => hold(tracker, event.button, 'Mouse' + event.button));
  addEventListener('mouseup', event => hold(tracker, event.button));
  addEventListener('contextmenu', event => event.preventDefault());
  return input => readButtons(tracker, input);
};
