import { clamp } from '../math/scalar.ts';
import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

/** Browsers sometimes report one enormous movement as the pointer locks, so no event counts for more than this. */
const LONGEST_MOVE_PIXELS = 300;

/**
 * Turns the view. A click of a mouse locks the pointer to `target`; where the browser refuses, dragging works.
 * Losing the lock is a press of Esc, since browsers keep that key for themselves.
 */
export const mouseLook = (target: HTMLElement, radiansPerPixel = 0.003): Device => {
  let yaw = 0;
  let pitch = 0;
  let lostLock = false;
  // A click cannot tell a mouse from a finger in every browser.
  target.addEventListener('pointerup', event => {
    // Chromium refuses for a moment after Esc, and the next click simply asks again. Older browsers return no promise.
    if (event.pointerType === 'mouse' && !event.button) target.requestPointerLock?.()?.catch(() => {});
  });
  document.addEventListener('pointerlockchange', () => (lostLock = !document.pointerLockElement));
  addEventListener('mousemove', event => {
    if (document.pointerLockElement || event.buttons) {
      yaw -= clamp(event.movementX, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS) * radiansPerPixel;
      pitch -= clamp(event.movementY, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS) * radiansPerPixel;
    }
  });
  return input => {
    input.pressed.Escape ||= lostLock;
    lostLock = false;
    input.lookYaw += yaw;
    input.lookPitch += pitch;
    yaw = pitch = 0;
  };
};

/** The left, middle and right buttons, as 'Mouse0', 'Mouse1' and 'Mouse2'. */
export const mouseButtons = (): Device => {
  const [hold, readButtons] = trackButtons();
  addEventListener('mousedown', event => hold(event.button, 'Mouse' + event.button));
  addEventListener('mouseup', event => hold(event.button));
  addEventListener('contextmenu', event => event.preventDefault());
  return readButtons;
};
