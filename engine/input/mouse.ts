import { clamp } from '../math/scalar.ts';
import { trackButtons } from './buttons.ts';
import type { Device } from './input.ts';

/** Browsers sometimes report one enormous movement as the pointer locks, so no event counts for more than this. */
const LONGEST_MOVE_PIXELS = 300;
/** One press of Esc may arrive both as a key and as a lost lock, up to this far apart. */
const ECHO_TICKS = 10;

/**
 * Turns the view. A click of a mouse locks the pointer to `target`; where the browser refuses, dragging works.
 * Losing the lock is a press of Esc, unless the game released it. List it after `keyboard` and `autoPause`.
 */
export const mouseLook = (target: HTMLElement, radiansPerPixel = 0.003): Device => {
  let yaw = 0;
  let pitch = 0;
  let expectsLock = false;
  let echoTicks = 0;
  // A click cannot tell a mouse from a finger in every browser.
  target.addEventListener('pointerup', event => {
    // Chromium refuses for a moment after Esc, and the next click simply asks again. Older browsers return no promise.
    if (event.pointerType === 'mouse' && !event.button) target.requestPointerLock?.()?.catch(() => {});
  });
  document.addEventListener('pointerlockchange', () => (expectsLock ||= !!document.pointerLockElement));
  // No event says who ended a lock, so the game's own request is noted on its way.
  const exit = document.exitPointerLock;
  document.exitPointerLock = () => {
    expectsLock = false;
    exit?.call(document);
  };
  addEventListener('mousemove', event => {
    if (document.pointerLockElement || event.buttons) {
      yaw -= clamp(event.movementX, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS) * radiansPerPixel;
      pitch -= clamp(event.movementY, -LONGEST_MOVE_PIXELS, LONGEST_MOVE_PIXELS) * radiansPerPixel;
    }
  });
  return input => {
    if (echoTicks-- > 0) input.pressed.Escape = false;
    if (expectsLock && (input.pressed.Escape || !document.pointerLockElement)) {
      input.pressed.Escape = true;
      expectsLock = false;
      echoTicks = ECHO_TICKS;
    }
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
